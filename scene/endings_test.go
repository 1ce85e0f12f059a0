package scene

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

const ticksToStrike = 366

func struck(number int) *World {
	w := bare(number)
	w.Apply(Edit{Kind: Give, Item: ItemStar, Count: 1})
	w.hold(idle, ticksToStrike)
	return w
}

func TestPassingTheStarAtAnySpeedBringsTheMeteor(t *testing.T) {
	for across, want := range map[float64]Mode{6.5: ModeMeteor, 6.8: ModePlay} {
		w := bare(1)
		w.grant(powerups.Speed, 100)
		w.lay(ItemStar, across, 300)
		w.hold(forward, 60)
		expect(t, "the mode", w.Mode, want)
	}
}

func TestStrikeThrowsTheRoomWithinTheRulesRanges(t *testing.T) {
	w := struck(1)
	if n := w.Debris.Count(); n < 55*55+90 || n > 55*55+90+4*24*12+20 { // the floor and rubble; at most also the walls and a dog
		t.Fatalf("%d pieces", n)
	}
	for i, speed := range w.Debris.Velocity {
		size, outward := w.Debris.Size[i], speed.Flat().Len()
		if outward < 299.9 || outward > 1140.1 || speed.Y < 235 || speed.Y > 900 ||
			min(size.X, size.Y, size.Z) < 1 || max(size.X, size.Y, size.Z) > 4 {
			t.Fatalf("piece %d: speed %v, size %v", i, speed, size)
		}
	}
}

func TestNinetyGreyPiecesStartNearTheOriginAndLeaveSlower(t *testing.T) {
	w, grey := struck(1), 0
	for i, speed := range w.Debris.Velocity {
		if w.Debris.Color[i] != rubbleColor {
			continue
		}
		grey++
		start := w.Debris.Position[i].Sub(speed.Scale(w.Debris.LastStep))
		if speed.Flat().Len() > 1020.1 || start.Flat().Len() > 55.01 || start.Y < 1.99 || start.Y > 20.01 {
			t.Errorf("piece %d leaves %v at %v", i, start, speed)
		}
	}
	expect(t, "the grey pieces", grey, 90)
}

func TestBlastPlaysForFourSecondsThenSkipsTheLevelWithNoReward(t *testing.T) {
	w := struck(9)
	expect(t, "slow motion", w.debrisPace() < 0.2, true)
	w.hold(idle, 238)
	expect(t, "the mode", w.Mode, ModeMeteor)
	w.hold(idle, 3)
	expect(t, "the mode", w.Mode, ModePlay)
	expect(t, "level, debris and clones", [3]int{w.Level.Number, w.Debris.Count(), len(w.rudi().Pack.Clones)}, [3]int{10, 0, 0})
	expect(t, "the bonus", w.Bonus, 0)
	expect(t, "the meteor", w.Meteor, Meteor{})
}

func TestPressSkipsTheBlast(t *testing.T) {
	w := struck(1)
	w.tap(input.Jump)
	w.hold(idle, 50)
	expect(t, "the level", w.Level.Number, 2)
}

func TestMeteorOnTheLastLevelWinsAndTheDebrisFliesOnUntilTheTitle(t *testing.T) {
	w := struck(20)
	w.hold(idle, 241)
	expect(t, "the ending", w.Ending, Blasted)
	before := w.Debris.Position[0]
	w.hold(idle, 1)
	expect(t, "the debris moves", w.Debris.Position[0] != before, true)
	w.Apply(Edit{Kind: Begin, Setup: Setup{Title: true}})
	expect(t, "the debris on the title", w.Debris.Count(), 0)
}

func TestFlyAwayTurnsToTheCameraThenLeaves(t *testing.T) {
	w := bare(20)
	w.feed(30)
	w.hold(idle, 131)
	expectNear(t, "the heading", w.rudi().Heading, math.Pi/4, 0.01)
	expect(t, "the place", w.rudi().Position, motion.Vec{})
	expect(t, "the take-offs", count(w.hold(idle, 61), TookOff), 1)
	expectNear(t, "the miss after a second", w.rudi().Position.Distance(motion.Vec{X: 24, Y: 18, Z: -30}), 0, 1e-3)
	w.hold(idle, 89)
	expect(t, "the mode", w.Mode, ModeFlyAway)
	w.hold(idle, 2)
	expect(t, "the ending", w.Ending, Bored)
}

func TestHardEndsWithTheStarThrownAtTheCatcher(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Level: 20, Difficulty: Hard, Empty: true})
	w.feed(30)
	expect(t, "the mode", w.Mode, ModeBoss)
	highest := 0.0
	for range 206 {
		w.hold(idle, 1)
		highest = max(highest, w.Star.At.Y)
	}
	expectNear(t, "the arc", highest, 28+StarHeight, 0.1)
	expect(t, "the blasts at 3.45 s", count(w.hold(idle, 2), CatcherBlasted), 1)
	expect(t, "he is in pieces", w.Catcher == nil && w.Debris.Count() > 0, true)
	w.hold(idle, 180)
	expect(t, "the ending", w.Ending, Victorious)
}

func TestTitleTurnsAndBobsRudi(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Title: true})
	w.hold(forward, 60)
	expectNear(t, "the heading", w.rudi().Heading, 1.8, 1e-4)
	expectNear(t, "the height", w.rudi().Position.Y, 0.12*math.Sin(3), 1e-4)
	expect(t, "the run's ticks", w.Totals.Ticks, 0)
}

func TestSteeringThatIsStillHeldDoesNotSkipTheBlast(t *testing.T) {
	w := struck(1)
	w.hold(input.Command{Forward: input.FullTilt, Held: input.Up, Pressed: input.Up}, 200) // a held direction repeats
	expect(t, "the mode", w.Mode, ModeMeteor)
}

func TestTheStarOfATinyRoomIsNeverOnTheStart(t *testing.T) {
	book := bookOf(t, "reach = 20")
	for seed := range int64(30) {
		w := New(book, Setup{Seed: seed})
		w.hold(idle, 1)
		expect(t, "the mode", w.Mode, ModePlay)
	}
}
