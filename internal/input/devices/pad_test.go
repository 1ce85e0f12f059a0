package devices

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
)

func TestEveryDefaultPadButtonDoesItsJob(t *testing.T) {
	for button, want := range map[input.Control]input.Buttons{
		input.PadSouth: input.Jump | input.Confirm, input.PadEast: input.Cancel, input.PadWest: input.Zoomies,
		input.PadLeftBumper: input.Shake, input.PadRightBumper: input.Home, input.PadStart: input.Pause,
		input.PadUp: input.Up, input.PadDown: input.Down, input.PadLeft: input.Left, input.PadRight: input.Right,
	} {
		if step := withOnePad().press(0, button); step.Commands[0].Pressed != want || step.Control != button {
			t.Errorf("%v presses %b, want %b", button, step.Commands[0].Pressed, want)
		}
	}
	if !withOnePad().press(0, input.PadRightClick).Looks[0].Recentre {
		t.Error("clicking the right stick does not recentre")
	}
}

func TestTheDeadZoneIsRoundAndHalfTiltIsHalf(t *testing.T) {
	rig := withOnePad()
	for tilt, want := range map[float64]float64{0.14: 0, 0.2: 0.07, 0.5: 0.5, 0.8: 0.8, 1: 1, 1.02: 1} {
		for angle := 0.0; angle < 2*math.Pi; angle += 0.3 {
			rig.set(0, leaning(tilt*math.Sin(angle), -tilt*math.Cos(angle)))
			c := rig.step().Commands[0]
			right, forward := float64(c.Right)/input.FullTilt, float64(c.Forward)/input.FullTilt
			if math.Hypot(right-want*math.Sin(angle), forward-want*math.Cos(angle)) > 0.01 || c.Right%10 != 0 || c.Forward%10 != 0 {
				t.Fatalf("tilt %v at %.1f gives %v, %v; want hundredths of length %v", tilt, angle, right, forward, want)
			}
		}
	}
}

func TestTheRightStickTurnsTheWayItIsPushed(t *testing.T) {
	rig, r := withOnePad(), resting
	r.sticks[1] = stick{0.6, 0.8}
	rig.set(0, r)
	if look := rig.step().Looks[0]; !near(look.Yaw, -0.6*yawRate/60) || !near(look.Pitch, 0.8*pitchRate/60) {
		t.Errorf("got %+v", look)
	}
}

func TestTriggersWorkWhereverTheyRest(t *testing.T) {
	for name, readings := range map[string][]float64{
		"at −1": {-1, -1, 1, -1}, "at 0": {0, 0, 1, 0}, "at 0 until touched": {0, 0, 1, -1, 1, -1},
	} {
		rig := newFixture()
		rig.connect(0, xboxPad, padState{triggers: [2]float64{readings[0], readings[0]}})
		for i, value := range readings {
			rig.set(0, padState{triggers: [2]float64{value, value}})
			if held := rig.step().Commands[0].Held; held == input.Heel|input.Zoomies != (value == 1) || value < 1 && held != 0 {
				t.Errorf("resting %s, reading %d holds %b", name, i, held)
			}
		}
	}
}

func TestASlantedOrTremblingStickMovesAMenuOnce(t *testing.T) {
	rig := withOnePad()
	for i, c := range []struct {
		x, y float64
		want input.Buttons
	}{{0.6, 0.7, input.Down}, {0.7, 0.6, 0}, {0.1, 0.5, 0}, {0.1, 0.6, 0}, {0, -1, input.Up}, {1, 0, input.Right}} {
		rig.set(0, leaning(c.x, c.y))
		if got := rig.step().Commands[0].Pressed; got != c.want {
			t.Errorf("reading %d presses %b, want %b", i, got, c.want)
		}
	}
}

func TestPromptsFollowTheDeviceUsedLast(t *testing.T) {
	rig := newFixture()
	rig.connect(3, sonyPad, holding(input.PadStart))
	if step := rig.step(); step.Device.Family() != input.PlayStation || step.Pressed() != 0 {
		t.Errorf("before anything is used, want the pad's prompts and no press: %+v", step)
	}
	if got := rig.press(3, input.PadSouth).Device; got.Family() != input.PlayStation || got.Label(input.PadSouth) != "Cross" {
		t.Errorf("after the pad: %+v", got)
	}
	rig.tap('W')
	rig.connect(4, xboxPad, resting)
	if got := rig.step().Device; got.Family() != input.Keyboard || got.Label(input.PadSouth) != "Cross" {
		t.Errorf("after a key, and a pad that is only plugged in: %+v", got)
	}
}

func TestFamiliesAreToldByVendorOrName(t *testing.T) {
	for _, c := range []struct {
		guid, name string
		want       input.Family
	}{
		{"030000005e0400008e02000014010000", "Xbox 360 Controller", input.Xbox},
		{"050000004c050000cc09000000810000", "Wireless Controller", input.PlayStation},
		{"030000007e0500000920000011810000", "Pro Controller", input.Nintendo},
		{"030000000d0f0000c100000011010000", "Hori Nintendo Switch Pad", input.Nintendo},
		{"", "", input.Xbox},
	} {
		if got := familyOf(guidOf(c.guid), c.name); got != c.want {
			t.Errorf("%q is of family %d, want %d", c.name, got, c.want)
		}
	}
}
