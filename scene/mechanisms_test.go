package scene

import (
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/powerups"
)

func TestNoSpeedPassesThroughAThinWall(t *testing.T) {
	for _, stacks := range []int{0, 30, 100, 10_000} {
		w := built(t, Easy, `props = [{ shape = "box", at = [0, 30], size = [200, 5, 0.02] }]`)
		w.grant(powerups.Speed, stacks)
		w.tap(input.Zoomies)
		w.hold(forward, 200)
		expectNear(t, "z", w.rudi().Position.Z, 28.49, 0.01)
	}
}

func TestRudiSlidesAlongAWall(t *testing.T) {
	w := built(t, Easy, `props = [{ shape = "box", at = [0, 3], size = [200, 5, 1] }]`)
	w.hold(input.Command{Forward: input.FullTilt, Right: input.FullTilt}, 300)
	expectNear(t, "z", w.rudi().Position.Z, 1, 0.01)
	expectNear(t, "the speed along it", w.rudi().Velocity.X, -6.6/1.41421, 0.01)
}

func TestRudiStepsUpLowEdgesJumpsOntoHigherOnesAndClimbsRamps(t *testing.T) {
	for _, test := range []struct {
		props  string
		press  input.Buttons
		height float64
	}{
		{`{ shape = "box", at = [0, 54], size = [20, 0.8, 100] }`, 0, 0.8},
		{`{ shape = "box", at = [0, 54], size = [20, 2.5, 100] }`, 0, 0},
		{`{ shape = "box", at = [0, 54], size = [20, 2.5, 100] }`, input.Jump, 2.5},
		{`{ shape = "box", at = [0, 54], size = [20, 4, 100] }`, input.Jump, 0},
		{`{ shape = "ramp", at = [0, 10], size = [20, 8, 10] }, { shape = "box", at = [0, 65], size = [20, 8, 100] }`, 0, 8},
	} {
		w := built(t, Easy, "props = ["+test.props+"]")
		w.tap(test.press)
		w.hold(forward, 300)
		expectNear(t, "the height on "+test.props, w.rudi().Position.Y, test.height, 1e-5)
	}
}

const lowGap = `props = [{ shape = "box", at = [0, 2.2, 20], size = [200, 5, 30] }]`

func TestOnlySmallRudiFitsALowGap(t *testing.T) {
	w := built(t, Easy, lowGap)
	w.hold(forward, 120)
	expectNear(t, "z at normal size", w.rudi().Position.Z, 3.5, 0.01)
	w.grant(powerups.Small, 1)
	w.hold(forward, 10) // long before the drawn scale has shrunk
	expect(t, "he is under it", w.rudi().Position.Z > 4, true)
}

func TestGrowingInsideALowGapNeverTrapsHim(t *testing.T) {
	for _, big := range []int{0, 1} {
		w := built(t, Easy, lowGap)
		w.grant(powerups.Small, 1)
		w.hold(forward, 180)
		w.grant(powerups.Big, big)
		w.hold(idle, 900)
		expect(t, "he is still small", w.rudi().Powers.Size == powerups.SizeSmall, big == 0)
		expect(t, "he fits", w.Terrain.Fits(w.rudi().Position, entities.DogBody(w.rudi().Height)), true)
		w.hold(forward, 240)
		expect(t, "he is out", w.rudi().Position.Z > 40, true)
		expect(t, "the size", w.rudi().Powers.Size, powerups.SizeNormal)
		expect(t, "the body's height", w.rudi().Height, entities.NormalHeight)
	}
}

func TestOnlyBigRudiBurstsACrate(t *testing.T) {
	w := built(t, Easy, `props = [{ shape = "box", at = [0, 10], size = 6, crate = true }]`)
	expect(t, "the bursts at normal size", count(w.hold(forward, 120), Burst), 0)
	w.grant(powerups.Big, 1)
	expect(t, "the bursts when big", count(w.hold(forward, 120), Burst), 1)
	expect(t, "he is through, and it is debris", w.rudi().Position.Z > 14 && w.Debris.Count() > 0, true)
}

func TestRoughGroundCapsTheMultiplierEvenInAJump(t *testing.T) {
	w := built(t, Easy, `floor = { color = "green", surface = "rough" }`)
	w.grant(powerups.Speed, 30)
	w.hold(forward, 120)
	w.hold(input.Command{Forward: input.FullTilt, Pressed: input.Jump}, 20)
	expectNear(t, "the speed", w.rudi().Speed(), 4*6.6, 1e-3)
}

func TestIceKeepsHimSliding(t *testing.T) {
	w := built(t, Easy, `floor = { color = "white", surface = "ice" }`)
	w.hold(forward, 300)
	w.hold(idle, 30)
	expectNear(t, "the speed half a second after letting go", w.rudi().Speed(), 3.6, 0.1)
}

func TestHazardPopsHimBackAndNothingIsLost(t *testing.T) {
	for _, hazard := range []string{"size = [200, 0.1, 200]", "size = [200, 1, 200], solid = false"} {
		w := built(t, Easy, `props = [{ shape = "box", at = [0, 130], surface = "hazard", `+hazard+` }]`)
		w.feed(5)
		w.grant(powerups.Speed, 30)
		for count(w.hold(forward, 1), Rescued) == 0 {
			if w.Ticks > 60 {
				t.Fatal("he crossed it")
			}
		}
		expectNear(t, "z", w.rudi().Position.Z, 22, 7)
		expect(t, "score and stacks", [2]int{w.Score, w.rudi().Powers.Stacks}, [2]int{5, 30})
	}
}

func TestBeltCarriesAndUpdraftLifts(t *testing.T) {
	w := built(t, Easy, `props = [{ shape = "box", size = [20, 0.5, 200], flow = 12 }]`)
	w.hold(idle, 61)
	expectNear(t, "z on a belt", w.rudi().Position.Z, 12, 0.3)
	w = built(t, Easy, `props = [{ shape = "box", size = [20, 90, 20], flow = [0, 10, 0], solid = false }]`)
	w.hold(idle, 120)
	expectNear(t, "y in an updraft", w.rudi().Position.Y, 18.4, 0.3)
}

func TestSpringAndGravitySetHowHighHeFlies(t *testing.T) {
	for gravity, want := range map[string]float64{"32": 25, "16": 50} {
		w := built(t, Easy, "gravity = "+gravity+"\n"+`props = [{ shape = "box", at = [0, 6], size = [6, 0.5, 6], bounce = 40 }]`)
		expect(t, "the springs", count(w.hold(forward, 45), Sprang), 1)
		highest := 0.0
		for range 180 {
			w.hold(idle, 1)
			highest = max(highest, w.rudi().Position.Y)
		}
		expectNear(t, "the height", highest, want+0.5, 0.1)
	}
}

func TestBumperThrowsHimBack(t *testing.T) {
	w := built(t, Easy, `props = [{ shape = "cylinder", at = [0, 6], size = [6, 5], bounce = 40 }]`)
	w.hold(forward, 25)
	w.hold(idle, 120)
	expect(t, "he is far back", w.rudi().Position.Z < -10, true)
}

func TestMovingPropCarriesAndPushes(t *testing.T) {
	w := built(t, Easy, "start = [0, 2, 0]\n"+`props = [{ shape = "box", size = [10, 2, 10], move = { by = [30, 8, 0], period = 4 } }]`)
	w.hold(idle, 120)
	expectNear(t, "x on it", w.rudi().Position.X, 30, 0.01)
	expectNear(t, "y on it", w.rudi().Position.Y, 10, 0.01)
	w = built(t, Easy, `props = [{ shape = "box", at = [0, -10], size = [30, 5, 2], move = { by = [0, 0, 30], period = 4 } }]`)
	w.hold(idle, 120)
	expectNear(t, "z before it", w.rudi().Position.Z, 22.5, 0.01)
}
