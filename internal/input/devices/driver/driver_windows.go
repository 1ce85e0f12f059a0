package driver

import (
	"strconv"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	xinput         = windows.NewLazySystemDLL("xinput1_4.dll")
	xinputGetState = xinput.NewProc("XInputGetState")
	xinputSetState = xinput.NewProc("XInputSetState")
)

// find takes the lowest XInput user that is connected and not claimed, because GLFW looks for new ones in that order.
func (f *Finder) find(_ string, d *Device) string {
	if !d.GUID.IsXInput() || xinputGetState.Find() != nil || xinputSetState.Find() != nil {
		return ""
	}
	const users = 4
	for user := range uintptr(users) {
		id := strconv.Itoa(int(user))
		var state [4]uint32 // XINPUT_STATE
		if status, _, _ := xinputGetState.Call(user, uintptr(unsafe.Pointer(&state))); status == 0 && !f.claimed[id] {
			d.Port, d.user, d.found = id, user, true
			return id
		}
	}
	return ""
}

// motors run until they are told to stop, so a timer does that: the game's loop stands still while its window is dragged.
type motors struct {
	found bool
	user  uintptr

	mutex sync.Mutex
	pulse int // counts them, so that an old timer stops no new pulse
}

// Rumble runs the two motors, each from 0 to 1, for a time.
func (m *motors) Rumble(heavy, light float64, length time.Duration) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.set(heavy, light)
	pulse := m.pulse
	time.AfterFunc(length, func() {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		if m.pulse == pulse {
			m.set(0, 0)
		}
	})
}

func (m *motors) stop() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.set(0, 0)
}

func (m *motors) set(heavy, light float64) {
	m.pulse++
	if m.found {
		vibration := [2]uint16{magnitude(heavy), magnitude(light)}                 // XINPUT_VIBRATION
		_, _, _ = xinputSetState.Call(m.user, uintptr(unsafe.Pointer(&vibration))) // it fails only if the pad has gone
	}
}
