// Package devices turns keys, the mouse and gamepads into one input.Step for each step of the game.
//
// A [DeviceState] holds the logic and needs no window. [Attach] feeds one from GLFW.
package devices

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/mapping"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/rules"
)

// DeviceState collects what the devices report between steps.
type DeviceState struct {
	Elsewhere [input.Seats]bool // seats played on other machines, which no pad asks for
	Rules     rules.Set         // of the game that is being played
	SetupOpen bool              // the page that sets up a pad is on the screen

	// TextEntry says that a text field is open. Only then does Ctrl+V read the clipboard.
	TextEntry bool
	meanings  [input.Controls]input.Control // what the desktop has made of the key at each position

	pads     [padSlots]*pad
	likeness [padSlots][padSlots]int // see mirror.go
	lostPads [input.Seats]*joystick  // the pad that was unplugged from each seat
	setup    *padSetup
	mappings *mapping.Database

	keys    controls
	mouse   mouse
	steps   int
	repeats [input.Seats]repeat
	device  input.Device
	onKeys  bool       // the first player used the keys after the pad that shares their seat
	away    bool       // the window lacks the focus or is minimised
	next    input.Step // what has happened once since the last step
}

// Step returns what has happened since the last call. Seated tells which seats are being played on this machine.
func (d *DeviceState) Step(s *settings.Settings, seated [input.Seats]bool) input.Step {
	d.steps++
	d.comparePresses()
	d.stepSetup()
	d.seatPads(seated)
	step := d.next
	d.next = input.Step{}

	var intents [input.Seats]intent
	d.readKeys(&step, &intents[0], &s.Keys)
	d.takePads(&step, &intents, s)

	for seat, w := range intents {
		step.Commands[seat] = w.command(d.Rules)
		step.Commands[seat].Pressed |= d.repeats[seat].again(w.held, w.pressed)
		step.Looks[seat] = w.look()
	}
	step.Pointer = d.mouse.take(&step.Looks[0])
	for seat := range step.Looks {
		applyCameraSettings(&step.Looks[seat], s)
	}
	if step.Pointer.Wheel != 0 {
		d.device.OnPad = false
	}
	step.Device = d.device
	return step
}

// takePads adds the seated pads to their seats' intents.
func (d *DeviceState) takePads(step *input.Step, intents *[input.Seats]intent, s *settings.Settings) {
	for _, p := range d.plugged() {
		if p.seat != NoSeat {
			p.applyDeadZone(s.DeadZone)
			intents[p.seat].add(&p.controls, &s.Pad, menuPad)
			if control := p.firstPressed(); control != input.NoControl {
				step.Control = control
				d.device.OnPad, d.device.Pad = true, p.family
				d.onKeys = d.onKeys && p.seat != 0
			}
		}
		p.consumePresses()
	}
}

// Away reports whether the window lacks the focus or is minimised.
func (d *DeviceState) Away() bool { return d.away }

// setAway lets go of everything when the window loses the player. Pads, which would otherwise steer a window in the
// background, are ignored until it is back.
func (d *DeviceState) setAway(away bool) {
	if away && !d.away {
		d.next.Away = true
		d.keys = controls{}
		d.mouse.release()
	}
	d.away = away
}

func applyCameraSettings(look *input.Look, s *settings.Settings) {
	look.Yaw *= s.CameraSpeed
	look.Pitch *= s.CameraSpeed
	if s.InvertX {
		look.Yaw = -look.Yaw
	}
	if s.InvertY {
		look.Pitch = -look.Pitch
	}
}
