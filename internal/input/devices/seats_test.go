package devices

import (
	"testing"

	"rudi-foodi/internal/input"
)

func TestOnlyUnpluggingAPadInUseIsReported(t *testing.T) {
	rig := withOnePad()
	rig.connect(1, xboxPad, resting)
	rig.unplug(1)
	if rig.step().PadsLost != [input.Seats]bool{} {
		t.Error("a spare pad is missed")
	}
	rig.set(0, leaning(0, -1))
	rig.unplug(0)
	if step := rig.step(); !step.PadsLost[0] || step.Commands[0] != (input.Command{}) {
		t.Errorf("the pad in use: %+v", step)
	}
	rig.connect(5, xboxPad, resting)
	if rig.press(5, input.PadStart).Commands[0].Pressed != input.Pause {
		t.Error("the pad does not get its seat back")
	}
	rig.tap('W')
	rig.unplug(5)
	if rig.step().PadsLost[0] {
		t.Error("the pad is missed by someone on the keys")
	}
}

func TestAFreePadIsInvitedAndJoinsWithAOrStart(t *testing.T) {
	for button, joins := range map[input.Control]bool{input.PadSouth: true, input.PadStart: true, input.PadWest: false} {
		rig := withOnePad()
		if rig.step().FreePad != input.Keyboard {
			t.Error("the only pad is invited")
		}
		rig.connect(1, sonyPad, resting)
		if got := rig.step().FreePad; got != input.PlayStation {
			t.Errorf("the invitation is for family %d", got)
		}
		got := rig.use(button, 1)
		if got.Joins != [input.Seats]bool{1: joins} || got.Pressed() != 0 || (got.FreePad == input.Keyboard) != joins {
			t.Errorf("%v gives %+v", button, got)
		}
	}
}

func TestThePressThatMakesAPlayerLeaveDoesNotJoinAgain(t *testing.T) {
	rig := withOnePad()
	rig.connect(1, xboxPad, resting)
	rig.connect(2, sonyPad, resting) // its mirror
	rig.use(input.PadSouth, 1, 2)
	rig.tapPad(2, input.PadSouth)
	if rig.press(1, input.PadSouth).Commands[1].Pressed == 0 {
		t.Fatal("the second pad has no seat")
	}
	rig.seated[1] = false
	if got := rig.settle(); got.Joins != [input.Seats]bool{} || got.FreePad == input.Keyboard {
		t.Errorf("got %+v", got)
	}
}

func TestAFreePadAsksForASeatThatNoGuestHas(t *testing.T) {
	rig := withOnePad()
	rig.Elsewhere[1] = true
	rig.connect(1, xboxPad, resting)
	if got := rig.use(input.PadStart, 1); got.Joins != [input.Seats]bool{2: true} {
		t.Errorf("Start asks for %v", got.Joins)
	}
	rig.Elsewhere[3] = true
	rig.connect(2, xboxPad, resting)
	if got := rig.use(input.PadStart, 2); got.Joins != [input.Seats]bool{} || got.FreePad != input.Keyboard {
		t.Errorf("with every seat taken: %+v", got)
	}
}

// twoPlayersUnplugged had these pads in the first two seats.
func twoPlayersUnplugged(first, second joystick) *fixture {
	rig := newFixture()
	for slot, j := range []joystick{first, second} {
		rig.connect(slot, j, resting)
		rig.use(input.PadSouth, slot)
	}
	rig.unplug(0)
	rig.unplug(1)
	return rig
}

func TestPadsThatReturnInAnotherOrderGetTheirOwnSeats(t *testing.T) {
	twin := func(serial, port string) joystick {
		j := xboxPad
		j.serial, j.port = serial, port
		return j
	}
	for name, pads := range map[string][4]joystick{ // the first and second player's, before and after
		"two models":           {xboxPad, sonyPad, xboxPad, sonyPad},
		"twins by serial":      {twin("1", "left"), twin("2", "right"), twin("1", "right"), twin("2", "left")},
		"twins by port":        {twin("", "left"), twin("", "right"), twin("", "left"), twin("", "right")},
		"twins of one serial":  {twin("0", "left"), twin("0", "right"), twin("0", "left"), twin("0", "right")},
		"twins on one adapter": {twin("1", "radio"), twin("2", "radio"), twin("1", "radio"), twin("2", "radio")},
	} {
		rig := twoPlayersUnplugged(pads[0], pads[1])
		if lost := rig.step().PadsLost; lost != [input.Seats]bool{true, true} {
			t.Errorf("%s: lost %v", name, lost)
		}
		for slot, seat := range []int{1, 0} {
			rig.connect(slot, pads[2+seat], resting)
			if got := rig.use(input.PadWest, slot).Commands; !got[seat].Pressed.Has(input.Zoomies) || got[1-seat].Pressed != 0 {
				t.Errorf("%s: player %d's pad gives %+v", name, seat+1, got)
			}
		}
	}
}

func TestANewPadTakesTheFirstSeatThatNeedsOne(t *testing.T) {
	for seat, onKeys := range []bool{false, true} {
		rig := twoPlayersUnplugged(xboxPad, xboxPad)
		if onKeys {
			rig.tap('W')
		}
		rig.connect(0, sonyPad, resting)
		if got := rig.use(input.PadWest, 0).Commands; !got[seat].Pressed.Has(input.Zoomies) {
			t.Errorf("with the first player on the keys %v, the pad gives %+v", onKeys, got)
		}
	}
}
