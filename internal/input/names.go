package input

import (
	"strconv"

	"rudi-foodi/internal/text"
)

// worded holds the controls whose names are words. The English is also their name in the settings file.
var worded = [Controls]text.Message{
	MouseLeft: text.MarkIn("control", "Left Click"), text.MarkIn("control", "Right Click"), text.MarkIn("control", "Middle Click"),
	text.MarkIn("control", "Mouse 4"), text.MarkIn("control", "Mouse 5"),
	KeySpace: text.MarkIn("control", "Space"), 161: text.MarkIn("control", "World 1"), 162: text.MarkIn("control", "World 2"),
	KeyEscape: text.MarkIn("control", "Esc"), text.MarkIn("control", "Enter"), text.MarkIn("control", "Tab"),
	text.MarkIn("control", "Backspace"), text.MarkIn("control", "Insert"), text.MarkIn("control", "Delete"),
	text.MarkIn("control", "Right"), text.MarkIn("control", "Left"), text.MarkIn("control", "Down"), text.MarkIn("control", "Up"),
	text.MarkIn("control", "Page Up"), text.MarkIn("control", "Page Down"), text.MarkIn("control", "Home"), text.MarkIn("control", "End"),
	280: text.MarkIn("control", "Caps Lock"), text.MarkIn("control", "Scroll Lock"), text.MarkIn("control", "Num Lock"),
	text.MarkIn("control", "Print Screen"), text.MarkIn("control", "Pause"),
	330: text.MarkIn("control", "Num ."), text.MarkIn("control", "Num /"), text.MarkIn("control", "Num *"),
	text.MarkIn("control", "Num -"), text.MarkIn("control", "Num +"), text.MarkIn("control", "Num Enter"), text.MarkIn("control", "Num ="),
	KeyLeftShift: text.MarkIn("control", "Shift"), text.MarkIn("control", "Ctrl"), text.MarkIn("control", "Alt"),
	text.MarkIn("control", "Super"), text.MarkIn("control", "Right Shift"), text.MarkIn("control", "Right Ctrl"),
	text.MarkIn("control", "Right Alt"), text.MarkIn("control", "Right Super"), text.MarkIn("control", "Menu"),
	PadSouth: text.MarkIn("control", "South"), text.MarkIn("control", "East"), text.MarkIn("control", "West"),
	text.MarkIn("control", "North"), text.MarkIn("control", "Left Bumper"), text.MarkIn("control", "Right Bumper"),
	text.MarkIn("control", "Back"), text.MarkIn("control", "Start"), text.MarkIn("control", "Guide"),
	text.MarkIn("control", "Left Stick Click"), text.MarkIn("control", "Right Stick Click"),
	text.MarkIn("control", "D-pad Up"), text.MarkIn("control", "D-pad Right"),
	text.MarkIn("control", "D-pad Down"), text.MarkIn("control", "D-pad Left"),
	text.MarkIn("control", "Left Trigger"), text.MarkIn("control", "Right Trigger"),
	text.MarkIn("control", "Left Stick Left"), text.MarkIn("control", "Left Stick Right"),
	text.MarkIn("control", "Left Stick Up"), text.MarkIn("control", "Left Stick Down"),
	text.MarkIn("control", "Right Stick Left"), text.MarkIn("control", "Right Stick Right"),
	text.MarkIn("control", "Right Stick Up"), text.MarkIn("control", "Right Stick Down"),
}

var controlNames = nameControls()

func nameControls() (names [Controls]string) {
	for control, name := range worded {
		names[control] = name.Key()
	}
	for _, printed := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`" {
		names[printed] = string(printed)
	}
	const functionKeys = 25
	for i := range Control(functionKeys) {
		names[KeyF1+i] = "F" + strconv.Itoa(int(i)+1)
	}
	for i := range keyPadDigits {
		names[KeyPad0+i] = "Num " + strconv.Itoa(int(i))
	}
	return names
}

const keyPadDigits Control = 10

// String returns the control's name in the settings file: for a key, what a US keyboard prints on it.
// A number that is no control has no name.
func (c Control) String() string {
	if c >= Controls {
		return ""
	}
	return controlNames[c]
}

// label returns the control's name in the player's language.
func (c Control) label() string {
	switch {
	case c >= KeyPad0 && c < KeyPad0+keyPadDigits:
		return text.GetIn("control", "Num %d", int(c-KeyPad0))
	case c < Controls && worded[c] != text.Message{}:
		return worded[c].Get()
	}
	return c.String()
}
