package devices

import (
	"cmp"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/input"
)

// Devices is a DeviceState that GLFW feeds. Like GLFW, it belongs to the main thread.
type Devices struct {
	DeviceState
	joysticks
	window               *glfw.Window
	unfocused, minimised bool
}

// Attach listens to a window's keys and mouse. See also AttachPads.
func Attach(window *glfw.Window) *Devices {
	d := &Devices{window: window}
	window.SetKeyCallback(d.onKey)
	window.SetCharCallback(func(_ *glfw.Window, typed rune) { d.character(typed) })
	window.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { d.mouse.move(x, y) })
	window.SetScrollCallback(func(_ *glfw.Window, _, up float64) { d.mouse.scrolled += up })
	window.SetMouseButtonCallback(d.onButton)
	window.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		d.unfocused = !focused
		d.readLayout()
	})
	window.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { d.minimised = minimised })
	d.mouse.x, d.mouse.y = window.GetCursorPos()
	d.measure()
	d.readLayout()
	return d
}

// Minimised reports whether the window is out of sight.
func (d *Devices) Minimised() bool { return d.minimised }

// Poll reads the pads and the window's size. Call it once a frame, after GLFW has delivered its events.
func (d *Devices) Poll() {
	// Not in the callbacks: X takes the focus from a new window under the pointer, and gives it back at once.
	d.setAway(d.unfocused || d.minimised)
	d.measure()
	d.pollPads()
}

func (d *Devices) measure() {
	width, height := d.window.GetFramebufferSize()
	units, _ := d.window.GetSize()
	scale, _ := d.window.GetContentScale()
	d.mouse.resize(width, height, density{perUnit: float64(width) / float64(max(1, units)), perPoint: cmp.Or(float64(scale), 1)})
}

func (d *Devices) onButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	d.click(input.MouseLeft+input.Control(button), action == glfw.Press)
}

// SetPointer locks the pointer, hides it or shows it. A window that the player has left never holds it.
func (d *Devices) SetPointer(locked, hidden bool) {
	locked = locked && !d.away
	mode := glfw.CursorNormal
	switch {
	case locked:
		mode = glfw.CursorDisabled
	case hidden:
		mode = glfw.CursorHidden
	}
	if mode != d.window.GetInputMode(glfw.CursorMode) {
		d.window.SetInputMode(glfw.CursorMode, mode)
	}
	if locked != d.mouse.locked {
		x, y := d.window.GetCursorPos()
		d.mouse.setLocked(locked, x, y)
	}
}
