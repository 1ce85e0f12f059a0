package devices

import (
	"testing"

	"rudi-foodi/internal/input"
)

func TestASetUpEndsWhenItsPageClosesOrItsPadGoes(t *testing.T) {
	for name, end := range map[string]func(*fixture){
		"page": func(rig *fixture) { rig.SetupOpen = false },
		"pad":  func(rig *fixture) { rig.unplug(1) },
	} {
		rig := withOnePad()
		rig.connect(1, unknownPad, resting)
		if step := rig.step(); step.Unmapped != "Mystery" || step.PadSetup.Running || step.FreePad != input.Keyboard {
			t.Errorf("on arrival: %+v", step)
		}
		rig.use(input.PadNorth, 1)
		if step := rig.press(0, input.PadSouth); step.PadSetup.Asked != input.PadSouth || step.Pressed() != 0 {
			t.Errorf("after a button: %+v", step)
		}
		end(rig)
		if got := rig.step().PadSetup; got.Running || got.Mapping != "" || rig.Pads() != 1 {
			t.Errorf("without its %s: %+v", name, got)
		}
	}
}

func TestOnTheOpenPageAKnownPadIsSetUpAgainButBLeaves(t *testing.T) {
	rig := withOnePad()
	rig.SetupOpen = true
	if step := rig.press(0, input.PadEast); step.PadSetup.Running || !step.Pressed().Has(input.Cancel) {
		t.Errorf("B gives %+v", step)
	}
	if step := rig.press(0, input.PadWest); !step.PadSetup.Running || step.Pressed() != 0 {
		t.Errorf("X gives %+v", step)
	}
}
