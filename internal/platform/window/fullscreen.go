package window

import (
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// EnterFullscreen covers a monitor in its present video mode, and leaves other programs able to come to the front.
func (w *Window) EnterFullscreen(monitor *glfw.Monitor, mode *glfw.VidMode) {
	// Minimising on losing the focus would put the game away at any click on another monitor. On macOS it is the only
	// way that GLFW offers to uncover other programs, as it keeps the window above even the menu bar.
	minimise := glfw.False
	if runtime.GOOS == "darwin" {
		minimise = glfw.True
	}
	w.SetAttrib(glfw.AutoIconify, minimise)
	w.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	w.clearTopmost()
}
