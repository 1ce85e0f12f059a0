package devices

import (
	"strings"
	"unicode"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/input/devices/driver"
	"rudi-foodi/internal/input/mapping"
)

// joysticks is what is kept of GLFW's joysticks, whether they are pads or not.
type joysticks struct {
	ignored mapping.IgnoreList
	drivers driver.Finder
	opened  [padSlots]*driver.Device
}

// AttachPads listens to the pads until Close.
func (d *Devices) AttachPads(mappings *mapping.Database, ignored mapping.IgnoreList) {
	d.mappings, d.ignored = mappings, ignored
	glfw.SetJoystickCallback(func(id glfw.Joystick, event glfw.PeripheralEvent) {
		d.disconnect(int(id))
		if event == glfw.Connected {
			d.connect(int(id))
		}
	})
	for slot := range padSlots {
		d.connect(slot)
	}
}

// Close stops every pad's motors.
func (d *Devices) Close() {
	glfw.SetJoystickCallback(nil)
	for slot := range padSlots {
		d.disconnect(slot)
	}
}

// connect must be called in the order in which GLFW found the devices, which is how the driver tells twins apart.
func (d *Devices) connect(slot int) {
	id := glfw.Joystick(slot)
	name, digits := id.GetName(), id.GetGUID()
	raw, present := rawOf(id)
	if !present {
		return
	}
	guid, _ := mapping.ParseGUID(digits)
	device := d.drivers.Open(name, guid)
	d.opened[slot] = device
	if device.NoPad {
		return
	}
	// Where a number is 0, GLFW on Linux puts the name in the GUID. A line may be for either form.
	if d.mappings.Find(guid, raw) == nil {
		guid = device.GUID
	}
	if !d.ignored.Ignores(device.GUID) {
		d.plug(slot, joystick{printable(name), guid, device.Serial, device.Port, device}, raw)
	}
}

func (d *Devices) disconnect(slot int) {
	d.unplug(slot)
	if device := d.opened[slot]; device != nil {
		device.Close()
		d.opened[slot] = nil
	}
}

func (d *Devices) pollPads() {
	for slot := range d.plugged() {
		if raw, present := rawOf(glfw.Joystick(slot)); present {
			d.readPad(slot, raw)
		}
	}
}

// rawOf reads a joystick. Each of GLFW's calls polls it, and may find that it has gone.
func rawOf(id glfw.Joystick) (raw mapping.Raw, present bool) {
	raw.Axes = id.GetAxes()
	buttons, hats := id.GetButtons(), id.GetHats()
	if raw.Axes == nil || buttons == nil || hats == nil {
		return raw, false
	}
	const buttonsPerHat = 4 // GLFW lists each hat again, after the real buttons
	raw.Buttons = make([]bool, len(buttons)-buttonsPerHat*len(hats))
	for i := range raw.Buttons {
		raw.Buttons[i] = buttons[i] == glfw.Press
	}
	for _, hat := range hats {
		raw.Hats = append(raw.Hats, uint8(hat))
	}
	return raw, true
}

// printable makes a device's name, which its firmware chooses, fit for the screen and the settings file.
func printable(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, " "), func(r rune) bool {
		return r == ' ' || !unicode.IsPrint(r)
	}), " ")
}
