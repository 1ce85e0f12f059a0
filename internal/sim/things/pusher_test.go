package things

import (
	"testing"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

func TestDogPassesThroughNothing(t *testing.T) {
	random := motion.NewRandom(2, 0)
	wall := solid(vec(30, 0, 0), vec(20, 20, 300))
	for i := range 300 {
		spec := cube(random.Between(0.6, 6), vec(random.Between(0, 16), 0, random.Between(-1, 1)))
		spec.Ball, spec.Weight = i%2 == 0, [...]float64{0.1, 1, 5}[i%3]
		spec.Turned = motion.RotationAbout(motion.Up, random.Between(0, 2))
		s := newStage([]Spec{spec}, []collide.Solid{wall})
		s.run(1)
		speed := [...]float64{14, 47, 120, 120, 120}[i%5]
		dog := dogAt(vec(-10, 0, 0))
		for range int(28 / speed / tick) { // up to the wall
			dog = s.walk(dog, vec(speed, 0, 0), tick)
			if _, _, gap := s.List[0].facing(dog.To, &dog); gap < -0.6 {
				t.Fatalf("run %d at %g: he is %.2f inside a thing", i, speed, -gap)
			}
		}
		if moved := s.List[0].Position.Distance(spec.At) > 0.1; spec.Weight > 1 && moved {
			t.Fatalf("run %d: he moved a thing that weighs five dogs", i)
		} else if !moved && dog.To.X > spec.At.X+spec.Size.X && s.count(Pushed) == 0 {
			t.Fatalf("run %d: he got past a thing without touching it", i)
		}
	}
}

func TestDogBowlsLightThingsOver(t *testing.T) {
	s := newStage(tower(6), nil)
	s.run(1)
	dog := s.walk(dogAt(vec(-20, 0, 0.5)), vec(47, 0, 0), 1)
	s.run(4)
	near(t, "where he has got to", dog.To.X, 27, 2)
	for i := range s.List {
		expect(t, "a box toppled", s.List[i].Toppled(), true)
	}
}

func TestDogIsHeldByALightBoxAgainstAWall(t *testing.T) {
	s := newStage([]Spec{cube(4, vec(10, 0, 0))}, []collide.Solid{solid(vec(15, 0, 0), vec(2, 20, 50))})
	dog := s.walk(dogAt(vec(0, 0, 0)), vec(4, 0, 0), 5)
	near(t, "the box's x", s.List[0].Position.X, 12, 0.15)
	near(t, "the dog's x", dog.To.X, 8.5, 0.3)
}

func TestItTakesAsManyDogsAsAThingWeighs(t *testing.T) {
	for _, isBall := range []bool{false, true} {
		for help, moves := range map[float64]bool{0: false, 3: false, 4: true} {
			spec := cube(6, vec(5, 0, 0))
			spec.Ball, spec.Weight = isBall, 5
			s, dog := newStage([]Spec{spec}, nil), dogAt(vec(0, 0, 0))
			dog.Help = help
			s.walk(dog, vec(14, 0, 0), 2)
			near(t, "how far it went", s.List[0].Position.X-5, map[bool]float64{true: 2 * shoveSpeed}[moves], 1.5)
		}
	}
}

func TestTwoDogsPushTogether(t *testing.T) {
	spec := cube(8, vec(5.5, 0, 0))
	spec.Weight = 2
	s := newStage([]Spec{spec}, nil)
	dogs := []Pusher{dogAt(vec(0, 0, -2)), dogAt(vec(0, 0, 2))}
	dogs[0].Lean, dogs[1].Lean = vec(1, 0, 0), vec(1, 0, 0)
	s.tick(dogs[:1])
	near(t, "its speed with one dog", s.Velocity(0).X, 0, 0.01)
	s.tick(dogs)
	near(t, "its speed with two", s.Velocity(0).X, 2.7, 0.5)
}

func TestBallBouncesOffAStandingDog(t *testing.T) {
	s := newStage([]Spec{ball(2, vec(20, 1, 0))}, nil)
	s.Launch(0, vec(-100, 3, 0))
	dog := s.walk(dogAt(vec(0, 0, 0)), vec(0, 0, 0), 0.5)
	expect(t, "where he is", dog.To, vec(0, 0, 0))
	expect(t, "whether it came back", s.Velocity(0).X > 10 && s.List[0].Position.X > 2, true)
	expect(t, "the pushes", s.count(Pushed), 1)
}

func TestObstaclesAreWhatIsHeavyOrUnderfoot(t *testing.T) {
	heavy := cube(4, vec(5, 0, 0))
	heavy.Weight = 3
	s := newStage([]Spec{cube(4, vec(0, 0, 0)), heavy}, nil)
	s.run(1)
	body := collide.Body{Radius: 1.5, Height: 3.4, Step: 0.9}
	expect(t, "the obstacles from the floor", len(s.Obstacles(nil, vec(2, 0, 5), body, 1, 9)), 1)
	expect(t, "the obstacles of a strong dog", len(s.Obstacles(nil, vec(2, 0, 5), body, 3, 9)), 0)
	expect(t, "the obstacles from within", len(s.Obstacles(nil, vec(5, 0, 0), body, 1, 9)), 0)
	above := s.Obstacles(nil, vec(0, 4, 0), body, 1, 9)
	near(t, "what he stands on", collide.NewField(above, nil, collide.Surface{}).Support(vec(0, 4, 0), body).Height, 4, 0.03)
}

func TestNudgeMovesWhatIsNearAndLight(t *testing.T) {
	specs := []Spec{cube(2, vec(6, 0, 0)), cube(2, vec(-6, 0, 0)), cube(2, vec(0, 0, 6)), cube(2, vec(0, 0, -20))}
	specs[2].Weight = 2
	s := newStage(specs, nil)
	s.run(1)
	s.Nudge(vec(0, 1, 0), 15, 1)
	s.run(2)
	for i, want := range []float64{12, -12, 0, 0} {
		near(t, "a box's x", s.List[i].Position.X, want, max(want, -want)/5+0.01)
	}
}

func TestCarriedThingIsNeverDroppedBeyondAWall(t *testing.T) {
	slipper := cube(1, vec(0, 0, 0))
	slipper.Portable = true
	s := newStage([]Spec{cube(1, vec(-2, 0, 0)), slipper}, []collide.Solid{solid(vec(10, 0, 0), vec(0.4, 9, 9))})
	thing, _ := s.NearestPortable(vec(-3, 1, 0), 4, 1)
	expect(t, "the thing to pick up", thing, 1)
	s.Carry(1, 0, vec(11, 2, 0), motion.Unrotated)
	s.run(1)
	expect(t, "where it is held", s.List[1].Position, vec(11, 2, 0))
	s.Drop(1, vec(8.3, 2, 0), vec(0, 0, 0))
	s.run(2)
	near(t, "how far it lies from his place", s.List[1].Base().Distance(vec(8.3, 0, 0)), 0, 0.1)
}

func TestHePicksUpWhatTheJobNeedsBeforeWhatIsNearer(t *testing.T) {
	sock, slipper := cube(1, vec(1, 0, 0)), cube(1, vec(-3, 0, 0))
	sock.Portable, slipper.Portable, slipper.Needed = true, true, true
	s := newStage([]Spec{sock, slipper}, nil)
	for reach, want := range map[float64]int{4: 1, 2: 0} {
		thing, _ := s.NearestPortable(vec(0, 1, 0), reach, 1)
		expect(t, "the thing to pick up", thing, want)
	}
}
