package mapping

import (
	"slices"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
)

// model is a pad as a player holds it: its state at rest, and what pushing each control does to that.
type model struct {
	rest     Raw
	controls map[input.Control]func(Raw)
}

func (m model) pushing(control input.Control) Raw {
	raw := Raw{slices.Clone(m.rest.Axes), slices.Clone(m.rest.Buttons), slices.Clone(m.rest.Hats)}
	if push, ok := m.controls[control]; ok {
		push(raw)
	}
	return raw
}

func setButton(index int) func(Raw)           { return func(r Raw) { r.Buttons[index] = true } }
func setAxis(index int, to float32) func(Raw) { return func(r Raw) { r.Axes[index] = to } }
func setHat(direction uint8) func(Raw)        { return func(r Raw) { r.Hats[0] = direction } }

var fullPad = model{
	Raw{[]float32{0, 0, -1, 0, 0, 1}, make([]bool, 12), make([]uint8, 1)},
	map[input.Control]func(Raw){
		input.PadSouth: setButton(2), input.PadEast: setButton(1), input.PadWest: setButton(3), input.PadNorth: setButton(0),
		input.PadStart: setButton(9), input.PadLeftBumper: setButton(4), input.PadRightBumper: setButton(5),
		input.PadRightClick: setButton(11), input.PadLeftTrigger: setAxis(2, 1), input.PadRightTrigger: setAxis(5, -1),
		input.PadUp: setHat(hatUp), input.PadDown: setHat(hatDown), input.PadLeft: setHat(hatLeft), input.PadRight: setHat(hatRight),
		input.LeftStickUp: setAxis(1, -1), input.LeftStickDown: setAxis(1, 1),
		input.LeftStickLeft: setAxis(0, -1), input.LeftStickRight: setAxis(0, 1),
		input.RightStickUp: setAxis(3, 1), input.RightStickDown: setAxis(3, -1),
		input.RightStickLeft: setAxis(4, -1), input.RightStickRight: setAxis(4, 1),
	},
}

var retroPad = model{rawWith(2, 6, 0), map[input.Control]func(Raw){
	input.PadSouth: setButton(1), input.PadEast: setButton(0),
	input.PadUp: setButton(2), input.PadDown: setButton(3), input.PadLeft: setButton(4), input.PadRight: setButton(5),
}}

// setUp plays the set-up to its end. For each question, hands gives the controls that are pushed, one after another.
func setUp(t *testing.T, pad model, first Raw, hands func(asked input.Control) []input.Control) (m *Mapping, seconds int) {
	t.Helper()
	s, steps := NewSetup(first), 0
	hold := func(control input.Control) {
		for range clock.StepsPerSecond / 3 {
			s.Read(pad.pushing(control))
			s.Step()
			steps++
		}
	}
	for range 1000 {
		hold(input.NoControl)
		if s.Over() {
			return s.Mapping(GUID{}, "Pad"), steps / clock.StepsPerSecond
		}
		for _, control := range hands(s.Progress().Asked) {
			hold(control)
		}
	}
	t.Fatal("the set-up does not end")
	return nil, 0
}

func obedient(asked input.Control) []input.Control { return []input.Control{asked} }

// fidgety nudges the stick while buttons are asked for, and presses the jump button again before every other answer.
func fidgety(asked input.Control) []input.Control {
	switch asked {
	case input.PadSouth:
		return []input.Control{input.LeftStickLeft, asked}
	case input.PadEast, input.PadStart:
		return []input.Control{input.LeftStickDown, input.PadSouth, asked}
	}
	return []input.Control{input.PadSouth, asked}
}

func TestEachControlOfASetUpPadDoesItsOwnJobAndNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		pad   model
		first input.Control
		hands func(input.Control) []input.Control
	}{
		"full": {fullPad, input.PadSouth, obedient}, "retro": {retroPad, input.PadEast, obedient},
		"fidgety": {fullPad, input.LeftStickUp, fidgety},
	} {
		made, _ := setUp(t, c.pad, c.pad.pushing(c.first), c.hands)
		if made == nil {
			t.Fatalf("%s: no mapping", name)
		}
		m, err := Parse(made.String())
		if err != nil {
			t.Fatal(err)
		}
		for control := range c.pad.controls {
			var want Amounts
			want.raise(control, 1)
			if got := m.Apply(c.pad.pushing(control)); got != want {
				t.Errorf("%s: %v gives %v through %v", name, control, got, m)
			}
		}
	}
}

func TestASetUpThatIsLeftAloneGivesUp(t *testing.T) {
	if m, seconds := setUp(t, fullPad, fullPad.rest, func(input.Control) []input.Control { return nil }); m != nil || seconds != 20 {
		t.Errorf("untouched: %v after %d s", m, seconds)
	}
	if m, _ := setUp(t, fullPad, fullPad.rest, func(input.Control) []input.Control { return obedient(input.PadSouth) }); m != nil {
		t.Errorf("with no way to move: %v", m)
	}
}
