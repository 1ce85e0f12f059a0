package scene

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/powerups"
)

// yard has one of everything, each 50 or more from the others.
const yard = `
props = [
  { name = "lamp", shape = "box", at = [0, -300] },
  { name = "plate", shape = "box", at = [100, 0], size = [10, 0.5] },
  { name = "a", shape = "box", at = [0, 100] }, { name = "b", shape = "box", at = [0, 150] }, { name = "c", shape = "box", at = [0, 200] },
]
zones = [{ name = "pen", at = [-100, 0], size = 10 }, { name = "rings", spots = [[200, 0], [200, 50]], size = [8, 8, 0.6] }]
things = [{ name = "ball", shape = "sphere", size = 2, spots = [[0, -100], [50, -100]], carry = true }]
creatures = [{ name = "cat", shape = "box", size = 3, at = [-100, 100], moves = "rooted" }]
mounds = [{ name = "heap", at = [-100, -100] }]
treats = [{ name = "crumb", at = [100, 100] }, [300, 300], [310, 300]]
`

func at(x, z float64) func(*World) { return func(w *World) { w.standAt(x, z) } }

func pressAt(button input.Buttons, x, z float64) func(*World) {
	return func(w *World) {
		w.standAt(x, z)
		w.press(button)
	}
}

func barkAt(z float64) func(*World) { return pressAt(input.Bark, 10, z) }

func waitFor(ticks int) func(*World) { return func(w *World) { w.hold(idle, ticks) } }

func putBall(i int, x, z float64) func(*World) {
	return func(w *World) {
		w.Things.Put(i, motion.Vec{X: x, Z: z})
		w.hold(idle, 1)
	}
}

func given(kind powerups.Kind) func(*World) {
	return func(w *World) {
		w.grant(kind, 1)
		w.hold(idle, 1)
	}
}

func TestEachConditionHoldsAfterItsLastActAndNotBefore(t *testing.T) {
	type acts = []func(*World)
	onPlate := func(w *World) {
		w.rudi().PutAt(motion.Vec{X: 100, Y: 0.5})
		w.hold(idle, 1)
	}
	sprint := func(z float64) func(*World) {
		return func(w *World) {
			w.standAt(200, z-1)
			w.rudi().Knock.Z = 120
			w.hold(idle, 1)
		}
	}
	for when, acts := range map[string]acts{
		`{ in = "pen" }`:                                          {at(-106, 0), at(-104, 0)},
		`{ in = "pen", for = 1 }`:                                 {at(-100, 0), waitFor(50), at(0, 0), at(-100, 0), waitFor(50), waitFor(15)},
		`{ in = "pen", times = 2 }`:                               {at(-100, 0), waitFor(9), at(0, 0), at(-100, 0)},
		`{ in = "pen", who = "ball" }`:                            {at(-100, 0), putBall(0, -103, 3), putBall(1, -97, 3)},
		`{ on = "plate", who = "dogs", count = 5 }`:               {onPlate, given(powerups.Clone3), given(powerups.Clone1)},
		`{ near = "cat", within = 10 }`:                           {at(-100, 115), at(-100, 112)},
		`{ near = [50, 50], who = "ball", count = 1 }`:            {at(50, 60), putBall(1, 50, 45)},
		`{ carry = "ball" }`:                                      {at(0, -103.5), pressAt(input.Nose, 0, -103.5)},
		`{ dig = "heap" }`:                                        {pressAt(input.Nose, -100, -120), pressAt(input.Nose, -100, -103)},
		`{ topple = "ball" }`:                                     {putBall(0, 9, -100), putBall(1, 59, -100)},
		`{ size = "small" }`:                                      {given(powerups.Big), given(powerups.Small)},
		`{ pack = 4 }`:                                            {given(powerups.Clone3), given(powerups.Clone1)},
		`{ greet = "cat" }`:                                       {pressAt(input.Bark, -100, 104), pressAt(input.Nose, -100, 104)},
		`{ hit = "cat", who = "ball" }`:                           {at(-100, 103.2), putBall(0, -102.6, 100)},
		`{ hit = "a", times = 2 }`:                                {at(0, 102.1), waitFor(30), at(0, 102.6), at(0, 110), at(0, 102.1)},
		`{ did = "jump" }`:                                        {pressAt(input.Bark, 0, 0), pressAt(input.Jump, 0, 0)},
		`{ did = "sniff" }`:                                       {pressAt(input.Nose, -100, -103), pressAt(input.Nose, 0, 0)},
		`{ difficulty = "medium" }`:                               {waitFor(1), func(w *World) { w.Setup.Difficulty = Hard; w.hold(idle, 1) }},
		`{ wait = 2 }`:                                            {waitFor(110), waitFor(15)},
		`{ bark = ["a", "b"] }`:                                   {barkAt(125), barkAt(150), barkAt(150), barkAt(100)},
		`{ bark = "a", while = { size = "big" } }`:                {barkAt(100), given(powerups.Big), barkAt(100)},
		`{ bark = ["a", "b"], seconds = 3 }`:                      {barkAt(100), waitFor(130), barkAt(150), barkAt(100)},
		`[{ bark = "a", lasts = 2 }, { in = "pen" }]`:             {barkAt(100), waitFor(70), at(-100, 0), barkAt(100), at(-100, 0)},
		`{ any = [{ in = "pen" }, { bark = "a" }] }`:              {at(0, 0), barkAt(100)},
		`[{ bark = "a" }, { not = { near = "a", within = 20 } }]`: {barkAt(100), at(0, 0)},
		`{ order = [{ bark = "a" }, { bark = "b" }] }`:            {barkAt(150), barkAt(100), barkAt(200), barkAt(150)},
		`{ through = "rings" }`:                                   {sprint(50), sprint(0), sprint(50)},
	} {
		w := scripted(t, yard+`rules = [{ when = `+when+`, do = { light = "lamp" } }]`)
		for i, act := range acts {
			act(w)
			if w.Groups.Lit(0) != (i == len(acts)-1) {
				t.Errorf("%s: after act %d of %d, whether it has held is %v", when, i+1, len(acts), w.Groups.Lit(0))
				break
			}
		}
	}
}

func TestARuleFiresOnceUnlessItRepeats(t *testing.T) {
	for rule, want := range map[string]int{
		`when = { in = "pen" }`:                                       1,
		`when = { in = "pen" }, repeat = true`:                        2,
		`when = { wait = 1 }, repeat = true`:                          3,
		`when = { did = "bark" }, repeat = true`:                      3,
		`when = { in = "pen" }, undo = { sound = "pop" }`:             3,
		`when = { order = [{ in = "pen", do = { sound = "pop" } }] }`: 2,
	} {
		w := scripted(t, yard+`rules = [{ `+rule+`, do = { sound = "bell" } }]`)
		var events []Event
		for _, x := range []float64{-100, 0, -100} {
			events = append(append(events, w.standAt(x, 0)...), w.press(input.Bark)...)
		}
		expect(t, rule+": the sounds", signals(append(events, w.hold(idle, 10)...), quest.Sounded), want)
	}
}

func TestAllRulesSeeTheSameTick(t *testing.T) {
	w := scripted(t, yard+`rules = [
  { when = { who = "ball", in = "pen", count = 1 }, do = { put = "ball" } },
  { when = { who = "ball", in = "pen", count = 1 }, do = { light = "lamp" } },
]`)
	putBall(0, -100, 0)(w)
	expect(t, "whether the second rule fired", w.Groups.Lit(0), true)
	expectNear(t, "the ball's z", w.Things.List[0].Position.Z, -100, 0.01)
}

func TestAHintStaysUntilItIsFollowedAndNeverReturns(t *testing.T) {
	w := scripted(t, yard+`hints = [{ action = "bark", text = "Bark", when = { in = "pen" } }, { action = "jump", text = "Jump" }]`)
	for i, c := range []struct {
		act  func(*World)
		want int
	}{{barkAt(0), 2}, {at(-100, 0), 1}, {at(0, 0), 1}, {barkAt(0), 2}, {pressAt(input.Jump, 0, 0), 0}, {at(-100, 0), 0}} {
		if c.act(w); w.Quest.Hint != c.want {
			t.Errorf("after act %d the hint is %d, want %d", i+1, w.Quest.Hint, c.want)
		}
	}
}
