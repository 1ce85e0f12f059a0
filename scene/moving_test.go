package scene

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/powerups"
)

func TestDistanceInTenSecondsDoesNotDependOnTheStep(t *testing.T) {
	for _, steps := range []int{30, 60, 240} {
		w := bare(1)
		for range 10 * steps {
			w.Tick(input.Commands{forward}, 1/float64(steps))
		}
		t.Logf("%d steps a second: %.2f", steps, w.rudi().Position.Z)
		expectNear(t, "the distance", w.rudi().Position.Z, 65.2, 0.652)
	}
}

func TestStickSetsTheSpeed(t *testing.T) {
	for command, want := range map[input.Command]float64{
		{Forward: 500}: 3.3, {Forward: 50}: 0, {Forward: 1000, Right: 1000}: 6.6, {Right: -1000, Yaw: 12345}: 6.6,
	} {
		w := bare(1)
		w.hold(command, 180)
		expectNear(t, "the speed", w.rudi().Speed(), want, 1e-4)
	}
}

func TestHeelMakesTheMultiplierOneWhileHeld(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Speed, 30)
	w.hold(input.Command{Forward: input.FullTilt, Held: input.Heel}, 180)
	expectNear(t, "the speed at heel", w.rudi().Speed(), 6.6, 1e-4)
	w.hold(forward, 1)
	expect(t, "the multiplier", w.Multiplier(w.rudi()), 46)
}

func TestRudiStaysInTheRoom(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Speed, 100)
	w.hold(input.Command{Forward: input.FullTilt, Right: input.FullTilt}, 180)
	expect(t, "x", w.rudi().Position.X, -720)
	expect(t, "z", w.rudi().Position.Z, 720)
}

func TestZoomiesSwitchOffForGoodAtEmptyBoost(t *testing.T) {
	w := bare(1)
	w.tap(input.Zoomies)
	events := w.hold(forward, 272+60)
	expect(t, "zooming", w.rudi().Zooming, false)
	expect(t, "the times that zoomies ended", count(events, ZoomEnded), 1)
	expectNear(t, "the boost a second later", w.rudi().Boost, 18, 0.4)
}

func TestJumpIsAsHighForEveryStep(t *testing.T) {
	for _, steps := range []int{30, 60, 240} {
		w, highest := bare(1), 0.0
		command := input.Command{Pressed: input.Jump}
		for range steps {
			w.Tick(input.Commands{command}, 1/float64(steps))
			command, highest = idle, math.Max(highest, w.rudi().Position.Y)
		}
		expectNear(t, "the jump's height", highest, 13.5*13.5/(2*32), 0.01)
		expect(t, "the height after a second", w.rudi().Position.Y, 0)
	}
}

func TestPressJustBeforeLandingStillJumps(t *testing.T) {
	for wait, want := range map[int]int{46: 1, 38: 0} { // he is in the air for 51 ticks
		w := bare(1)
		w.tap(input.Jump)
		w.hold(idle, wait)
		w.tap(input.Jump)
		expect(t, "the second jumps", count(w.hold(idle, 20), Jumped), want)
	}
}

func TestPressJustAfterALedgeStillJumps(t *testing.T) {
	for wait, want := range map[int]int{3: 1, 8: 0} {
		w := built(t, Easy, `props = [{ shape = "box", size = [20, 30, 20] }]`)
		for w.rudi().Grounded && w.Ticks < patience {
			w.hold(forward, 1)
		}
		w.hold(forward, wait)
		expect(t, "the jumps", count(w.hold(input.Command{Pressed: input.Jump}, 1), Jumped), want)
	}
}

func TestShakeOffAndSendHomeNeedASecondPressWithinTwoSeconds(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Speed, 3)
	w.grant(powerups.Clone3, 1)
	w.tap(input.Shake | input.Home)
	w.hold(idle, 125)
	w.tap(input.Shake | input.Home)
	expect(t, "stacks and clones after two slow presses", w.rudi().Powers.Stacks+len(w.rudi().Pack.Clones), 6)
	w.hold(idle, 110)
	w.tap(input.Shake)
	expect(t, "the stacks", w.rudi().Powers.Stacks, 0)
	expect(t, "the clones", len(w.rudi().Pack.Clones), 3)
	w.tap(input.Home)
	expect(t, "the clones", len(w.rudi().Pack.Clones), 0)
}

func TestRudiKeepsFacingWhereHeWasLastSteered(t *testing.T) {
	w := bare(1)
	w.hold(input.Command{Right: input.FullTilt}, 1)
	w.hold(idle, 60)
	expectNear(t, "the heading", w.rudi().Heading, -math.Pi/2, 1e-5)
}

func TestSpeedDropsToTheNewTopAtOnceWhenZoomiesEnd(t *testing.T) {
	w := bare(1)
	w.tap(input.Zoomies)
	w.hold(forward, 120)
	expectNear(t, "the speed in zoomies", w.rudi().Speed(), 17.6, 1e-4)
	w.hold(input.Command{Forward: input.FullTilt, Pressed: input.Zoomies}, 1)
	expectNear(t, "the speed a tick later", w.rudi().Speed(), 9, 1e-4)
}
