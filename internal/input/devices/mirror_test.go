package devices

import (
	"math/rand/v2"
	"testing"

	"rudi-foodi/internal/input"
)

func TestAMirrorNeverJoinsWhicheverIsFirst(t *testing.T) {
	for lag := range echoSteps + 1 {
		for _, mirror := range []joystick{sonyPad, unknownPad} {
			rig := newFixture()
			rig.connect(0, xboxPad, resting)
			rig.connect(1, mirror, resting)
			for i, button := range []input.Control{input.PadSouth, input.PadStart, input.PadSouth, input.PadStart} {
				rig.tapPad(i%2, button)
				for range lag {
					rig.step()
				}
				if got := rig.use(button, 1-i%2); got.Joins[1] || got.FreePad != input.Keyboard || rig.SetupOpen {
					t.Errorf("%s, %d steps apart, press %d: %+v", mirror.name, lag, i, got)
				}
			}
		}
	}
}

func TestASecondMirroredPadSeatsOnePlayer(t *testing.T) {
	rig := newFixture()
	for slot := range 4 {
		rig.connect(slot, xboxPad, resting)
	}
	rig.use(input.PadSouth, 0, 2)
	rig.use(input.PadSouth, 1, 3)
	rig.use(input.PadStart, 0, 2)
	if got := rig.use(input.PadStart, 1, 3); rig.seated != [input.Seats]bool{1: true} || got.Commands[1].Pressed != input.Pause {
		t.Errorf("seated %v, and the second player's Start gives %+v", rig.seated, got.Commands)
	}
}

func TestAMirrorDoesNotTakeTheDogOfAnUnpluggedPad(t *testing.T) {
	rig := withOnePad()
	rig.connect(1, sonyPad, resting)
	rig.connect(2, xboxPad, resting)
	rig.use(input.PadSouth, 0, 1)
	rig.use(input.PadSouth, 2)
	rig.unplug(2)
	rig.set(1, leaning(0, -1)) // its stick crosses the threshold long before the original's
	if got := rig.settle(); !rig.seated[1] || got.Commands[1].Pressed != 0 {
		t.Errorf("seated %v, got %+v", rig.seated, got.Commands)
	}
}

func TestTwoPlayersWhoPressTogetherOnceAreNoMirror(t *testing.T) {
	rig := withOnePad()
	rig.connect(1, xboxPad, resting)
	rig.use(input.PadSouth, 0, 1)
	if !rig.use(input.PadSouth, 1).Joins[1] {
		t.Error("the second press does not join")
	}
}

func TestAPadJoinsWhileTheFirstPlayerJumpsAllTheTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 50 {
		rig, joined := withOnePad(), false
		rig.connect(1, xboxPad, resting)
		pressAt := 60 + random.IntN(60)
		for step := range pressAt + echoSteps + 1 {
			if step%15 == 0 {
				rig.tapPad(0, input.PadSouth)
			}
			if step == pressAt {
				rig.tapPad(1, input.PadSouth)
			}
			joined = rig.step().Joins[1]
		}
		if !joined {
			t.Errorf("try %d: A at step %d does not join", try, pressAt)
		}
	}
}
