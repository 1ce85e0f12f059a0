package input

// Control is a key, a mouse button or a part of a pad, by its position: the key W is the one above the middle row's second letter,
// whatever is printed on it. Keys are numbered as GLFW numbers them, so a letter or digit is its capital in ASCII.
type Control uint16

// NoControl is an empty binding.
const NoControl Control = 0

// The mouse's buttons, in GLFW's order. They take numbers that no key has, and are bound along with the keys.
const (
	MouseLeft Control = 1 + iota
	MouseRight
	MouseMiddle
	Mouse4
	Mouse5
)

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

// OnMouse reports whether c is a mouse button.
func (c Control) OnMouse() bool { return c >= MouseLeft && c <= Mouse5 }

// OnPad reports whether c is part of a pad.
func (c Control) OnPad() bool { return c >= PadSouth && c < Controls }

// Bindable reports whether c may be bound to an action. F3, F11 and F12 have fixed jobs, and Guide is the system's.
func (c Control) Bindable() bool {
	return c.String() != "" && c != KeyF3 && c != KeyF11 && c != KeyF12 && c != PadGuide
}
