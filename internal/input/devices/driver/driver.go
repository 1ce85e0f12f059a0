// Package driver asks the system what GLFW does not tell of a joystick, and works its motors: through evdev on Linux
// and XInput on Windows. Elsewhere a device is anonymous and still.
package driver

import (
	"math"

	"rudi-foodi/internal/input/mapping"
)

// Finder matches GLFW's joysticks to the system's devices. Like GLFW, it belongs to the main thread.
type Finder struct {
	claimed map[string]bool // by the system's name for a device
}

// Device is one joystick.
type Device struct {
	GUID   mapping.GUID
	Serial string // empty if it tells none
	Port   string // where it is plugged in, if that is known
	NoPad  bool   // the system says that it is something else

	motors
	release func()
}

// Open returns the device that GLFW has just found. What cannot be learned of it stays empty.
func (f *Finder) Open(name string, guid mapping.GUID) *Device {
	if f.claimed == nil {
		f.claimed = map[string]bool{}
	}
	d := &Device{GUID: guid}
	id := f.find(name, d)
	f.claimed[id] = true
	d.release = func() { delete(f.claimed, id) }
	return d
}

// Close stops the motors.
func (d *Device) Close() {
	d.stop()
	d.release()
}

// magnitude turns a share into the 16 bits that both systems take.
func magnitude(share float64) uint16 { return uint16(share * math.MaxUint16) }
