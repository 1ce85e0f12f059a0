//go:build linux && !wayland

package keymap

/*
#cgo LDFLAGS: -lX11
#include <X11/XKBlib.h>
#include <X11/keysym.h>
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var keyOf = map[C.KeySym]glfw.Key{
	C.XK_Escape: glfw.KeyEscape, C.XK_Return: glfw.KeyEnter, C.XK_KP_Enter: glfw.KeyKPEnter, C.XK_space: glfw.KeySpace,
	C.XK_Tab: glfw.KeyTab, C.XK_BackSpace: glfw.KeyBackspace, C.XK_Insert: glfw.KeyInsert, C.XK_Delete: glfw.KeyDelete,
	C.XK_Up: glfw.KeyUp, C.XK_Down: glfw.KeyDown, C.XK_Left: glfw.KeyLeft, C.XK_Right: glfw.KeyRight,
	C.XK_Page_Up: glfw.KeyPageUp, C.XK_Page_Down: glfw.KeyPageDown, C.XK_Home: glfw.KeyHome, C.XK_End: glfw.KeyEnd,
	C.XK_Caps_Lock: glfw.KeyCapsLock, C.XK_Pause: glfw.KeyPause, C.XK_Menu: glfw.KeyMenu,
	C.XK_Shift_L: glfw.KeyLeftShift, C.XK_Shift_R: glfw.KeyRightShift,
	C.XK_Control_L: glfw.KeyLeftControl, C.XK_Control_R: glfw.KeyRightControl,
	C.XK_Alt_L: glfw.KeyLeftAlt, C.XK_Alt_R: glfw.KeyRightAlt,
	C.XK_Super_L: glfw.KeyLeftSuper, C.XK_Super_R: glfw.KeyRightSuper,
}

// lookUp reads the key's unshifted symbol in the first layout, since these keys are the same in all of them.
func lookUp(scancode int) (glfw.Key, bool) {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	symbol := C.XkbKeycodeToKeysym(display, C.KeyCode(scancode), 0, 0)
	if symbol >= C.XK_F1 && symbol <= C.XK_F25 {
		return glfw.KeyF1 + glfw.Key(symbol-C.XK_F1), true
	}
	key, ok := keyOf[symbol]
	return key, ok
}
