package scene

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
)

// errands has a step for each way in which a task is worked out from a condition.
const errands = `
props = [
  { name = "bell", shape = "box", at = [30, 0], size = 2 }, { name = "lamp", shape = "box", at = [0, -90] },
  { name = "plate", shape = "box", at = [-30, 0], size = [10, 0.4] }, { name = "sails", shape = "box", at = [0, 30, -90], spin = 30, stopped = true },
]
zones = [{ name = "pad", at = [0, 40], size = 12 }, { name = "net", at = [-60, -40], size = 16 }]
things = [
  { name = "part", shape = "box", carry = true, spots = [[0, 0], [0, 0]] },
  { name = "ball", shape = "sphere", size = 4, at = [-30, -40] },
]
creatures = [{ name = "tortoise", shape = "box", size = 2, at = [60, 40] }]
mounds = [{ spots = [[40, -40], [60, -40]], holds = "part" }, { at = [90, 90], holds = "duck" }]
toys = [{ name = "duck", title = "Duck", shape = "sphere" }]
treats = [[-90, 90]]
powerups = [{ kind = "clone3", at = [0, -60] }]
rules = [{ when = { bark = "bell" }, do = { light = "lamp" } }]
job = [
  { say = "1", when = { lit = "lamp" }, do = [{ look = "lamp", seconds = 0.5 }, { wait = 0.5 }] },
  { say = "2", when = { who = "part", in = "pad" }, do = { hide = "part" } },
  { say = "3", when = { greet = "tortoise" }, do = { tell = "tortoise", to = "follow" } },
  { say = "4", when = { who = "tortoise", in = "pad" }, do = { tell = "tortoise", to = "stand" } },
  { say = "5", when = { who = "dogs", on = "plate", count = 4, for = 0.5 }, do = { move = "plate", by = [0, -0.3, 0] } },
  { say = "6", when = { who = "ball", in = "net" }, do = [{ start = "sails" }, { wait = 1 }] },
]`

func TestTasksAloneLeadThroughAWholeJobAndOnToTheOtherPrizes(t *testing.T) {
	w := scripted(t, errands)
	want := []job.Verb{job.Bark, job.Dig, job.Carry, job.Dig, job.Carry, job.Greet, job.Lead, job.Collect, job.Stand, job.Push}
	if got := w.work(t); !slices.Equal(got, want) {
		t.Errorf("the verbs were %v, want %v", got, want)
	}
	w.Apply(Edit{Kind: Stay})
	for ticks := 0; ticks < patience && w.Quest.TaskFor(0).Verb != job.None; ticks++ {
		w.hold(obey(w.Quest.TaskFor(0), w.rudi(), ticks), 1)
	}
	expect(t, "the level and its prizes", [2]int{w.Level.Number, w.Prizes.In(1).Count()}, [2]int{1, 3})
}

func TestTheManualsExampleCanBePlayed(t *testing.T) {
	manual, err := os.ReadFile("../docs/jobs.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindSubmatch(manual)[1]
	w := New(bookOfFiles(t, string(example)), adventure)
	w.work(t)
	t.Logf("done after %.0f s", w.LevelTime)
	w.hold(idle, 60*12)
	expect(t, "the ending", w.Ending, Cleared)
	for i, group := range w.Level.Groups {
		if look := w.Groups.Look(group.Mover, w.LevelTime); look.Cos == 1 {
			t.Errorf("group %d, %s, has not turned", i, group.Name)
		}
	}
}

const oneStep = `zones = [{ name = "goal", at = [0, 50], size = 9 }]
treats = [[30, 0], [60, 0]]
goal = 1
job = [{ say = "Go.", when = { in = "goal" }, do = [{ wait = 1 }, { look = "goal", seconds = 1 }] }]
`

func TestTheJobEndsTheLevelAfterItsFinaleAndACelebrationAndDinnerDoesNot(t *testing.T) {
	w := scripted(t, oneStep)
	events := slices.Concat(w.standAt(30, 0), w.standAt(60, 0), w.hold(idle, 400))
	expect(t, "the score, the prizes won and the level", [3]int{w.Score, signals(events, quest.PrizeWon), w.Level.Number}, [3]int{2, 1, 1})

	w.standAt(0, 50)
	expect(t, "whether the prize is in the checkpoint at once", w.Checkpoint().Prizes[0].Has(level.PrizeJob), true)
	expect(t, "celebrations during the finale", signals(w.hold(idle, 115), quest.CelebrationBegan), 0)
	events = w.hold(idle, 180)
	expect(t, "celebrations and clearings", [2]int{signals(events, quest.CelebrationBegan), count(events, LevelCleared)}, [2]int{1, 0})
	expect(t, "the clearings", count(w.hold(idle, 70), LevelCleared), 1)
	expect(t, "the level and the prizes", [2]int{w.Level.Number, w.Prizes.Total()}, [2]int{2, 2})
}

func TestDinnerIsTheJobOfALevelThatHasNone(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Level: 2, Empty: true, Rules: adventure.Rules})
	w.feed(w.Goal)
	w.hold(idle, 250)
	expect(t, "the level and the prizes", [2]int{w.Level.Number, w.Prizes.In(2).Count()}, [2]int{3, 2})
}

func TestThePlayersCanStayAndGoOnLater(t *testing.T) {
	w := scripted(t, oneStep)
	w.Apply(Edit{Kind: Travel})
	w.standAt(0, 50)
	for cleared := false; !cleared && w.Ticks < patience; {
		cleared = count(w.hold(idle, 1), LevelCleared) > 0
	}
	w.Apply(Edit{Kind: Stay})
	w.hold(idle, 300)
	w.standAt(30, 0)
	expect(t, "the level and its prizes", [2]int{w.Level.Number, w.Prizes.In(1).Count()}, [2]int{1, 2})
	w.Apply(Edit{Kind: Travel})
	w.hold(idle, 30)
	expect(t, "the level", w.Level.Number, 2)
}

func TestBeingCaughtGoesBackOnlyToTheLastStep(t *testing.T) {
	setup := adventure
	setup.Difficulty = Hard
	w := New(bookOfFiles(t, version2+`zones = [{ name = "a", at = [0, 50], size = 9 }, { name = "b", at = [0, 600], size = 9 }]
treats = [[0, 90], [0, -90], [9, -90]]
job = [{ say = "A", when = { in = "a" } }, { say = "B", when = { in = "b" } }]`), setup)
	w.hold(idle, 1)
	w.standAt(0, 50)
	w.standAt(0, 90)
	expect(t, "whether he is caught", w.waitForCatch(90), true)
	w.hold(idle, 70)
	expect(t, "his place, the step and the score", [3]any{w.rudi().Position, w.Quest.Job.Step, w.Score}, [3]any{motion.Vec{Z: 50}, 1, 1})
}

func TestAStepThatFailsBeginsAgain(t *testing.T) {
	w := scripted(t, `zones = [{ name = "gates", spots = [[0, 50], [0, 90]], size = 9 }]
job = [{ say = "Race.", when = { through = "gates" }, fail = { wait = 2 }, begin = { sound = "bell" }, retry = { back = true }, restart = [7, 7] }]`)
	w.standAt(0, 50)
	expect(t, "the progress", w.Quest.TaskFor(0).Have, 1)
	events := w.hold(idle, 200)
	expect(t, "failures and bells", [2]int{signals(events, quest.StepFailed), signals(events, quest.Sounded)}, [2]int{1, 1})
	expect(t, "his place and the progress", [2]any{w.rudi().Position, w.Quest.TaskFor(0).Have}, [2]any{motion.Vec{X: 7, Z: 7}, 0})
}

func TestAToyIsFoundOnceAndAGateOpensWithTheJobBeforeIt(t *testing.T) {
	book := bookOfFiles(t, version2+`toys = [{ title = "Duck", shape = "sphere", at = [9, 0] }]
gates = [{ at = [0, 20], to = "home" }]
job = [{ say = "Duck.", when = { did = "bark" }, do = { wait = 99 } }]`,
		version2+"number = 2", version2+"number = 'home'\ngates = [{ at = [0, 10], to = 2 }, { at = [0, 30], to = 1 }]")
	w := New(book, adventure)
	visit := func() (levels []int) {
		for range 2 {
			for from, ticks := w.Level, 0; w.Level == from && ticks < patience; ticks++ {
				w.hold(forward, 1)
			}
			levels = append(levels, w.Level.Number)
		}
		return levels
	}
	expect(t, "the toys found", signals(w.standAt(9, 0), quest.ToyFound), 1)
	w.standAt(0, 0)
	expect(t, "the way past the shut gate", [2]int(visit()), [2]int{level.Home, 1})
	expect(t, "the toys found again", signals(w.standAt(9, 0), quest.ToyFound), 0)
	w.standAt(0, 0)
	w.press(input.Bark)
	expect(t, "the way through the open one", [2]int(visit()), [2]int{level.Home, 2})
}

func TestAScriptLeavesClassicAsItWas(t *testing.T) {
	const props = "treats = [[99, 99]]\nprops = [{ name = 'wall', shape = 'box', at = [0, 20], size = 9 }]\n"
	classic := Setup{Seed: 1, Rules: rules.Rules{Set: rules.Classic}}
	with := New(bookOfFiles(t, version2+props+`job = [{ say = "Go.", when = { wait = 1 }, do = [{ hide = "wall" }, { launch = "rudi", to = [9, 9] }] }]`), classic)
	without := New(bookOfFiles(t, version2+props), classic)
	with.hold(forward, 400)
	without.hold(forward, 400)
	expect(t, "the hash", with.Hash(), without.Hash())
}

func TestTheHashCoversWhatEffectsChange(t *testing.T) {
	seen := map[uint64]string{}
	for _, effect := range []string{
		`{ sound = "pop" }`, `{ move = "a", by = [0, 9, 0] }`, `{ turn = "a", by = 9 }`, `{ stop = "a" }`, `{ hide = "a" }`, `{ light = "a" }`,
		`{ hide = "z" }`, `{ hide = "m" }`, `{ hide = "t" }`, `{ hide = "g" }`, `{ look = "a" }`, `{ wait = 9 }`,
	} {
		w := onBark(t, `props = [{ name = "a", shape = "box", at = [0, 50], spin = 9 }]
zones = [{ name = "z", size = 1 }]
mounds = [{ name = "m", at = [50, 0] }]
toys = [{ name = "t", title = "T", shape = "box", at = [70, 0] }]
gates = [{ name = "g", at = [90, 0], to = 2 }]`, effect)
		w.press(input.Bark)
		if other, same := seen[w.Hash()]; same {
			t.Errorf("%s leaves the same hash as %s", effect, other)
		}
		seen[w.Hash()] = effect
	}
}

func TestATickOfAJobAllocatesNothing(t *testing.T) {
	w := scripted(t, errands)
	w.standAt(25, 0)
	w.press(input.Bark)
	expect(t, "the allocations", testing.AllocsPerRun(100, func() {
		w.Tick(input.Commands{forward}, tick)
		w.Quest.TaskFor(0)
		w.Hash()
	}), 0)
}

func TestTheWayNeverLeadsBackToAWaypointThatWasPassedBy(t *testing.T) {
	const way = `zones = [{ name = "way", at = [0, 20], size = 6, row = { count = 4, step = [0, 20] } }]` + "\n"
	for step, want := range map[string]float64{
		`when = { wait = 99 }, how = { through = "way" }`: 80,
		`when = { through = "way" }`:                      20, // here each must be visited
	} {
		w := scripted(t, way+`job = [{ say = "Go.", `+step+` }]`)
		w.standAt(0, 60)
		w.hold(idle, 5)
		expect(t, "the mark of "+step, w.Quest.TaskFor(0).Mark.Z, want)
	}
}
