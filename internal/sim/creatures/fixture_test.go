package creatures

import (
	"slices"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const (
	trot      = 14
	barkReach = 15
)

// yard is a Crowd with one dog, who slides along walls and otherwise goes where he is sent.
type yard struct {
	Crowd
	dog  Dog
	time float64
	each func() // if set, called after every tick
}

func newYard(t testing.TB, seed uint64, text string) *yard {
	t.Helper()
	models, _ := level.BuiltIn().Sources()
	models = slices.DeleteFunc(slices.Clone(models), func(s level.Source) bool { return s.Name != "animals.toml" })
	book, err := level.NewBook(models, []level.Source{{Name: "yard.toml", Text: []byte("version = 2\nname = \"Yard\"\n" + text)}})
	if err != nil {
		t.Fatal(err)
	}
	l := book.LevelFor(rules.Adventure, 1)
	return &yard{Crowd: New(l, collide.NewField(l.Solids, l.Movers, l.Floor), seed), dog: Dog{Position: l.Start, Height: rules.DogHeight}}
}

func (y *yard) tick() {
	y.time += clock.Step
	y.field.SetTime(y.time)
	body := collide.Body{Radius: rules.DogRadius, Height: rules.DogHeight, Step: rules.DogStep}
	if stride := y.dog.Velocity.Scale(clock.Step); stride != (motion.Vec{}) {
		to, _, ok := y.field.Settle(y.dog.Position.Add(stride), body, stride.Len())
		if reach := y.level.Reach; ok {
			y.dog.Position = motion.Vec{X: motion.Clamp(to.X, -reach, reach), Y: y.field.Support(to, body).Height, Z: motion.Clamp(to.Z, -reach, reach)}
		}
	}
	y.Step([]Dog{y.dog}, clock.Step)
	if y.each != nil {
		y.each()
	}
}

func (y *yard) wait(seconds float64) { y.until(seconds, func() bool { return false }) }

// until ticks for at most so many seconds, and reports whether done came true.
func (y *yard) until(seconds float64, done func() bool) bool {
	for range int(seconds * clock.StepsPerSecond) {
		if y.tick(); done() {
			return true
		}
	}
	return false
}

// near reports whether the first creature is within a distance of a place, seen from above.
func (y *yard) near(x, z, distance float64) func() bool {
	return func() bool { return y.All[0].wayTo(at(x, z)).Len() <= distance }
}

func (y *yard) doing() string { return y.mind(&y.All[0]).Name }

func at(x, z float64) motion.Vec { return motion.Vec{X: x, Z: z} }
