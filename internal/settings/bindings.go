package settings

import (
	"slices"

	"rudi-foodi/internal/input"
)

// Slots is how many controls of one device an action can have.
const Slots = 2

// Bindings holds one device's controls for each action. Empty slots come last.
type Bindings [Actions][Slots]input.Control

var defaultKeys = Bindings{
	Forward: {'W', input.KeyUp}, Back: {'S', input.KeyDown}, Left: {'A', input.KeyLeft}, Right: {'D', input.KeyRight},
	Jump:    {input.KeySpace},
	Zoomies: {input.KeyLeftShift, input.KeyRightShift},
	Heel:    {input.KeyLeftCtrl, input.KeyRightCtrl},
	Bark:    {'B', input.MouseLeft}, Nose: {'N', input.MouseRight},
	Shake: {'R'}, Home: {'C'},
	LookLeft: {'Q'}, LookRight: {'E'}, LookUp: {'T'}, LookDown: {'G'}, Recentre: {'F'},
	Pause: {input.KeyEscape},
}

// defaultKeysOn returns the default keys for a system, named as in runtime.GOOS. On macOS, Ctrl with an arrow or with
// Space switches the desktop or the language, so heel is on Option there.
func defaultKeysOn(system string) Bindings {
	keys := defaultKeys
	if system == "darwin" {
		keys[Heel] = [Slots]input.Control{input.KeyLeftAlt, input.KeyRightAlt}
	}
	return keys
}

var defaultPad = Bindings{
	Forward: {input.LeftStickUp, input.PadUp}, Back: {input.LeftStickDown, input.PadDown},
	Left: {input.LeftStickLeft, input.PadLeft}, Right: {input.LeftStickRight, input.PadRight},
	Jump:    {input.PadSouth},
	Zoomies: {input.PadWest, input.PadRightTrigger},
	Bark:    {input.PadEast}, Nose: {input.PadNorth},
	Heel:  {input.PadLeftTrigger},
	Shake: {input.PadLeftBumper}, Home: {input.PadRightBumper},
	LookLeft: {input.RightStickLeft}, LookRight: {input.RightStickRight},
	LookUp: {input.RightStickUp}, LookDown: {input.RightStickDown},
	Recentre: {input.PadRightClick},
	Pause:    {input.PadStart},
}

// Bindings returns the pad's bindings or the keyboard's.
func (s *Settings) Bindings(pad bool) *Bindings {
	if pad {
		return &s.Pad
	}
	return &s.Keys
}

// Bind puts control in one of action's slots, or empties the slot for input.NoControl. Other actions keep the control:
// see Conflicts. Pause is never left without one, as it is the way to the menus.
func (b *Bindings) Bind(action Action, slot int, control input.Control) {
	slots := b[action]
	slots[slot] = control
	if slots[0] == input.NoControl || slots[0] == slots[1] {
		slots = [Slots]input.Control{slots[1]}
	}
	if action != Pause || slots[0] != input.NoControl {
		b[action] = slots
	}
}

// Uses reports whether any action has the control.
func (b *Bindings) Uses(control input.Control) bool {
	return slices.ContainsFunc(b[:], func(slots [Slots]input.Control) bool { return slices.Contains(slots[:], control) })
}

// Conflicts returns the other actions of the same game that have the control in one of action's slots.
func (b *Bindings) Conflicts(action Action, slot int) []Action {
	return b.rivals(action, b[action][slot])
}

func (b *Bindings) rivals(action Action, control input.Control) []Action {
	var others []Action
	for other := range Actions {
		if control != input.NoControl && action.meets(other) && slices.Contains(b[other][:], control) {
			others = append(others, other)
		}
	}
	return others
}
