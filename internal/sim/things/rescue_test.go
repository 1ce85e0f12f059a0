package things

import (
	"testing"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

func TestWhatIsLostComesBack(t *testing.T) {
	lava, pool := solid(vec(30, 0, 0), vec(10, 0.5, 10)), solid(vec(-30, 0, 0), vec(10, 1, 10))
	lava.Surface.Kind, pool.Surface.Kind, pool.Zone = collide.Hazard, collide.Hazard, true
	solids := []collide.Solid{lava, pool, solid(vec(0, 0, 100), vec(90, 90, 90))}
	for name, c := range map[string]struct {
		at               motion.Vec
		needed, portable bool
		backBy           float64 // seconds; 0 for never
	}{
		"on a hazard":           {at: vec(30, 2, 0), backBy: 2},
		"in a hazard":           {at: vec(-30, 0, 0), backBy: 2},
		"beyond the walls":      {at: vec(900, 0, 0), backBy: 2},
		"deep inside a solid":   {at: vec(0, 40, 100), backBy: 2},
		"needed, in a corner":   {at: vec(199, 0, 199), needed: true, backBy: wedgedSeconds + 1},
		"needed, along a wall":  {at: vec(199, 0, 0), needed: true, backBy: forgottenSeconds + 1},
		"needed, nobody near":   {at: vec(60, 0, 0), needed: true, portable: true, backBy: forgottenSeconds + 1},
		"unneeded, in a corner": {at: vec(199, 0, 199)},
	} {
		t.Run(name, func(t *testing.T) {
			spec := cube(2, vec(0, 0, 0))
			spec.Needed, spec.Portable = c.needed, c.portable
			s := newStage([]Spec{spec}, solids)
			s.Put(0, c.at)
			s.run(c.backBy / 4)
			expect(t, "the early returns", s.count(Returned), 0)
			if c.backBy == 0 {
				s.run(2 * forgottenSeconds)
				expect(t, "the returns", s.count(Returned), 0)
				return
			}
			s.run(c.backBy * 3 / 4)
			expect(t, "the returns", s.count(Returned), 1)
			near(t, "how far it is from home", s.List[0].Position.Distance(spec.At), 0, 0.1)
		})
	}
}

func TestNeededThingComesDownFromAWardrobe(t *testing.T) {
	spec := cube(2, vec(0, 0, 0))
	spec.Needed, spec.Portable = true, true
	s := newStage([]Spec{spec}, []collide.Solid{solid(vec(40, 0, 0), vec(50, 15, 50))})
	s.Launch(0, vec(14, 36, 0))
	s.run(wedgedSeconds - 0.5)
	near(t, "its base", s.List[0].Base().Y, 15, 0.1)
	s.run(1)
	expect(t, "the returns", s.count(Returned), 1)
}

func TestNeededThingStaysWhereItIsWantedOrCanBeFetched(t *testing.T) {
	specs := []Spec{cube(2, vec(0, 0, 0)), cube(1, vec(0, 0, 9))}
	specs[0].Needed, specs[1].Needed, specs[1].Portable = true, true, true
	s := newStage(specs, nil)
	s.Put(0, vec(199, 0, 199))
	s.Keep(0)
	s.Put(1, vec(50, 0, 0))
	s.walk(dogAt(vec(47, 0, 0)), vec(0, 0, 0), 1)
	s.run(2 * forgottenSeconds)
	expect(t, "the returns", s.count(Returned), 0)
}
