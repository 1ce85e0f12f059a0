package devices

import (
	"math"
	"strings"
	"testing"

	"rudi-foodi/internal/input"
)

var resting = padState{triggers: [2]float64{-1, -1}}

func holding(button input.Control) padState {
	r := resting
	r.buttons[button-input.PadSouth] = true
	return r
}

func leaning(x, y float64) padState {
	r := resting
	r.sticks[0] = stick{x, y}
	return r
}

func (t *fixture) press(slot int, button input.Control) input.Step {
	t.readPad(slot, holding(button))
	t.readPad(slot, resting)
	return t.step()
}

// withOnePad has one pad, in the first seat.
func withOnePad() *fixture {
	rig := newFixture()
	rig.plug(0, input.Xbox, resting)
	rig.press(0, input.PadSouth)
	return rig
}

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
	for tilt, want := range map[float64]float64{0.14: 0, 0.2: 0.07, 0.5: 0.5, 0.8: 0.8, 1: 1, 1.2: 1} {
		for angle := 0.0; angle < 2*math.Pi; angle += 0.3 {
			rig.readPad(0, leaning(tilt*math.Sin(angle), -tilt*math.Cos(angle)))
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
	rig.readPad(0, r)
	if look := rig.step().Looks[0]; !near(look.Yaw, -0.6*yawRate/60) || !near(look.Pitch, 0.8*pitchRate/60) {
		t.Errorf("got %+v", look)
	}
}

func TestTriggersWorkWhereverTheyRest(t *testing.T) {
	for name, readings := range map[string][]float64{
		"at −1": {-1, -1, 1, -1}, "at 0": {0, 0, 1, 0}, "at 0 until touched": {0, 0, 1, -1, 1, -1},
	} {
		rig := newFixture()
		rig.plug(0, input.Xbox, padState{triggers: [2]float64{readings[0], readings[0]}})
		for i, value := range readings {
			rig.readPad(0, padState{triggers: [2]float64{value, value}})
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
		rig.readPad(0, leaning(c.x, c.y))
		if got := rig.step().Commands[0].Pressed; got != c.want {
			t.Errorf("reading %d presses %b, want %b", i, got, c.want)
		}
	}
}

func TestPromptsFollowTheDeviceUsedLast(t *testing.T) {
	rig := newFixture()
	rig.plug(3, input.PlayStation, holding(input.PadStart))
	if step := rig.step(); step.Device.Family() != input.PlayStation || step.Pressed() != 0 {
		t.Errorf("before anything is used, want the pad's prompts and no press: %+v", step)
	}
	if got := rig.press(3, input.PadSouth).Device; got.Family() != input.PlayStation || got.Label(input.PadSouth) != "Cross" {
		t.Errorf("after the pad: %+v", got)
	}
	rig.tap('W')
	rig.plug(4, input.Xbox, resting)
	if got := rig.step().Device; got.Family() != input.Keyboard || got.Label(input.PadSouth) != "Cross" {
		t.Errorf("after a key, and a pad that is only plugged in: %+v", got)
	}
}

func TestOnlyUnpluggingAPadInUseIsReported(t *testing.T) {
	rig := withOnePad()
	rig.plug(1, input.Xbox, resting)
	rig.unplug(1)
	if rig.step().PadsLost != [input.Seats]bool{} {
		t.Error("a spare pad is missed")
	}
	rig.readPad(0, leaning(0, -1))
	rig.unplug(0)
	if step := rig.step(); !step.PadsLost[0] || step.Commands[0] != (input.Command{}) {
		t.Errorf("the pad in use: %+v", step)
	}
	rig.plug(5, input.Xbox, resting)
	if rig.press(5, input.PadStart).Commands[0].Pressed != input.Pause {
		t.Error("the pad does not get its seat back")
	}
	rig.tap('W')
	rig.unplug(5)
	if rig.step().PadsLost[0] {
		t.Error("the pad is missed by someone on the keys")
	}
}

func TestAFreePadKeepsASeatOnlyWhileItIsPlayed(t *testing.T) {
	rig := withOnePad()
	rig.plug(1, input.Xbox, resting)
	if step := rig.press(1, input.PadSouth); step.Pressed() != 0 || step.Joins[1] {
		t.Errorf("a free pad acts: %+v", step)
	}
	for _, accepted := range []bool{false, true} {
		if step := rig.press(1, input.PadStart); step.Joins != [input.Seats]bool{1: true} || step.Pressed() != 0 {
			t.Fatalf("Start gives %+v", step)
		}
		rig.seated[1] = accepted
		if step := rig.press(1, input.PadWest); step.Commands[1].Pressed.Has(input.Zoomies) != accepted || step.Commands[0].Pressed != 0 {
			t.Errorf("accepted is %v, and X gives %+v", accepted, step.Commands)
		}
	}
	rig.unplug(1)
	if rig.step().PadsLost != [input.Seats]bool{1: true} {
		t.Error("the second player's pad is not missed")
	}
	rig.plug(2, input.Xbox, resting)
	if !rig.press(2, input.PadWest).Commands[1].Pressed.Has(input.Zoomies) {
		t.Error("a new pad does not take the second player's seat")
	}
}

func TestAFreePadAsksForASeatThatNoGuestHas(t *testing.T) {
	rig := withOnePad()
	rig.Elsewhere[1] = true
	rig.plug(1, input.Xbox, resting)
	if step := rig.press(1, input.PadStart); step.Joins != [input.Seats]bool{2: true} {
		t.Errorf("Start asks for %v", step.Joins)
	}
}

func TestAReturningPadPrefersTheSeatThatLostOne(t *testing.T) {
	rig := withOnePad()
	rig.seated[1] = true
	rig.plug(1, input.Xbox, resting)
	rig.press(1, input.PadSouth)
	rig.tap('W')
	rig.unplug(0)
	rig.unplug(1)
	rig.plug(0, input.Xbox, resting)
	if got := rig.press(0, input.PadWest).Commands; !got[1].Pressed.Has(input.Zoomies) {
		t.Errorf("the first player is on the keys, and the pad gives %+v", got)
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
		if got := familyOf(c.guid, c.name); got != c.want {
			t.Errorf("%q is of family %d, want %d", c.name, got, c.want)
		}
	}
}

func TestBadMappingLinesAreNamedAndTheRestKept(t *testing.T) {
	const guid = "030000005e0400008e02000014010000"
	const mapping = guid + ",Pad,a:b0,"
	for _, bad := range []string{"abc", guid, guid + ",Pad", guid + "," + strings.Repeat("n", 128) + ",a:b0", guid + ",P\x00ad,a:b0"} {
		good, err := validMappings("# Linux\n\n  " + mapping + "\r\n" + bad + "\n" + mapping)
		if good != mapping+"\n"+mapping+"\n" || err == nil || !strings.Contains(err.Error(), "line 4") {
			t.Errorf("with %q: kept %q, error %v", bad, good, err)
		}
	}
}
