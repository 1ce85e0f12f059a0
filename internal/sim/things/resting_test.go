package things

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

func TestTowerStandsAndSleeps(t *testing.T) {
	crowd := heap(800, 1) // leaves the tower the fewest passes
	for i := range crowd {
		crowd[i].At.X += 100
	}
	for name, others := range map[string][]Spec{"alone": nil, "beside a landslide": crowd} {
		t.Run(name, func(t *testing.T) {
			s := newStage(append(tower(10), others...), nil)
			s.run(1)
			for i := range 10 {
				s.wakeFully(int32(i))
			}
			s.run(2)
			for i := range 10 {
				expect(t, "a box's state", s.List[i].State, Asleep)
				near(t, "how far a box has moved", s.List[i].Position.Distance(s.List[i].At), 0, 0.1)
			}
		})
	}
}

func TestHeapComesToRestWithoutOverlap(t *testing.T) {
	for seed := range uint64(3) {
		specs := heap(120, seed)
		for i := 0; i < len(specs); i += 7 {
			specs[i].Ball = true
			specs[i+min(1, len(specs)-1-i)].Size = vec(3, 0.5, 1)
		}
		s := newStage(specs, nil)
		s.run(20)
		expect(t, "the things awake", s.Moving(), 0)
		near(t, "the deepest overlap", s.deepestOverlap(), 0, 0.1)
		hash, changes := s.Hash(), s.Changes()
		s.run(1)
		expect(t, "the hash at rest", s.Hash(), hash)
		expect(t, "the changes at rest", s.Changes(), changes)
	}
}

func TestBoxFallsFromAnEdgeOnlyIfItsMiddleIsBeyond(t *testing.T) {
	for _, round := range []bool{false, true} {
		table := solid(vec(0, 0, 0), vec(20, 6, 20))
		table.Round = round
		s := newStage([]Spec{cube(3, vec(9.6, 6, 0)), cube(3, vec(-10.4, 6, 0))}, []collide.Solid{table})
		s.run(4)
		expect(t, "the inner box toppled", s.List[0].Toppled(), false)
		near(t, "the outer box's base", s.List[1].Base().Y, 0, 0.05)
		near(t, "how upright the outer box is", s.List[1].Rotation.Apply(motion.Up).Y, -0.5, 0.51)
	}
}

func TestDominoesFallInTurn(t *testing.T) {
	var specs []Spec
	for i := range 8 {
		specs = append(specs, Spec{Size: vec(0.8, 6, 3), At: vec(3.5*float64(i), 3, 0), Weight: 0.2})
	}
	s := newStage(specs, nil)
	s.run(1)
	s.wakeFully(0)
	s.bodies[0].velocity, s.bodies[0].spin = vec(4, 0, 0), vec(0, 0, -2)
	s.run(8)
	for i := range s.List {
		expect(t, "a domino toppled", s.List[i].Toppled(), true)
	}
	expect(t, "the dominoes awake", s.Moving(), 0)
}

func TestSleeperWakesWhenItsSupportGoes(t *testing.T) {
	crate := solid(vec(0, 0, 0), vec(4, 3, 4))
	crate.Crate = 1
	for name, takeAway := range map[string]func(*stage){
		"hidden":   func(s *stage) { s.SetPresent(0, false) },
		"put":      func(s *stage) { s.Put(0, vec(50, 0, 0)) },
		"carried":  func(s *stage) { s.Carry(0, 0, vec(50, 2, 0), motion.Unrotated) },
		"launched": func(s *stage) { s.Launch(0, vec(90, 0, 0)) },
		"unshown":  func(s *stage) { s.room.Show([]int{0}, false) },
		"burst":    func(s *stage) { s.room.Burst(1) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage([]Spec{cube(3, vec(0, 3, 0)), cube(3, vec(0, 6, 0)), cube(3, vec(0, 9, 0))}, []collide.Solid{crate})
			s.run(1)
			expect(t, "the boxes awake", s.Moving(), 0)
			takeAway(s)
			s.run(3)
			if top := s.List[2].Base().Y; top > 6.05 {
				t.Errorf("the top box still lies at %g", top)
			}
		})
	}
}

func TestBallBouncesByItsShare(t *testing.T) {
	s := newStage([]Spec{ball(2, vec(0, 10, 0))}, nil)
	lowest, highest := math.Inf(1), 0.0
	for range 100 {
		s.run(tick)
		if lowest = min(lowest, s.List[0].Base().Y); s.count(Hit) == 1 {
			highest = max(highest, s.List[0].Base().Y)
		}
	}
	near(t, "its lowest point", lowest, 0, 0.02)
	near(t, "its first bounce", highest, 10*0.6*0.6, 0.3)
	s.run(6)
	expect(t, "its state", s.List[0].State, Asleep)
}

func TestBallRollsDownWhatHoldsABox(t *testing.T) {
	for _, top := range []collide.Top{collide.Ramp, collide.Hill, collide.Ball, collide.Peak} {
		for _, round := range []bool{top != collide.Ramp, top == collide.Hill || top == collide.Ball} {
			slope := solid(vec(0, 0, 0), vec(60, 6, 60))
			slope.Top, slope.Round = top, round
			field := collide.NewField([]collide.Solid{slope}, nil, collide.Surface{})
			on := func(x, z float64) motion.Vec { return vec(x, field.Ground(vec(x, 99, z)).Height+0.3, z) }
			s := newStage([]Spec{ball(2, on(0, -14)), cube(2, on(14, 0))}, []collide.Solid{slope})
			s.run(1.5)
			rolling := s.bodies[0]
			near(t, "the ball's spin over its speed", -rolling.spin.X/rolling.velocity.Len(), 1, 0.1)
			s.run(14)
			box := &s.List[1]
			near(t, "the ball's base", s.List[0].Base().Y, 0, 0.05)
			near(t, "how far the box slid", box.Position.Sub(box.At).Flat().Len(), 0, 0.5)
			near(t, "the box's height over the slope", box.Position.Y-field.Ground(box.Position).Height, 1, 0.08)
		}
	}
}

func TestSurfacesActOnThings(t *testing.T) {
	slab := func(surface collide.Surface, zone bool) []collide.Solid {
		s := solid(vec(0, 0, 0), vec(300, 1, 300))
		s.Surface, s.Zone = surface, zone
		return []collide.Solid{s}
	}
	flow := collide.Surface{Kind: collide.Flow, Flow: vec(8, 0, 0)}
	for name, c := range map[string]struct {
		solids       []collide.Solid
		throw, after motion.Vec
	}{
		"plain":   {slab(collide.Surface{}, false), vec(10, 0, 0), vec(0, 0, 0)},
		"ice":     {slab(collide.Surface{Kind: collide.Ice}, false), vec(10, 0, 0), vec(10-iceGrip*32, 0, 0)},
		"belt":    {slab(flow, false), vec(0, 0, 0), vec(8, 0, 0)},
		"spring":  {slab(collide.Surface{Kind: collide.Spring, Bounce: 40}, false), vec(0, 0, 0), vec(0, 40-30.4, 0)},
		"updraft": {[]collide.Solid{{Size: vec(9, 99, 9), Heading: vec(0, 0, 1), Zone: true, Surface: collide.Surface{Kind: collide.Flow, Flow: vec(0, 9, 0)}}}, vec(0, 0, 0), vec(0, 9, 0)},
	} {
		s := newStage([]Spec{cube(2, vec(0, 1, 0))}, c.solids)
		s.bodies[0].velocity = c.throw
		s.run(1)
		near(t, name+": the error in its velocity", s.Velocity(0).Distance(c.after), 0, 0.6)
	}
}

func TestMoversCarryAndPushThings(t *testing.T) {
	platform, ram := solid(vec(0, 0, 0), vec(10, 2, 10)), solid(vec(0, 0, 50), vec(4, 4, 10))
	platform.Mover, ram.Mover = 1, 2
	s := newStage([]Spec{cube(2, vec(0, 2, 0)), cube(2, vec(15, 0, 50))}, []collide.Solid{platform, ram},
		collide.Mover{By: vec(20, 10, 0), Period: 8}, collide.Mover{By: vec(20, 0, 0), Period: 8})
	s.run(4)
	near(t, "how far the rider is from its place", s.List[0].Base().Distance(vec(20, 12, 0)), 0, 0.3)
	near(t, "the pushed box's x", s.List[1].Position.X, 23, 0.3)
	s.run(4)
	near(t, "how far the rider is from home", s.List[0].Base().Distance(vec(0, 2, 0)), 0, 0.3)
}

func TestBoxSlidesOverSeamsAndRugs(t *testing.T) {
	var tiles []collide.Solid
	for i := range 12 {
		tiles = append(tiles, solid(vec(4*float64(i), 0, 0), vec(4, 1+0.1*float64(i/4), 20)))
	}
	s := newStage([]Spec{cube(2, vec(0, 1, 0))}, tiles)
	s.bodies[0].velocity = vec(36, 0, 0)
	s.run(3)
	near(t, "how far it slid", s.List[0].Position.X, 36*36/(2*boxGrip*32), 3)
}

func TestNothingFliesThroughAThinWall(t *testing.T) {
	random := motion.NewRandom(1, 0)
	for i := range 200 {
		specs := []Spec{cube(1, vec(random.Between(-9, -5), 0, 0)), cube(1, vec(random.Between(-3, -0.7), 0, random.Between(-0.5, 0.5)))}
		specs[0].Ball, specs[1].Ball = i%2 == 0, i%4 < 2
		s := newStage(specs, []collide.Solid{solid(vec(0, 0, 0), vec(0.2, 500, 399))})
		s.Launch(0, vec(random.Between(60, topSpeed), random.Between(0, 5), 0))
		s.run(0.5)
		if x := max(s.List[0].Position.X, s.List[1].Position.X); x > 0 {
			t.Fatalf("throw %d: a thing is at x = %g", i, x)
		}
	}
}

func TestSnowballGrowsAsItRolls(t *testing.T) {
	snowball := ball(3, vec(-150, 0, 0))
	snowball.Grows = 3
	s := newStage([]Spec{snowball}, nil)
	dog := s.walk(dogAt(vec(-155, 0, 0)), vec(14, 0, 0), 5)
	near(t, "its scale after 70 units", s.List[0].Scale, 1.9, 0.3)
	s.walk(dog, vec(14, 0, 0), 12)
	s.run(6)
	near(t, "its scale in the end", s.List[0].Scale, 3, 0)
	near(t, "its base", s.List[0].Base().Y, 0, 0.03)
}

func TestSteadyTickAllocatesNothing(t *testing.T) {
	s := newStage(heap(100, 1), []collide.Solid{solid(vec(0, 0, 0), vec(6, 2, 6))})
	s.run(1.5)
	dogs := []Pusher{dogAt(vec(5, 0, 0))}
	expect(t, "the allocations of a tick", testing.AllocsPerRun(60, func() { s.tick(dogs); s.Hash() }), 0)
}

// The portable check runs this on other processors too.
func TestHashIsTheSameEverywhere(t *testing.T) {
	specs := heap(60, 3)
	for i := 0; i < len(specs); i += 3 {
		specs[i].Ball, specs[i].Grows = true, 1.5
	}
	hill, paddle := solid(vec(4, 0, 0), vec(14, 2, 14)), solid(vec(-6, 0, 0), vec(2, 2, 14))
	hill.Round, hill.Top, paddle.Mover = true, collide.Hill, 1
	s := newStage(specs, []collide.Solid{hill, paddle}, collide.Mover{Pivot: paddle.Base, Spin: 1})
	s.run(2)
	s.walk(dogAt(vec(-30, 0, 9)), vec(40, 0, -8), 2)
	expect(t, "the hash", s.Hash(), 10284939155345366570)
}

func TestPackedStackOfAThousandStands(t *testing.T) {
	var specs []Spec
	for i := range 1000 {
		specs = append(specs, cube(3, vec(float64(i%10), float64(i/100), float64(i/10%10)).Scale(3)))
	}
	s := newStage(specs, nil)
	s.run(3)
	expect(t, "the boxes awake", s.Moving(), 0)
	for i := range s.List {
		near(t, "how far a box has moved", s.List[i].Position.Distance(s.List[i].At), 0, 0.2)
	}
}
