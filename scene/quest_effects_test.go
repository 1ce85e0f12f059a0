package scene

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
)

// onBark returns a World in which a bark sets off some effects.
func onBark(t *testing.T, lines, effects string) *World {
	t.Helper()
	return scripted(t, lines+"\nrules = [{ when = { did = 'bark' }, do = ["+effects+"] }]")
}

func expectAt(t *testing.T, what string, got, want motion.Vec, tolerance float64) {
	t.Helper()
	if near := got.Distance(want) <= tolerance; !near {
		t.Errorf("%s is at %v, want %v", what, got, want)
	}
}

func TestAMovedGroupCarriesItsRiderThroughEveryOffset(t *testing.T) {
	w := onBark(t, `props = [{ name = "raft", shape = "box", size = [12, 1] }]`,
		`{ move = "raft", by = [[0, 20, 0], [100, 20, 0], [100, 5, 90]], seconds = 6 }`)
	w.press(input.Bark)
	highest := 0.0
	for range 330 {
		w.hold(idle, 1)
		highest = max(highest, w.rudi().Position.Y)
	}
	expectNear(t, "his highest", highest, 23, 3)
	expectAt(t, "he", w.rudi().Position, motion.Vec{X: 100, Y: 6, Z: 90}, 0.1)
}

func TestAGateThatTurnsOrGoesLetsHimThrough(t *testing.T) {
	const gate = `props = [{ name = "gate", at = [-10, 20], parts = [{ shape = "box", at = [10, 0], size = [20, 9, 1] }] }]`
	for effect, passes := range map[string]bool{`{ light = "gate" }`: false, `{ turn = "gate", by = -90 }`: true, `{ hide = "gate" }`: true} {
		w := onBark(t, gate, effect)
		w.press(input.Bark)
		w.hold(forward, 180)
		expect(t, effect+": whether he passes", w.rudi().Position.Z > 25, passes)
	}
}

func TestSailsWaitThenTurnAboutTheirHinge(t *testing.T) {
	const sails = `props = [{ name = "sails", shape = "box", at = [0, 9, 30], spin = 90, hinge = "z", stopped = true }]`
	tip := func(w *World) motion.Vec {
		look := w.Groups.Look(1, w.LevelTime)
		return look.Place(motion.Vec{X: 5, Y: 9, Z: 30})
	}
	w := onBark(t, sails, `{ start = "sails" }`)
	w.hold(idle, 100)
	expectAt(t, "the tip at rest", tip(w), motion.Vec{X: 5, Y: 9, Z: 30}, 0.001)
	w.press(input.Bark)
	w.hold(idle, 31) // half a second goes in gathering speed
	expectAt(t, "the tip after a quarter turn", tip(w), motion.Vec{Y: 14, Z: 30}, 0.01)
}

func TestWhatIsLaunchedLandsWhereItIsAimed(t *testing.T) {
	w := onBark(t, `props = [{ name = "target", shape = "box", at = [90, 20, 40], size = 3 }, { name = "lamp", shape = "box", at = [0, -50] }]
things = [{ name = "shot", shape = "sphere", size = 2, absent = true }]
job = [{ say = "Fire.", when = { hit = "target", who = "shot" } }]`, `{ launch = "shot", from = [-20, 0], to = "target" }`)
	w.press(input.Bark)
	w.hold(idle, 100)
	expect(t, "whether the shot hit", w.Quest.Job.Done, true)

	for _, start := range []float64{0, 80} {
		w = onBark(t, `props = [{ name = "roof", shape = "box", at = [120, 0], size = [8, 12] }]`, `{ launch = "rudi", to = "roof" }`)
		w.rudi().PutAt(motion.Vec{Y: start})
		w.hold(input.Command{Pressed: input.Bark}, 1)
		for i := 0; i < patience && (i == 0 || !w.rudi().Grounded); i++ {
			w.hold(forward, 1)
		}
		expectAt(t, "he", w.rudi().Position, motion.Vec{X: 120, Y: 12}, 2)
	}
}

func TestGivenTreatsLieWhereHeCanGetThem(t *testing.T) {
	w := onBark(t, `floor = { color = "red", surface = "hazard" }
props = [{ shape = "box", size = [9, 1] }, { shape = "box", at = [50, 0], size = [12, 5] }]`, `{ give = "treats", count = 20, at = [50, 0] }`)
	w.press(input.Bark)
	expect(t, "the treats", w.Treats.Count(), 20)
	for _, treat := range w.Treats.Items {
		expectAt(t, "a treat", treat.At, motion.Vec{X: 50, Y: 5 + TreatHeight}, 8.5)
	}
}

func TestDogsStandStillDuringAShot(t *testing.T) {
	w := onBark(t, "", `{ look = [0, 50], seconds = 3 }, { say = "There.", who = "rudi" }`)
	w.press(input.Bark)
	w.hold(forward, 110)
	expect(t, "his place, the line and whether it shows", [3]any{w.rudi().Position, w.Level.Lines[w.Quest.Line.Text], w.Quest.Line.Covers(w.LevelTime)},
		[3]any{motion.Vec{}, "There.", true})
	w.hold(forward, 60)
	expect(t, "whether he moves after it", w.rudi().Position.Z > 5, true)
}

func TestATunnelIsDugAndThenEntered(t *testing.T) {
	w := scripted(t, `mounds = [{ at = [0, 3], tunnel = [200, 9], treats = 3 }]
goal = 9`)
	expect(t, "the digs", signals(w.press(input.Nose), quest.Dug), 1)
	expect(t, "the treats", w.Treats.Count()+w.Score, 3)
	w.press(input.Nose)
	expectAt(t, "he", w.rudi().Position, motion.Vec{X: 200, Z: 9}, 0)
}

func TestListedPickupsAreAllThereIsAndOnlySizesReturn(t *testing.T) {
	book := bookOfFiles(t, version2+`treats = [[0, 0], [90, 0], [99, 0]]
goal = 3
powerups = [{ kind = "small", at = [0, 2] }, { kind = "speed", at = [2, 0] }, { kind = "big", at = [50, 0], absent = true }]`)
	for _, set := range []rules.Set{rules.Classic, rules.Adventure} {
		w := New(book, Setup{Rules: rules.Rules{Set: set}})
		w.hold(idle, 1)
		w.standAt(0, -50)
		expect(t, "treats, power-ups and the star", [3]any{w.Treats.Count(), w.PowerUps.Count(), w.Star.Present}, [3]any{2, 0, false})
		w.hold(idle, 60*sizeReturns+5)
		expect(t, "treats and power-ups later", [2]int{w.Treats.Count(), w.PowerUps.Count()}, [2]int{2, 1})
		at, _ := w.PowerUps.Nearest(motion.Vec{})
		expect(t, "the kind", w.PowerUps.Items[w.PowerUps.Along(at, at, 1)[0]].Tag, powerups.Small)
	}
}

func TestTheMeteorBlastsTheLevelAsItNowIs(t *testing.T) {
	pieces := func(effects string) (count int, highest float64) {
		w := onBark(t, `props = [{ name = "box", shape = "box", at = [0, 50] }]
mounds = [{ name = "heap", at = [50, 0] }]`, effects)
		w.press(input.Bark)
		w.explodeRoom()
		return w.Debris.Count(), w.centerOf(&w.Level.Parts[0]).Y
	}
	whole, height := pieces(`{ move = "box", by = [0, 70, 0], seconds = 0 }`)
	less, _ := pieces(`{ hide = ["box", "heap"] }`)
	expect(t, "the pieces of what was hidden", whole-less, 2)
	expect(t, "the height of the piece that was moved", height, 70.5)
}

func TestABallThatHasGrownComesBackToItsNewHomeAsLargeAsItWas(t *testing.T) {
	w := scripted(t, `props = [{ shape = "box", at = [90, 0], size = [9, 1], surface = "hazard", solid = false }]
things = [{ name = "snow", shape = "sphere", size = 4, at = [0, 6], grows = 2 }]
job = [{ say = "Roll.", when = { who = "snow", near = [0, 62], within = 2 }, do = [{ home = "snow", at = [-40, 0] }, { put = "snow", at = [90, 0] }, { wait = 9 }] }]`)
	w.work(t)
	w.hold(idle, 120)
	snow := &w.Things.List[0]
	expectNear(t, "its size", snow.Scale, 1.5, 0.02)
	expectAt(t, "it", snow.Base(), motion.Vec{X: -40}, 0.1)
}

func TestALevelCanKeepTheCatcherAwayInAdventureAlone(t *testing.T) {
	for set, comes := range map[rules.Set]bool{rules.Classic: true, rules.Adventure: false} {
		w := New(bookOfFiles(t, version2+"catcher = false"), Setup{Difficulty: Hard, Rules: rules.Rules{Set: set}})
		expect(t, "whether he comes in "+set.String(), w.Catcher != nil, comes)
	}
}

func TestAZoneFramesADogOnlyWhileItIsThere(t *testing.T) {
	w := scripted(t, `zones = [{ size = 50, camera = { distance = 20 } }, { name = "wide", size = 50, camera = { distance = 40 }, absent = true }]
rules = [{ when = { wait = 1 }, do = { show = "wide" } }]`)
	expect(t, "the distance before", w.Quest.FramingAt(w.rudi().Position).Distance, 20)
	w.hold(idle, 90)
	expect(t, "the distance after", w.Quest.FramingAt(w.rudi().Position).Distance, 40)
}

func TestARivalWaitsForADogWhoFallsBehind(t *testing.T) {
	w := scripted(t, `creatures = [{ shape = "box", size = 2, at = [9, 0], mind = "race" }]
minds.race = { does = "walk", speed = 30, route = [9, 600], waits = 40 }`)
	w.hold(idle, 240)
	expectNear(t, "its lead on a dog who stands", w.creatures.All[0].Position.Z, 46, 6)
	w.hold(forward, 300)
	expectNear(t, "its lead on a dog who trots", w.creatures.All[0].Position.Z-w.rudi().Position.Z, 44, 8)
}

func TestAVolleyThrowsEachThingInTurn(t *testing.T) {
	const shot = `{ launch = "shot", from = [0, 40], to = [0, 90] }, { wait = 0.1 }, `
	w := onBark(t, `things = [{ name = "shot", shape = "sphere", absent = true, row = { count = 3, step = [0, 0] } }]`, shot+shot+shot)
	w.press(input.Bark)
	expect(t, "the things in flight", w.Things.Moving(), 3)
}
