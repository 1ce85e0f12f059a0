package things

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const tick = 1.0 / 60

func vec(x, y, z float64) motion.Vec { return motion.Vec{X: x, Y: y, Z: z} }

// stage is a World with a clock.
type stage struct {
	*World
	time   float64
	events []Event
}

func newStage(specs []Spec, solids []collide.Solid, movers ...collide.Mover) *stage {
	return &stage{World: New(specs, Room{Field: collide.NewField(solids, movers, collide.Surface{}), Walls: 200, Gravity: 32})}
}

func (s *stage) tick(pushers []Pusher) {
	s.time += tick
	s.room.SetTime(s.time)
	s.Step(pushers, tick)
}

func (s *stage) run(seconds float64) {
	for range int(math.Round(seconds / tick)) {
		s.tick(nil)
		s.events = append(s.events, s.Events...)
	}
}

func (s *stage) count(kind EventKind) (n int) {
	for _, event := range s.events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

// walk moves a dog at a velocity among the things, as the game does.
func (s *stage) walk(dog Pusher, velocity motion.Vec, seconds float64) Pusher {
	for range int(math.Round(seconds / tick)) {
		dog.From, dog.Lean = dog.To, velocity.Unit()
		dog.To = dog.From.AddScaled(velocity, tick)
		pushers := []Pusher{dog}
		s.tick(pushers)
		s.events = append(s.events, s.Events...)
		dog.To = dog.To.Add(pushers[0].Held)
	}
	return dog
}

func dogAt(at motion.Vec) Pusher {
	return Pusher{From: at, To: at, Radius: 1.5, Height: 3.4, Strength: 1, Fetches: true}
}

// cube and ball stand on a place.
func cube(side float64, base motion.Vec) Spec {
	return Spec{Size: vec(side, side, side), At: base.Raised(motion.Mul(side, 0.5)), Weight: 0.3, Bounce: 0.1}
}

func ball(width float64, base motion.Vec) Spec {
	spec := cube(width, base)
	spec.Ball, spec.Bounce = true, 0.6
	return spec
}

func solid(base, size motion.Vec) collide.Solid {
	return collide.Solid{Base: base, Size: size, Heading: vec(0, 0, 1)}
}

func tower(boxes int) (specs []Spec) {
	for i := range boxes {
		spec := cube(3, vec(0.1*float64(i%3), 3*float64(i), 0))
		spec.Turned = motion.RotationAbout(motion.Up, 0.1*float64(i%4))
		specs = append(specs, spec)
	}
	return specs
}

// heap is a cloud of tilted boxes, about as high as it is wide, that falls into one heap.
func heap(boxes int, seed uint64) (specs []Spec) {
	const side, apart = 2, 3.5
	random, across := motion.NewRandom(seed, 0), 1
	for across*across*across*3/2 < boxes {
		across++
	}
	for i := range boxes {
		at := vec(float64(i%across-across/2), float64(i/(across*across)), float64(i/across%across-across/2))
		spec := cube(side, at.Scale(apart).Raised(2))
		spec.Turned = motion.RotationAbout(random.Heading().Raised(random.Between(-1, 1)).Unit(), random.Between(0, 3))
		specs = append(specs, spec)
	}
	return specs
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %g ± %g", what, got, want, within)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// deepestOverlap looks at every two things, without the broad phase.
func (s *stage) deepestOverlap() (depth float64) {
	var m manifold
	for i := range s.List {
		depth = max(depth, -s.List[i].Base().Y)
		for j := range i {
			m.ofThings(&s.List[i], &s.List[j], 0)
			depth = max(depth, -m.gap)
		}
	}
	return depth
}
