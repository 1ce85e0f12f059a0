package scene

import (
	"flag"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/sim/things"
)

var thingsThrown = flag.Int("things", 12, "how many things to throw about in each built-in level")

// The levels have every kind of solid, in every arrangement that their makers thought of.
func TestThingsThrownAboutRealLevelsComeToRestInTheOpen(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		l, random := level.BuiltIn().Level(number), motion.NewRandom(uint64(number), 0)
		specs := make([]things.Spec, *thingsThrown)
		for i := range specs {
			size := motion.Vec{X: random.Between(1, 6), Y: random.Between(1, 4), Z: random.Between(1, 4)}
			at := l.Treats[random.Below(len(l.Treats))].Raised(3.1)
			specs[i] = things.Spec{Ball: i%3 == 0, Size: size, At: at, Weight: random.Between(0.05, 1), Bounce: 0.3}
		}
		field := collide.NewField(l.Solids, l.Movers, l.Floor)
		w := things.New(specs, things.Room{Field: field, Walls: l.Reach, Gravity: l.Gravity})
		for i := range specs {
			w.Launch(i, random.Heading().Scale(random.Between(0, 90)).Raised(random.Between(0, 30)))
		}
		for ticks := 1; ticks <= 20*60; ticks++ {
			field.SetTime(float64(ticks) * tick)
			w.Step(nil, tick)
		}
		restless := 0
		for i := range w.List {
			thing := &w.List[i]
			if speed := w.Velocity(i).Len(); !(speed < 200) || !(thing.Base().Y > -0.5) {
				t.Errorf("level %d: thing %d is at %v, at a speed of %g", number, i, thing.Position, speed)
			} else if thing.State == things.Awake && speed < 0.3 {
				restless++
			}
			if thing.State == things.Asleep && !field.Blocked(thing.At, thing.At) && field.Blocked(thing.Position, thing.Position) {
				t.Errorf("level %d: thing %d sleeps inside a solid at %v", number, i, thing.Position)
			}
		}
		t.Logf("level %d: %d awake, of which %d are hardly moving", number, w.Moving(), restless)
		if restless > 1+len(specs)/10 {
			t.Errorf("level %d: %d things neither move nor sleep", number, restless)
		}
	}
}

func TestRandomPlayAmongThingsNeverPutsRudiInsideOneOrRescuesHim(t *testing.T) {
	w := withThings(t, rules.Adventure, `reach = 30
things = [{ shape = "box", size = 4, at = [0, 0, 15], grid = { count = [4, 3, 1], step = [4.2, 4, 0] } },
  { shape = "sphere", size = 7, spots = [[15, 0], [-15, -9]] }, { shape = "box", size = 7, at = [9, -15], dogs = 9 },
  { shape = "sphere", size = 9, at = [-18, 5], dogs = 9 }, { shape = "box", size = 1.5, at = [0, -6], carry = true }]`)
	w.Players[0].Powers.Stacks = 6
	random, inside, longest := motion.NewRandom(1, 2), 0, 0
	for range 400 {
		command := input.Command{Held: []input.Buttons{0, input.Zoomies, input.Zoomies}[random.Below(3)]}
		command.Pressed = []input.Buttons{0, input.Jump, input.Bark, input.Nose}[random.Below(4)]
		command.Steer(random.Heading().Sub(w.rudi().Position.Flat().Scale(0.02)).Unit())
		for range 30 {
			w.hold(command, 1)
			command.Pressed = 0
			inside++
			if chest := w.rudi().chest(); !w.insideAThing(chest) {
				inside = 0
			}
			longest = max(longest, inside)
		}
	}
	t.Logf("his chest was inside a thing for at most %d ticks", longest)
	expect(t, "whether he was ever inside a thing for a quarter of a second", longest >= 15, false)
	expect(t, "his rescues", w.rudi().Rescues, 0)
}

func (w *World) insideAThing(p motion.Vec) bool {
	for i := range w.Things.List {
		if thing := &w.Things.List[i]; thing.Loose() && thing.Nearest(p).Distance(p) < 1e-6 {
			return true
		}
	}
	return false
}
