package app

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/ui/canvas"
)

// The window's size at the start, in screen points, and at its smallest, in the system's own units.
const (
	defaultWidth, defaultHeight = 1280, 720
	minWidth, minHeight         = 320, 240
)

// display keeps the window as the settings want it.
type display struct {
	window   *window.Window
	windowed image.Rectangle // where it goes back to from full screen
	interval int             // of the buffer swaps; −1 until it is set
	refresh  int             // the monitor's frames a second, or 0 if it does not say
	stale    bool            // the system wants the picture drawn again
}

func newDisplay(w *window.Window) *display {
	d := &display{window: w, interval: -1}
	w.SetRefreshCallback(func(*glfw.Window) { d.stale = true })
	w.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { d.stale = true })
	w.SetPosCallback(func(*glfw.Window, int, int) { d.findRefresh() })
	w.SetIcon([]image.Image{canvas.Emblem(16), canvas.Emblem(32), canvas.Emblem(48), canvas.Emblem(128)})
	w.SetSizeLimits(minWidth, minHeight, glfw.DontCare, glfw.DontCare)
	if monitor := d.monitor(); monitor != nil {
		x, y, width, height := monitor.GetWorkarea()
		if area := image.Rect(x, y, x+width, y+height); !d.bounds().In(area) {
			d.place(fit(d.bounds().Size(), area))
		}
	}
	return d
}

// fit centres a size in an area, shrunk if need be to leave room for the window's frame.
func fit(size image.Point, area image.Rectangle) image.Rectangle {
	const share = 0.9
	scale := min(1, share*float64(area.Dx())/float64(size.X), share*float64(area.Dy())/float64(size.Y))
	size = image.Pt(max(minWidth, int(float64(size.X)*scale)), max(minHeight, int(float64(size.Y)*scale)))
	return image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
}

func (d *display) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(d.window.GetSize())}.Add(image.Pt(d.window.GetPos()))
}

func (d *display) place(at image.Rectangle) {
	d.window.SetMonitor(nil, at.Min.X, at.Min.Y, at.Dx(), at.Dy(), glfw.DontCare)
}

// monitor returns the one that shows most of the window, or nil if there is none.
func (d *display) monitor() *glfw.Monitor {
	monitors := glfw.GetMonitors()
	if len(monitors) == 0 {
		return nil
	}
	screens := make([]image.Rectangle, len(monitors))
	for i, monitor := range monitors {
		if mode := monitor.GetVideoMode(); mode != nil {
			screens[i] = image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))
		}
	}
	return monitors[mostOf(d.bounds(), screens)]
}

func (d *display) findRefresh() {
	if monitor := d.monitor(); monitor != nil {
		if mode := monitor.GetVideoMode(); mode != nil {
			d.refresh = mode.RefreshRate
		}
	}
}

// mostOf returns the index of the screen that holds most of bounds, or 0 if none holds any.
func mostOf(bounds image.Rectangle, screens []image.Rectangle) int {
	best, most := 0, 0
	for i, screen := range screens {
		if shared := screen.Intersect(bounds); shared.Dx()*shared.Dy() > most {
			best, most = i, shared.Dx()*shared.Dy()
		}
	}
	return best
}

func (d *display) fullscreen() bool { return d.window.GetMonitor() != nil }

func (d *display) apply(s *settings.Settings) {
	if s.Fullscreen != d.fullscreen() {
		d.setFullscreen(s.Fullscreen)
	}
	interval := 0
	if s.VSync {
		interval = 1
	}
	if interval != d.interval {
		glfw.SwapInterval(interval)
		d.findRefresh()
	}
	d.interval = interval
}

// setFullscreen keeps the monitor's own video mode, so that nothing else on the desktop moves.
func (d *display) setFullscreen(on bool) {
	d.interval = -1 // some drivers forget it
	if !on {
		d.place(d.windowed)
		return
	}
	if monitor := d.monitor(); monitor != nil {
		if mode := monitor.GetVideoMode(); mode != nil {
			d.windowed = d.bounds()
			d.window.EnterFullscreen(monitor, mode)
		}
	}
}
