package models

import "math"

// A hat is modelled from the crown of his head, which is about 0.5 in radius there.

func partyHat(t toolkit) {
	t = t.roll(-0.18)
	for i, color := range Rainbow[:4] {
		top, foot := float64(i)/4, float64(i+1)/4
		t.lathe(color, point{0.55 * top, 1.4 * (1 - top)}, point{0.55 * foot, 1.4 * (1 - foot)})
	}
	t.at(0, 1.42, 0).ball(White, 0.2)
	t.detail(func() { t.hoop(White, 0.55, 0.09, 0.09) })
}

func propellerCap(t toolkit) {
	t.lathe(blue, point{0, 0.52}, point{0.32, 0.46}, point{0.56, 0.26}, point{0.66, -0.08})
	t.at(0, 0, 0.68).pitch(0.1).egg(red, 0.5, 0.05, 0.45)
	t.detail(func() {
		t.at(0, -0.03, 0).hoop(yellow, 0.65, 0.04, 0.07)
		t.tube(steel, round(0, 0.45, 0, 0.05), round(0, 0.85, 0, 0.05))
		t.at(0, 0.86, 0).ball(green, 0.11)
	})
	t.loose().around(2, func(t toolkit, i int) { t.at(0.5, 0.82, 0).pitch(0.45).egg(Rainbow[2*i], 0.5, 0.04, 0.19) })
}

func trafficCone(t toolkit) {
	t = t.at(0, 0.1, 0).roll(0.2)
	t.lathe(orange, point{0, 1.55}, point{0.13, 1.55}, point{0.27, 1.05})
	t.lathe(White, point{0.27, 1.05}, point{0.39, 0.6})
	t.lathe(orange, point{0.39, 0.6}, point{0.54, 0.05})
	t.pitch(math.Pi/2).cutout(orange, 0.12, point{0.7, 0.7}, point{-0.7, 0.7}, point{-0.7, -0.7}, point{0.7, -0.7})
}

func friedEgg(t toolkit) {
	white := func(around, along float64) vec {
		p := globe(around, along)
		lobes := 0.95 + 0.1*math.Sin(3*around) + 0.07*math.Sin(5*around+1)
		x, z := p.X*lobes, -p.Y*lobes
		return xyz(x, 0.2+0.07*p.Z-0.3*(x*x+z*z), z)
	}
	t.shiny().add(white, grid{30, 10}, grid{7, 4}, 0xffffff)
	t.loose().shiny().at(0.08, 0.27, 0).egg(0xffb300, 0.4, 0.3, 0.4)
}

func topHat(t toolkit) {
	const silk = 0x353046
	t = t.at(0, 0.08, 0).roll(-0.14).shiny()
	t.lathe(silk, point{0, 1.25}, point{0.58, 1.25}, point{0.48, 0.36})
	t.lathe(red, point{0.5, 0.36}, point{0.49, 0.06})
	t.lathe(silk, point{0.45, 0.07}, point{0.9, 0.13}, point{0.88, 0.03}, point{0.4, -0.04})
}

func duck(t toolkit) {
	t = t.loose().shiny()
	t.at(0, 0.42, -0.05).egg(yellow, 0.48, 0.38, 0.6)
	t.at(0, 0.7, -0.6).pitch(0.8).egg(yellow, 0.17, 0.1, 0.28)
	t.at(0, 0.98, 0.25).ball(yellow, 0.34)
	t.at(0, 0.92, 0.6).egg(orange, 0.21, 0.07, 0.2)
	t.detail(func() {
		for _, side := range bothSides {
			t.at(0.19*side, 1.08, 0.5).ball(Black, 0.055)
			t.at(0.43*side, 0.48, -0.1).pitch(0.3).egg(0xffbb12, 0.1, 0.2, 0.34)
		}
	})
}

func chefsHat(t toolkit) {
	t.lathe(0xffffff, point{0.55, 0.85}, point{0.5, -0.05})
	t.loose().at(0, 1.15, 0).egg(0xffffff, 0.6, 0.4, 0.6)
	t.detail(func() {
		t.at(0, 0.14, 0).hoop(blue, 0.51, 0.025, 0.05)
		t.loose().around(6, func(t toolkit, _ int) { t.at(0, 1, 0.48).ball(0xffffff, 0.35) })
	})
}

func bowl(t toolkit) {
	t = t.at(0, -0.02, 0).roll(0.22).pitch(-0.1).shiny()
	t.lathe(red, point{0, 0.52}, point{0.58, 0.55}, point{0.84, 0}, point{0.92, -0.02}, point{0.5, -0.02})
	t.detail(func() {
		t.around(2, func(t toolkit, _ int) { t.at(0, 0.28, 0.72).pitch(-0.44).grown(0.9).biscuit() })
	})
}

// biscuit is a flat white bone that faces along z.
func (t toolkit) biscuit() {
	t.egg(White, 0.3, 0.06, 0.04)
	for _, end := range bothSides {
		for _, side := range bothSides {
			t.at(0.26*end, 0.06*side, -0.02).egg(White, 0.08, 0.08, 0.05)
		}
	}
}

func pirateHat(t toolkit) {
	const felt = 0x9c1f3a
	outline := []point{{0, 0.62}, {-0.42, 0.52}, {-0.7, 0.12}, {-1.25, 0}, {-0.95, -0.35}, {0.95, -0.35}, {1.25, 0}, {0.7, 0.12}, {0.42, 0.52}}
	t = t.at(0, 0.42, 0)
	t.cutout(felt, 0.42, outline...)
	t.grown(1.1).cutout(brass, 0.1, outline...)
	t.detail(func() {
		t.around(2, func(t toolkit, _ int) {
			for _, side := range bothSides {
				t.at(0, 0.04, 0.42).roll(0.6 * side).biscuit()
			}
		})
		t.tube(White, round(0.4, 0.3, 0, 0.03), round(0.65, 0.75, -0.1, 0.15), round(1, 0.9, -0.2, 0.12), round(1.25, 0.75, -0.3, 0))
	})
}

func antlers(t toolkit) {
	const horn = 0xc9975c
	for _, s := range bothSides {
		t.tube(horn, round(0.25*s, 0, 0, 0.12), round(0.5*s, 0.55, -0.05, 0.11), round(0.95*s, 0.95, -0.1, 0.1), round(1.1*s, 1.45, -0.1, 0.08), round(1.08*s, 1.56, -0.1, 0))
		t.tube(horn, round(0.5*s, 0.55, -0.05, 0.1), round(0.36*s, 1.05, 0.1, 0.08), round(0.35*s, 1.16, 0.12, 0))
		t.tube(horn, round(0.85*s, 0.85, -0.1, 0.09), round(1.38*s, 0.9, 0, 0.08), round(1.48*s, 0.95, 0, 0))
	}
	t.shiny().glowing().at(0, -0.85, 1.05).ball(red, 0.24)
}

func wizardsHat(t toolkit) {
	t.lathe(purple, point{0.42, 0.45}, point{0.55, 0.14}, point{1.06, 0.06}, point{1.1, 0.02}, point{1.06, -0.02}, point{0.4, -0.02})
	t.loose().tube(purple, round(0, 0.2, 0, 0.5), round(0, 0.8, 0, 0.33), round(0.08, 1.35, -0.08, 0.19), round(0.4, 1.62, -0.2, 0.09), round(0.68, 1.48, -0.25, 0))
	t.loose().glowing().at(0.74, 1.34, -0.25).cutout(yellow, 0.07, starOutline(5, 0.22, 0.1)...)
	t.detail(func() {
		t.at(0, 0.2, 0).hoop(yellow, 0.53, 0.04, 0.08)
		t.loose().around(4, func(t toolkit, i int) {
			rise := float64(i % 2)
			t.at(0, 0.58+0.3*rise, 0.42-0.09*rise).pitch(-0.27).cutout(yellow, 0.04, starOutline(5, 0.15, 0.07)...)
		})
	})
}

func vikingHelmet(t toolkit) {
	t.shiny().lathe(steel, point{0, 0.66}, point{0.3, 0.55}, point{0.57, 0.3}, point{0.68, -0.05})
	t.shiny().hoop(brass, 0.67, 0.06, 0.1)
	for _, s := range bothSides {
		t.tube(0xfff0cf, round(0.45*s, 0.25, 0, 0.21), round(0.9*s, 0.42, 0, 0.19), round(1.12*s, 0.8, 0.05, 0.12), round(1*s, 1.25, 0.1, 0))
	}
	t.detail(func() { t.shiny().at(0, 0.7, 0).ball(brass, 0.1) })
}

func flowerpot(t toolkit) {
	t.lathe(0xcf6a3c, point{0.5, 0.6}, point{0.5, 0.72}, point{0.62, 0.72}, point{0.61, 0.5}, point{0.53, 0.48}, point{0.4, 0})
	t.lathe(0x4a2e1c, point{0, 0.68}, point{0.52, 0.62})
	t = t.loose()
	t.tube(green, round(0, 0.6, 0, 0.05), round(0.08, 1.1, 0, 0.05), round(0, 1.55, 0, 0.05))
	t.at(0, 1.6, 0).pitch(-0.3).flower(pink, 0.48)
	t.detail(func() { t.at(0.28, 1, 0).roll(0.5).egg(green, 0.25, 0.1, 0.05) })
}

func antennae(t toolkit) {
	const lime = 0x8dff4a
	for _, s := range bothSides {
		t.loose().tube(green, round(0.22*s, 0, 0, 0.07), round(0.32*s, 0.6, 0, 0.05), round(0.6*s, 1.1, 0.05, 0.05))
		eye := t.loose().at(0.62*s, 1.18, 0.05)
		eye.glowing().ball(lime, 0.27)
		t.detail(func() {
			eye.at(0, 0, 0.17).ball(0xffffff, 0.17)
			eye.at(0, 0, 0.29).shiny().ball(Black, 0.08)
		})
	}
}

func halo(t toolkit) {
	t = t.loose()
	t.glowing().at(0, 0.8, 0).pitch(-0.25).hoop(0xffe14d, 0.62, 0.1, 0.1)
	t.detail(func() { // it is held up by a wire
		t.tube(steel, round(0, -0.1, -0.5, 0.025), round(0, 0.25, -0.68, 0.025), round(0, 0.65, -0.6, 0.025))
	})
}

func crown(t toolkit) {
	t = t.shiny()
	t.lathe(brass, point{0.52, 0.1}, point{0.6, 0.45}, point{0.66, 0.45}, point{0.57, 0})
	t.at(0, 0.35, 0).egg(0xc01840, 0.52, 0.4, 0.52)
	t.around(6, func(t toolkit, i int) {
		t.at(0, 0.55, 0.65).pitch(0.22).cutout(brass, 0.07, point{0, 0.45}, point{-0.33, -0.16}, point{0.33, -0.16})
		t.detail(func() {
			t.at(0, 1, 0.75).ball(White, 0.09)
			t.at(0, 0.3, 0.63).ball(Rainbow[i%2*4], 0.09)
		})
	})
	t.at(0, 0.04, 0).hoop(White, 0.58, 0.11, 0.11)
}
