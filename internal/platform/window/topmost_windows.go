package window

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var setWindowPos = windows.NewLazySystemDLL("user32.dll").NewProc("SetWindowPos")

// clearTopmost undoes GLFW's making a full-screen window topmost, which would keep it in front after Alt-Tab.
// Windows hides the taskbar behind any focused window that covers its monitor.
func (w *Window) clearTopmost() {
	const notTopmost = ^uintptr(1) // HWND_NOTOPMOST, which is −2
	const noSize, noMove, noActivate = 0x01, 0x02, 0x10
	handle := uintptr(unsafe.Pointer(w.GetWin32Window()))
	_, _, _ = setWindowPos.Call(handle, notTopmost, 0, 0, 0, 0, noSize|noMove|noActivate) // at worst it stays on top
}
