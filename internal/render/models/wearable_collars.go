package models

import "math"

// A collar is modelled from the middle of his own, which lies level and is 0.62 in radius. His head overhangs it, so each
// has something at the nape for the camera to see.

// bib returns the toolkit at his chest, facing forward.
func (t toolkit) bib() toolkit { return t.at(0, -0.05, 0.76).pitch(-0.5) }

// nape returns the toolkit behind his neck, facing back and up.
func (t toolkit) nape() toolkit { return t.at(0, 0, -0.78).yaw(math.Pi).pitch(-0.25) }

func bandana(t toolkit) {
	t.hoop(blue, 0.65, 0.14, 0.17)
	for _, cloth := range []toolkit{t.bib().at(0, -0.2, 0).pitch(-0.1), t.at(0, -0.12, -0.95).yaw(math.Pi).pitch(-0.85).grown(1.15)} {
		cloth.cutout(blue, 0.1, point{0.62, 0.3}, point{-0.62, 0.3}, point{0, -0.55})
		t.detail(func() {
			for _, dot := range []point{{0, 0.1}, {0.27, 0.14}, {-0.27, 0.14}, {0.12, -0.1}, {-0.12, -0.1}, {0, -0.3}} {
				cloth.at(dot[0], dot[1], 0.08).egg(White, 0.055, 0.055, 0.03)
			}
		})
	}
}

func bowTie(t toolkit) {
	t.hoop(White, 0.65, 0.12, 0.16)
	for _, bow := range []toolkit{t.bib().at(0, -0.08, 0.08), t.nape().at(0, 0.1, 0.1).grown(1.25)} {
		bow.ball(0xc01870, 0.16)
		for _, turn := range []float64{0, math.Pi} {
			bow.roll(turn).at(0.4, 0, 0).cutout(pink, 0.15, point{0.3, 0.33}, point{-0.38, 0.07}, point{-0.38, -0.07}, point{0.3, -0.33}, point{0.37, 0})
		}
	}
}

func cowbell(t toolkit) {
	t.hoop(brown, 0.66, 0.13, 0.2)
	bell := t.loose().shiny().bib().at(0, -0.05, 0.16)
	bell.lathe(brass, point{0, 0}, point{0.2, -0.05}, point{0.28, -0.45}, point{0.4, -0.62}, point{0, -0.55})
	bell.at(0, -0.66, 0).ball(steel, 0.11)
	t.nape().shiny().pitch(math.Pi/2).hoop(brass, 0.2, 0.05, 0.05)
}

func scarf(t toolkit) {
	t.at(0, 0.08, 0).hoop(red, 0.68, 0.18, 0.16)
	t.at(0, -0.14, 0).hoop(White, 0.72, 0.17, 0.13)
	for _, side := range bothSides {
		end := t.loose().at(0.3*side, 0, -0.7).pitch(-0.5).yaw(-0.5 * side)
		for i := range 5 + int(side) {
			from, to := 0.32*float64(i), 0.32*float64(i+1)
			color := red
			if i%2 == 1 {
				color = White
			}
			end.band(color, knot{xyz(0, -0.1*from*from, -from), 0.24, 0.07}, knot{xyz(0, -0.1*to*to, -to), 0.24, 0.07})
		}
	}
}

func daisyChain(t toolkit) {
	t.hoop(green, 0.72, 0.1, 0.14)
	t.around(9, func(t toolkit, i int) {
		petals := White
		if i%3 == 1 {
			petals = pink
		}
		t.at(0, 0.02, 0.88).pitch(-0.35).flower(petals, 0.32)
	})
}

func sausages(t toolkit) {
	t.shiny().around(7, func(t toolkit, _ int) {
		t.at(0, -0.02, 0.88).yaw(math.Pi/2).tube(0xc4502c, round(-0.06, 0, -0.42, 0), round(-0.03, 0, -0.3, 0.17), round(0, 0, 0, 0.2), round(-0.03, 0, 0.3, 0.17), round(-0.06, 0, 0.42, 0))
	})
}

func swimRing(t toolkit) {
	t = t.at(0, -0.12, 0).pitch(-0.22).shiny()
	t.hoop(pink, 0.98, 0.32, 0.3)
	t.detail(func() {
		t.around(6, func(t toolkit, _ int) { t.at(0, 0, 0.98).roll(math.Pi/2).hoop(White, 0.28, 0.06, 0.15) })
	})
	neck := t.at(1.05, 0.15, -0.3) // a flamingo rides at his shoulder
	neck.tube(pink, round(0, 0, 0, 0.18), round(0.35, 0.45, -0.15, 0.12), round(0.5, 1, -0.2, 0.11), round(0.55, 1.25, 0, 0.18), round(0.55, 1.2, 0.25, 0.09))
	neck.tube(Black, round(0.55, 1.21, 0.22, 0.1), round(0.55, 1.1, 0.4, 0.07), round(0.55, 0.94, 0.44, 0))
}

func coneOfShame(t toolkit) {
	t = t.at(0, 0.05, -0.42).pitch(0.66).shiny()
	t.lathe(0xbfe6f5, point{0.55, -0.05}, point{1.45, 0.38}, point{1.8, 1.4}, point{1.84, 1.4}, point{1.5, 0.33}, point{0.6, -0.12})
	t.at(0, 1.4, 0).hoop(blue, 1.82, 0.06, 0.06)
}

func ruff(t toolkit) {
	const pleats = 16
	pleated := func(around, along float64) vec {
		p := hoop(0.92, 0.46, 0.09)(around, along)
		return p.Raised(0.3 * (p.Flat().Len() - 0.5) * math.Sin(pleats*around))
	}
	t.at(0, -0.05, 0).pitch(-0.15).add(pleated, grid{6 * pleats, 6}, grid{8, 4}, 0xf3ecff)
	t.hoop(purple, 0.66, 0.12, 0.16)
}

func rosette(t toolkit) {
	t.hoop(blue, 0.65, 0.12, 0.17)
	medal := t.loose().shiny().bib().at(0, -0.35, 0.1)
	medal.egg(brass, 0.36, 0.36, 0.08)
	t.detail(func() { medal.at(0, 0, 0.07).cutout(0xfff0a0, 0.05, starOutline(5, 0.25, 0.11)...) })
	prize := t.nape().at(0, 0.12, 0.14)
	prize.cutout(blue, 0.1, starOutline(9, 0.5, 0.4)...)
	prize.shiny().at(0, 0, 0.08).egg(brass, 0.25, 0.25, 0.08)
	for _, s := range bothSides {
		prize.band(red, knot{xyz(0.1*s, -0.2, 0), 0.13, 0.03}, knot{xyz(0.3*s, -0.35, 0.4), 0.14, 0.03}, knot{xyz(0.45*s, -0.45, 0.85), 0.15, 0.03})
	}
}
