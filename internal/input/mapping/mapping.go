// Package mapping turns a joystick's numbered buttons and axes into the controls of a standard pad. It reads and
// writes the lines of SDL's gamecontrollerdb.txt, embeds that list, and makes a line for a pad that is not in it.
//
// GLFW can apply such lines too, but it needs the firmware's exact version, and drops a line that has a half axis or
// names one button too many.
package mapping

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rudi-foodi/internal/input"
)

// Mapping is one line of the list.
type Mapping struct {
	GUID     GUID
	Name     string
	platform string // in lower case; empty for all
	bindings []binding
}

// binding feeds one target from one source.
type binding struct {
	target
	source source
}

// target is a control by SDL's name. A stick's whole axis is two controls, which its source runs between.
type target struct {
	name               string
	negative, positive input.Control
}

var targets = append([]target{
	{"a", 0, input.PadSouth}, {"b", 0, input.PadEast}, {"x", 0, input.PadWest}, {"y", 0, input.PadNorth},
	{"back", 0, input.PadBack}, {"start", 0, input.PadStart}, {"guide", 0, input.PadGuide},
	{"leftshoulder", 0, input.PadLeftBumper}, {"rightshoulder", 0, input.PadRightBumper},
	{"lefttrigger", 0, input.PadLeftTrigger}, {"righttrigger", 0, input.PadRightTrigger},
	{"leftstick", 0, input.PadLeftClick}, {"rightstick", 0, input.PadRightClick},
	{"dpup", 0, input.PadUp}, {"dpright", 0, input.PadRight}, {"dpdown", 0, input.PadDown}, {"dpleft", 0, input.PadLeft},
}, withHalves(
	target{"leftx", input.LeftStickLeft, input.LeftStickRight}, target{"lefty", input.LeftStickUp, input.LeftStickDown},
	target{"rightx", input.RightStickLeft, input.RightStickRight}, target{"righty", input.RightStickUp, input.RightStickDown},
)...)

func withHalves(axes ...target) []target {
	var all []target
	for _, whole := range axes {
		all = append(all, whole, target{"-" + whole.name, 0, whole.negative}, target{"+" + whole.name, 0, whole.positive})
	}
	return all
}

var errNoMapping = errors.New("it is not a gamepad mapping")

// Parse reads a line. It passes over the fields that the game has no use for, such as paddles. If only a field is
// wrong, it returns the rest of the mapping along with the error.
func Parse(line string) (*Mapping, error) {
	fields := strings.Split(line, ",")
	guid, ok := ParseGUID(strings.TrimSpace(fields[0]))
	if !ok || len(fields) < 3 {
		return nil, errNoMapping
	}
	m := &Mapping{GUID: guid, Name: strings.TrimSpace(fields[1])}
	var mistake error
	for _, field := range fields[2:] {
		name, value, _ := strings.Cut(strings.ToLower(field), ":")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		if name == "platform" {
			m.platform = value
		}
		i := slices.IndexFunc(targets, func(t target) bool { return t.name == name })
		if i < 0 || value == "" {
			continue
		}
		if from, ok := parseSource(value); ok {
			m.bindings = append(m.bindings, binding{targets[i], from})
		} else {
			mistake = fmt.Errorf("%s: %.20q is no button, axis or hat", name, value)
		}
	}
	return m, mistake
}

// String returns the mapping as a line.
func (m *Mapping) String() string {
	fields := []string{m.GUID.String(), strings.ReplaceAll(m.Name, ",", " ")}
	for _, b := range m.bindings {
		fields = append(fields, b.name+":"+b.source.String())
	}
	if m.platform != "" {
		fields = append(fields, "platform:"+m.platform)
	}
	return strings.Join(fields, ",") + ","
}

// Amounts holds how far each control of a pad is pushed, from 0 to 1.
type Amounts [input.Controls - input.PadSouth]float64

// Of returns a pad control's amount.
func (a *Amounts) Of(control input.Control) float64 { return a[control-input.PadSouth] }

func (a *Amounts) raise(control input.Control, amount float64) {
	a[control-input.PadSouth] = max(a.Of(control), amount)
}

// Apply maps a joystick's state. A control whose source the joystick lacks stays at rest.
func (m *Mapping) Apply(raw Raw) Amounts {
	var amounts Amounts
	for _, b := range m.bindings {
		if !b.source.presentIn(raw) {
			continue
		}
		amount := b.source.amount(raw)
		if b.negative != input.NoControl {
			amount = 2*amount - 1
			amounts.raise(b.negative, -amount)
		}
		amounts.raise(b.positive, amount)
	}
	return amounts
}

// Fits reports whether a joystick has most of the mapping's sources. A pad's touchpad and its motion sensors have the
// pad's GUID, and do not.
func (m *Mapping) Fits(raw Raw) bool { return 2*m.missing(raw) < len(m.bindings) }

func (m *Mapping) missing(raw Raw) int {
	count := 0
	for _, b := range m.bindings {
		if !b.source.presentIn(raw) {
			count++
		}
	}
	return count
}
