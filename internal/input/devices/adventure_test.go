package devices

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/rules"
)

func TestASharedControlDoesTheJobOfTheGameBeingPlayed(t *testing.T) {
	for set, want := range map[rules.Set]input.Buttons{rules.Classic: input.Shake, rules.Adventure: input.Bark} {
		rig := newFixture()
		rig.Rules = set
		rig.settings.Keys.Bind(settings.Bark, 0, 'R')
		rig.tap('R')
		if got := rig.step().Commands[0]; got.Pressed != want || got.Held != want {
			t.Errorf("in %v: %+v", set, got)
		}
	}
}

func TestAdventuresButtonsStayHeldUntilTheyAreLetGo(t *testing.T) {
	for control, want := range map[input.Control]input.Buttons{
		input.PadSouth: input.Jump, input.PadWest: input.Zoomies, input.PadEast: input.Bark, input.PadNorth: input.Nose,
		input.KeySpace: input.Jump, input.KeyLeftShift: input.Zoomies, 'B': input.Bark, 'N': input.Nose,
		input.MouseLeft: input.Bark, input.MouseRight: input.Nose,
	} {
		rig := withOnePad()
		rig.Rules = rules.Adventure
		for i, down := range []bool{true, true, false} {
			switch {
			case control.OnMouse():
				rig.click(control, down)
			case !control.OnPad():
				rig.key(control, down)
			case down:
				rig.set(0, holding(control))
			default:
				rig.set(0, resting)
			}
			if got := rig.step().Commands[0]; got.Held.Has(want) != down || got.Pressed.Has(want) != (i == 0) {
				t.Errorf("%v, step %d: %+v", control, i, got)
			}
		}
	}
}

func TestALockedPointerTurnsTheCameraAndPointsAtNothing(t *testing.T) {
	rig := newFixture()
	rig.mouse.resize(800, 600, density{perUnit: 1, perPoint: 1})
	rig.mouse.move(10, 10)
	rig.mouse.setLocked(true, 400, 300)
	rig.step()
	rig.mouse.move(500, 300)
	rig.click(input.MouseLeft, true)
	if step := rig.step(); !near(step.Looks[0].Yaw, -100*dragYaw*lockedShare) || step.Pointer.Moved || step.Pointer.Clicked {
		t.Errorf("locked: %+v, %+v", step.Looks[0], step.Pointer)
	}
	rig.mouse.setLocked(false, 10, 10)
	rig.mouse.move(20, 10)
	if step := rig.step(); step.Looks[0].Yaw != 0 || !step.Pointer.Moved {
		t.Errorf("released: %+v, %+v", step.Looks[0], step.Pointer)
	}
}
