//go:build !windows

package window

// clearTopmost has nothing to do: an X11 window manager lowers a full-screen window that loses the focus.
func (w *Window) clearTopmost() {}
