package device

import "rudi-foodi/internal/input"

// How far a drag turns the camera: radians per pixel.
const dragYaw, dragPitch = 0.008, 0.006

// mouse works in the window's units, which on a dense screen are larger than the picture's pixels.
type mouse struct {
	pointer      input.Pointer
	x, y         float64
	placed       bool    // x and y are known
	density      float64 // the picture's pixels for each of the window's units
	second       bool    // the second button is held
	dragX, dragY float64 // since the last step
	scrolled     float64 // notches, of which a touchpad gives fractions
}

func (m *mouse) resize(width, height int, density float64) {
	if width != m.pointer.Width || height != m.pointer.Height {
		m.placed = false // the window moved under the pointer, which is no drag
	}
	m.pointer.Width, m.pointer.Height, m.density = width, height, density
}

func (m *mouse) move(x, y float64) {
	if m.placed && (m.pointer.Down || m.second) {
		m.dragX += x - m.x
		m.dragY += y - m.y
	}
	m.pointer.Moved = m.pointer.Moved || x != m.x || y != m.y
	m.x, m.y, m.placed = x, y, true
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
	pointer.X, pointer.Y, pointer.Wheel = m.x*m.density, m.y*m.density, int(m.scrolled)
	look.Yaw -= m.dragX * dragYaw
	look.Pitch += m.dragY * dragPitch
	m.scrolled -= float64(pointer.Wheel)
	m.dragX, m.dragY = 0, 0
	m.pointer.Moved, m.pointer.Clicked, m.pointer.Back = false, false, false
	return pointer
}
