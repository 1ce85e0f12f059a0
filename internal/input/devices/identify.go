package devices

import (
	"regexp"
	"slices"
	"strings"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/mapping"
)

// joystick is what the system tells of a device.
type joystick struct {
	name         string
	guid         mapping.GUID
	serial, port string // either may be empty
	motors       motors
}

// otherDevices matches the names of what systems list among the joysticks because it has axes.
var otherDevices = regexp.MustCompile(`(?i)\b(touch ?pad|track ?pad|touch ?screen|sensors?|accelerometer|gyro(scope)?|imu|` +
	`keyboard|mouse|pen|stylus|tablet|(system|consumer) control|led controller)\b`)

// isPad tells pads from sensors, touchpads and keyboards, some of which are part of a pad and share its GUID.
func isPad(name string, m *mapping.Mapping, raw mapping.Raw) bool {
	word := strings.ToLower(otherDevices.FindString(name))
	if m != nil {
		return m.Fits(raw) && strings.Contains(strings.ToLower(m.Name), word)
	}
	const fewestButtons = 2
	return word == "" && len(raw.Buttons) >= fewestButtons && (len(raw.Axes) >= 2 || len(raw.Hats) > 0)
}

// makers tells the families by a pad's USB vendor or, where that says nothing, by its name.
var makers = []struct {
	family input.Family
	vendor uint16
	words  []string
}{
	{input.PlayStation, 0x054c, []string{"playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"}},
	{input.Nintendo, 0x057e, []string{"nintendo", "switch", "joy-con"}},
}

func familyOf(guid mapping.GUID, name string) input.Family {
	name = strings.ToLower(name)
	named := func(word string) bool { return strings.Contains(name, word) }
	for _, maker := range makers {
		if guid.Product().Vendor == maker.vendor || slices.ContainsFunc(maker.words, named) {
			return maker.family
		}
	}
	return input.Xbox
}

// resemblance is how surely a pad is one that was unplugged.
type resemblance int

const (
	stranger resemblance = iota
	sameModel
	sameSerial
	samePort // and no other serial number: cheap pads all have the same one
)

func (j *joystick) resembles(lost *joystick) resemblance {
	if lost == nil || j.guid.Product() != lost.guid.Product() || j.serial != "" && lost.serial != "" && j.serial != lost.serial {
		return stranger
	}
	switch model := j.guid == lost.guid && j.name == lost.name; {
	case model && j.port != "" && j.port == lost.port:
		return samePort
	case j.serial != "" && j.serial == lost.serial: // it may have changed from a cable to Bluetooth
		return sameSerial
	case model:
		return sameModel
	}
	return stranger
}
