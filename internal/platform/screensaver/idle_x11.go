//go:build linux && !wayland

package screensaver

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// resetIdleTimer tells the X server of activity. Its own blanking, DPMS and most lockers go by that timer.
func resetIdleTimer() {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	C.XResetScreenSaver(display)
	C.XFlush(display)
}
