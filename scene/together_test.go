package scene

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

func (w *World) seatSecond(at motion.Vec) *Player {
	w.Apply(Edit{Kind: Join, Seat: 1})
	w.Player(1).PutAt(at)
	return w.Player(1)
}

func TestCatcherGoesAfterTheNearestButNetsAnyDogWhoRunsThroughHim(t *testing.T) {
	w := chased(1, Medium)
	w.Catcher.Position = motion.Vec{Z: 10}
	runner := w.seatSecond(motion.Vec{X: -30, Z: 10})
	w.Apply(Edit{Kind: Give, Seat: 1, Item: Item(powerups.Speed), Count: 400})
	runner.Velocity = motion.Vec{X: 3600} // 60 a tick: from 30 on one side of him to 30 on the other
	w.Tick(input.Commands{1: {Right: -input.FullTilt}}, tick)
	expect(t, "he went for the first dog", w.Catcher.Position.Z < 10 && w.Catcher.Position.X == 0, true)
	expect(t, "caught", w.Caught(), true)
}

func TestEveryDogStopsWhenOneFindsTheStar(t *testing.T) {
	w := bare(1)
	second := w.seatSecond(motion.Vec{X: 50})
	w.lay(ItemStar, 0, 0)
	w.Tick(input.Commands{1: {Forward: input.FullTilt, Pressed: input.Jump | input.Zoomies}}, tick)
	expect(t, "the mode", w.Mode, ModeMeteor)
	expect(t, "the other's speed", second.Velocity, motion.Vec{})
	expect(t, "the other zooms", second.Zooming, false)
}

func TestRunIsCoOpOnlyIfAnotherDogPlaysInALevel(t *testing.T) {
	w := bare(20)
	w.feed(30)
	w.seatSecond(motion.Vec{})
	expect(t, "co-op after a join in the ending", w.Totals.CoOp, false)

	w = struck(1)
	w.seatSecond(motion.Vec{})
	w.hold(idle, 250)
	expect(t, "co-op in the level after a join in the blast", w.Checkpoint().Totals.CoOp, true)
}

func TestGuestHearsWhatConcernsTheWholeRunFromAfarAndAmidACrowd(t *testing.T) {
	w, feed := bare(1), Feed{Seat: 1}
	guest := w.seatSecond(motion.Vec{X: 600})
	mirror := NewMirror(w.Book(), 1)
	heard := func(kind EventKind) int {
		w.hold(idle, 1)
		if news := feed.News(w); news != nil {
			if err := mirror.Hear(news); err != nil {
				t.Fatal(err)
			}
		}
		mirror.Tick(idle, tick)
		return count(mirror.World.Events, kind)
	}
	heard(LevelBegan)
	w.Apply(Edit{Kind: Join, Seat: 2})
	w.grant(powerups.Clone1, 1)
	expect(t, "the joins heard from afar", heard(Joined), 1)
	expect(t, "the clones heard from afar", count(mirror.World.Events, Cloned), 0)

	guest.PutAt(motion.Vec{})
	w.grant(powerups.Clone3, 100)
	w.feed(w.Goal)
	expect(t, "the goals heard amid 300 new clones", heard(LevelCleared), 1)
}

func TestNobodyJoinsInsideAHazardousZone(t *testing.T) {
	w := built(t, Easy, `props = [{ shape = "box", at = [-7, 0], size = [10, 0.2, 30], surface = "hazard", solid = false }]`)
	w.Apply(Edit{Kind: Join, Seat: 1})
	expect(t, "the rescues", count(w.hold(idle, 60), Rescued), 0)
}
