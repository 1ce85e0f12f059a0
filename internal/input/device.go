package input

import "rudi-foodi/internal/text"

// Family is a kind of device, as far as prompts tell them apart.
type Family uint8

// The families. A pad of no known make counts as an Xbox one.
const (
	Keyboard Family = iota
	Xbox
	PlayStation
	Nintendo
)

// Layout holds what the local keyboard prints on its keys. An empty name means the US one.
type Layout [lastKey + 1]string

// Device is what prompts need to know. Its zero value is a US keyboard.
type Device struct {
	OnPad  bool    // a pad was used last, not the keys or the mouse
	Pad    Family  // of the pad used last, even while the keys are in use; Keyboard before any was
	Layout *Layout // never changed once it is handed out
}

// Family returns the family of the device used last.
func (d Device) Family() Family {
	if !d.OnPad {
		return Keyboard
	}
	return max(d.Pad, Xbox)
}

// padLabels holds what each family prints on its controls, which is the same in every language.
var padLabels = [...]map[Control]string{
	Xbox: {
		PadSouth: "A", PadEast: "B", PadWest: "X", PadNorth: "Y", PadLeftBumper: "LB", PadRightBumper: "RB",
		PadLeftTrigger: "LT", PadRightTrigger: "RT", PadLeftClick: "LS", PadRightClick: "RS",
	},
	PlayStation: {
		PadLeftBumper: "L1", PadRightBumper: "R1", PadLeftTrigger: "L2", PadRightTrigger: "R2",
		PadLeftClick: "L3", PadRightClick: "R3", PadBack: "Share", PadStart: "Options",
	},
	Nintendo: {
		PadSouth: "B", PadEast: "A", PadWest: "Y", PadNorth: "X", PadLeftBumper: "L", PadRightBumper: "R",
		PadLeftTrigger: "ZL", PadRightTrigger: "ZR", PadLeftClick: "LS", PadRightClick: "RS", PadBack: "-", PadStart: "+",
	},
}

var playStationShapes = map[Control]text.Message{
	PadSouth: text.MarkIn("control", "Cross"), PadEast: text.MarkIn("control", "Circle"),
	PadWest: text.MarkIn("control", "Square"), PadNorth: text.MarkIn("control", "Triangle"),
}

// Label returns what the player's own keyboard or pad prints on a control.
func (d Device) Label(c Control) string {
	if shape, ok := playStationShapes[c]; ok && d.Pad == PlayStation {
		return shape.Get()
	}
	if label, ok := padLabels[max(d.Pad, Xbox)][c]; ok {
		return label
	}
	if d.Layout != nil && c <= lastKey && d.Layout[c] != "" {
		return d.Layout[c]
	}
	return c.label()
}
