package models

import "math"

// A coat is modelled in the dog's own axes. His trunk is 1.3 wide, and its top is about 1.9 up from z = 0 to −1.2.

func udder(t toolkit) {
	t = t.at(0, 0.82, -0.4)
	t.egg(0xffa3b8, 0.36, 0.26, 0.36)
	t.detail(func() {
		t.yaw(math.Pi/4).around(4, func(t toolkit, _ int) { t.at(0, -0.27, 0.2).egg(0xffa3b8, 0.06, 0.14, 0.06) })
	})
}

func beeWings(t toolkit) {
	const gauze = 0xd8f2ff
	for _, s := range bothSides {
		root := t.loose().shiny().at(0.15*s, 1.85, -0.2)
		root.yaw(0.35*s).roll(0.55*s).at(0.75*s, 0, 0).pitch(-0.5).egg(gauze, 0.8, 0.04, 0.38)
		root.yaw(0.9*s).roll(0.3*s).at(0.55*s, 0, 0).pitch(-0.3).egg(gauze, 0.55, 0.04, 0.26)
	}
}

func bun(t toolkit) {
	for _, s := range bothSides {
		t.add(sausage(xyz(0, 1, 0), knot{at: xyz(0.6*s, 1.15, -1.65)}, knot{xyz(0.66*s, 1.15, -1.35), 0.46, 0.3}, knot{xyz(0.72*s, 1.15, -0.35), 0.55, 0.36},
			knot{xyz(0.7*s, 1.15, 0.65), 0.46, 0.3}, knot{at: xyz(0.62*s, 1.15, 0.95)}), grid{12, 16}, grid{5, 4}, 0xeab66a)
	}
	mustard := []knot{round(0, 1.98, 0.1, 0)}
	for i := range 6 {
		mustard = append(mustard, round(0.26*bothSides[i%2], 1.87-0.004*float64(i*i), -0.05-0.2*float64(i), 0.09))
	}
	t.shiny().add(sausage(xyz(0, 1, 0), append(mustard, round(0, 1.72, -1.2, 0))...), grid{6, 28}, grid{3, 7}, yellow)
}

func cape(t toolkit) {
	cloth := sausage(xyz(1, 0, 0), knot{xyz(0, 2.12, 0.2), 0.45, 0.04}, knot{xyz(0, 2.08, -0.3), 0.8, 0.04},
		knot{xyz(0, 2.02, -0.9), 1.05, 0.04}, knot{xyz(0, 1.95, -1.45), 1.2, 0.04}, knot{xyz(0, 1.95, -1.5), 1.15, 0})
	draped := func(around, along float64) vec {
		p := cloth(around, along)
		return p.Raised(-0.5*p.X*p.X + 0.05*along*math.Cos(9*p.X))
	}
	t.loose().add(draped, grid{28, 8}, grid{8, 2}, red)
	t.detail(func() {
		t.loose().at(0, 2.11, -0.62).pitch(-math.Pi/2-0.1).cutout(yellow, 0.06, starOutline(5, 0.38, 0.17)...)
	})
}

func backPlates(t toolkit) {
	for i, size := range []float64{0.8, 1.15, 1.05, 0.7} {
		for _, s := range bothSides {
			plate := t.at(0.14*s, 1.85-0.02*float64(i*i), -0.12-0.33*float64(i)-0.07*s).roll(-0.4 * s).pitch(-0.18 * float64(i)).yaw(math.Pi / 2).grown(size)
			plate.at(0, 0.2, 0).cutout(orange, 0.09, point{0, 0.5}, point{-0.3, 0.05}, point{-0.18, -0.3}, point{0.18, -0.3}, point{0.3, 0.05})
		}
	}
}

func fleece(t toolkit) {
	const wool = 0xfff6e4
	t = t.at(0, 1.3, -0.3)
	t.egg(wool, 0.9, 0.8, 1.25)
	t.detail(func() {
		const tufts, goldenAngle = 34, 2.4
		for i := range tufts {
			way := globe(goldenAngle*float64(i), math.Acos(1-2*(float64(i)+0.5)/tufts)/math.Pi).Times(xyz(0.72, 0.6, 1.05))
			t.add(ball(way, 0.37).surface(), grid{8, 5}, grid{}, wool)
		}
	})
}
