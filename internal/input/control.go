package input

import "strconv"

// Control is a key or a part of a pad, by its position: the key W is the one above the middle row's second letter,
// whatever is printed on it. Keys are numbered as GLFW numbers them, so a letter or digit is its capital in ASCII.
type Control uint16

// NoControl is an empty binding.
const NoControl Control = 0

// The keys that the game names in its defaults and menus.
const (
	KeySpace      Control = ' '
	KeyEscape     Control = 256
	KeyEnter      Control = 257
	KeyBackspace  Control = 259
	KeyRight      Control = 262
	KeyLeft       Control = 263
	KeyDown       Control = 264
	KeyUp         Control = 265
	KeyF1         Control = 290
	KeyF3                 = KeyF1 + 2
	KeyF11                = KeyF1 + 10
	KeyF12                = KeyF1 + 11
	KeyPad0       Control = 320
	KeyPadEnter   Control = 335
	KeyLeftShift  Control = 340
	KeyLeftCtrl   Control = 341
	KeyLeftAlt    Control = 342
	KeyRightShift Control = 344
	KeyRightCtrl  Control = 345
	KeyRightAlt   Control = 346
	lastKey       Control = 348
)

// The parts of a pad: GLFW's buttons in its order, then the triggers, then each half of each stick's axes.
const (
	PadSouth Control = lastKey + 1 + iota
	PadEast
	PadWest
	PadNorth
	PadLeftBumper
	PadRightBumper
	PadBack
	PadStart
	PadGuide
	PadLeftClick
	PadRightClick
	PadUp
	PadRight
	PadDown
	PadLeft
	PadLeftTrigger
	PadRightTrigger
	LeftStickLeft
	LeftStickRight
	LeftStickUp
	LeftStickDown
	RightStickLeft
	RightStickRight
	RightStickUp
	RightStickDown
	Controls // one more than the last control
)

var controlNames = nameControls()

func nameControls() [Controls]string {
	names := [Controls]string{
		KeySpace: "Space", 161: "World 1", 162: "World 2",
		KeyEscape: "Esc", "Enter", "Tab", "Backspace", "Insert", "Delete", "Right", "Left", "Down", "Up",
		"Page Up", "Page Down", "Home", "End",
		280: "Caps Lock", "Scroll Lock", "Num Lock", "Print Screen", "Pause",
		330: "Num .", "Num /", "Num *", "Num -", "Num +", "Num Enter", "Num =",
		KeyLeftShift: "Shift", "Ctrl", "Alt", "Super", "Right Shift", "Right Ctrl", "Right Alt", "Right Super", "Menu",
		PadSouth: "South", "East", "West", "North", "Left Bumper", "Right Bumper", "Back", "Start", "Guide",
		"Left Stick Click", "Right Stick Click", "D-pad Up", "D-pad Right", "D-pad Down", "D-pad Left",
		"Left Trigger", "Right Trigger",
		"Left Stick Left", "Left Stick Right", "Left Stick Up", "Left Stick Down",
		"Right Stick Left", "Right Stick Right", "Right Stick Up", "Right Stick Down",
	}
	for _, printed := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`" {
		names[printed] = string(printed)
	}
	const functionKeys, digits = 25, 10
	for i := range Control(functionKeys) {
		names[KeyF1+i] = "F" + strconv.Itoa(int(i)+1)
	}
	for i := range Control(digits) {
		names[KeyPad0+i] = "Num " + strconv.Itoa(int(i))
	}
	return names
}

// String returns the control's name in the settings file: for a key, what a US keyboard prints on it.
// A number that is no control has no name.
func (c Control) String() string {
	if c >= Controls {
		return ""
	}
	return controlNames[c]
}

// OnPad reports whether c is part of a pad.
func (c Control) OnPad() bool { return c >= PadSouth && c < Controls }

// Bindable reports whether c may be bound to an action. F3, F11 and F12 have fixed jobs, and Guide is the system's.
func (c Control) Bindable() bool {
	return c.String() != "" && c != KeyF3 && c != KeyF11 && c != KeyF12 && c != PadGuide
}
