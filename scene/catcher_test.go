package scene

import (
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

func chased(number int, difficulty Difficulty) *World {
	return New(level.BuiltIn(), Setup{Level: number, Difficulty: difficulty, Empty: true})
}

// waitForCatch reports whether the catcher gets a dog who stands still within some seconds.
func (w *World) waitForCatch(seconds int) bool {
	for range seconds * 60 {
		if count(w.hold(idle, 1), Caught) > 0 {
			return true
		}
	}
	return false
}

func TestCatcherSpeedFollowsDifficultyAndMultiplier(t *testing.T) {
	expect(t, "the catcher on Easy", chased(1, Easy).Catcher, nil)
	for difficulty, speed := range map[Difficulty]float64{Medium: 4.2, Hard: 10.5} {
		w, start := chased(1, difficulty), motion.Vec{X: 65, Z: 65}
		expect(t, "his start", w.Catcher.Position, start)
		w.grant(powerups.Speed, 2)
		w.hold(idle, 60)
		expectNear(t, "his way in a second", w.Catcher.Position.Distance(start), 2*speed, 1e-3)
	}
}

func TestCatchRestartsTheLevelOnMediumAndTheRunOnHard(t *testing.T) {
	for difficulty, want := range map[Difficulty][3]int{Medium: {5, 0, 1}, Hard: {1, 0, 0}} {
		w := chased(5, difficulty)
		w.feed(3)
		w.grant(powerups.Speed, 1)
		expect(t, "caught", w.waitForCatch(20), true)
		w.hold(idle, 90)
		expect(t, "level, score and stacks", [3]int{w.Level.Number, w.Score, w.rudi().Powers.Stacks}, want)
	}
}

func TestCatcherCanBeJumpedOverButNotRunThrough(t *testing.T) {
	for press, want := range map[input.Buttons]int{0: 1, input.Jump: 0} {
		w := chased(1, Medium)
		w.Catcher.Position = motion.Vec{Z: 60}
		w.grant(powerups.Speed, 30)
		w.tap(press)
		w.hold(idle, 8)
		expect(t, "the catches", count(w.hold(forward, 30), Caught), want)
	}
}

func TestCatcherWalksRoundWalls(t *testing.T) {
	const pocket = `props = [{ shape = "box", at = [-30, 20], to = [[20, 20], [20, -30], [-5, -30]], size = [2, 6] },
		{ shape = "box", at = [20, 20], to = [[20, 60]], size = [2, 6] }, { shape = "box", at = [20, 20], to = [[60, 20]], size = [2, 6] }]`
	w := built(t, Hard, pocket)
	for !w.Caught() {
		w.hold(idle, 1)
		if at := w.Catcher.Position; !w.Terrain.Fits(at, entities.DogBody(entities.NormalHeight)) || w.Ticks > 60*60 {
			t.Fatalf("tick %d: he is at %v", w.Ticks, at)
		}
	}
}

func TestRudiIsSafeOutOfTheCatchersReach(t *testing.T) {
	expect(t, "caught on a tower", built(t, Hard, `props = [{ shape = "box", size = [2, 4, 2] }]`).waitForCatch(20), false)
}

func TestNetReachesJustOverThreeAcrossAndOneAndAHalfInHeight(t *testing.T) {
	for at, want := range map[motion.Vec]bool{
		{X: 3.09}: true, {X: 3.11}: false, {X: 3.09, Y: 1.49}: true, {Y: 1.51}: false, {Y: -1.51}: false,
	} {
		if got := new(entities.Catcher).Catches(new(entities.NewDog(at))); got != want {
			t.Errorf("a dog at %v is caught: %v", at, got)
		}
	}
}

func TestCatcherDoesNotStartOnADogInHisCorner(t *testing.T) {
	w := built(t, Medium, "reach = 60\nstart = [58, 58]")
	expect(t, "the catches", count(w.hold(idle, 120), Caught), 0)
}
