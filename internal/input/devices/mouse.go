package devices

import "rudi-foodi/internal/input"

// How far a drag turns the camera: radians per screen point.
const dragYaw, dragPitch = 0.008, 0.006

// lockedShare is how much of that a locked pointer does. It has no screen's edge to stop at, and every tremor counts.
const lockedShare = 0.4

// density is the picture's pixels for each of two larger measures. On a dense screen, macOS reports the mouse in points,
// and X11 and Windows in pixels.
type density struct {
	perUnit  float64 // in which the mouse is reported
	perPoint float64
}

// mouse works in the window's units.
type mouse struct {
	pointer      input.Pointer
	x, y         float64
	placed       bool // x and y are known
	density      density
	locked       bool    // it only turns the camera, and its buttons are only controls
	second       bool    // the second button is held
	dragX, dragY float64 // points, since the last step
	scrolled     float64 // notches, of which a touchpad gives fractions
}

func (m *mouse) resize(width, height int, density density) {
	if width != m.pointer.Width || height != m.pointer.Height {
		m.placed = false // the window moved under the pointer, which is no drag
	}
	m.pointer.Width, m.pointer.Height, m.density = width, height, density
}

func (m *mouse) move(x, y float64) {
	if m.placed && (m.locked || m.pointer.Down || m.second) {
		points := m.density.perUnit / m.density.perPoint
		if m.locked {
			points *= lockedShare
		}
		m.dragX += (x - m.x) * points
		m.dragY += (y - m.y) * points
	}
	m.pointer.Moved = m.pointer.Moved || !m.locked && (x != m.x || y != m.y)
	m.x, m.y, m.placed = x, y, true
}

// setLocked takes the place where the system has put the pointer since, so that the jump there is no movement.
func (m *mouse) setLocked(locked bool, x, y float64) {
	m.locked, m.x, m.y = locked, x, y
	m.release()
}

// click takes a button going down or up. It is a control like a key, and unless the pointer is locked it also points.
func (d *DeviceState) click(button input.Control, down bool) {
	if !button.OnMouse() {
		return
	}
	d.key(button, down)
	if !d.mouse.locked && (button == input.MouseLeft || button == input.MouseRight) {
		d.mouse.button(button == input.MouseLeft, down)
	}
}

func (m *mouse) button(main, down bool) {
	if main {
		m.pointer.Down, m.pointer.Clicked = down, m.pointer.Clicked || down
	} else {
		m.second, m.pointer.Back = down, m.pointer.Back || down
	}
}

func (m *mouse) release() { m.pointer.Down, m.second = false, false }

// take returns the step's pointer and adds its drag to look.
func (m *mouse) take(look *input.Look) input.Pointer {
	pointer := m.pointer
	pointer.X, pointer.Y, pointer.Wheel = m.x*m.density.perUnit, m.y*m.density.perUnit, int(m.scrolled)
	look.Yaw -= m.dragX * dragYaw
	look.Pitch += m.dragY * dragPitch
	m.scrolled -= float64(pointer.Wheel)
	m.dragX, m.dragY = 0, 0
	m.pointer.Moved, m.pointer.Clicked, m.pointer.Back = false, false, false
	return pointer
}
