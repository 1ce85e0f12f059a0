//go:build !linux || wayland

package screensaver

// resetIdleTimer has nothing to do without an X server.
func resetIdleTimer() {}
