// Package window opens the game's window and its OpenGL 4.1 context.
package window

import (
	"errors"
	"fmt"
	"io"
	"log"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/render/gpu"
)

const title = "Rudi Foodi"

// ErrNoDisplay is returned where there is no screen to open a window on.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// macOS ends a program that opens a window on any thread but the main one. Go runs tests on other threads, and those
// that draw skip themselves on ErrNoDisplay.
var (
	needsMainThread = runtime.GOOS == "darwin"
	errWrongThread  = fmt.Errorf("%w: this system allows windows only on the main thread", ErrNoDisplay)
)

// GLFW must be called from the thread that the program started on.
func init() { runtime.LockOSThread() }

// Window is a GLFW window whose context is current on the goroutine that opened it. One may be open at a time.
type Window struct {
	*glfw.Window
	Device *gpu.Device
}

// Open shows a window. Its size is in screen points, each of which is several pixels on a dense screen.
func Open(width, height int) (*Window, error) { return open(width, height, glfw.True) }

// OpenHidden returns a window that is never shown, for drawing into targets from its Device.
func OpenHidden() (*Window, error) { return open(1, 1, glfw.False) }

func open(width, height, visible int) (*Window, error) {
	if needsMainThread && !onMainThread() {
		return nil, errWrongThread
	}
	runtime.LockOSThread()
	if err := start(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.AlphaBits, 0)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.Visible, visible)
	glfw.WindowHintString(glfw.X11ClassName, "rudi-foodi")
	glfw.WindowHintString(glfw.X11InstanceName, "rudi-foodi")
	native, err := create(width, height)
	if err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("the game needs OpenGL 4.1, which this graphics driver does not offer (%w)", err)
	}
	native.MakeContextCurrent()
	device, err := gpu.NewDevice()
	if err != nil {
		glfw.Terminate()
		return nil, err
	}
	return &Window{Window: native, Device: device}, nil
}

// create returns every failure as an error. The binding panics for some, and only logs others.
func create(width, height int) (native *glfw.Window, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	if native, err = glfw.CreateWindow(width, height, title, nil, nil); native == nil && err == nil {
		err = errors.New("the system refused the window")
	}
	return native, err
}

// start initialises GLFW. With no display, Init only logs its failure, and the next call panics.
func start() (err error) {
	defer func() {
		if recover() != nil {
			err = ErrNoDisplay
		}
	}()
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	// In a macOS bundle GLFW would change directory, and relative paths on the command line would break.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	glfw.DefaultWindowHints()
	return nil
}

// Screen returns the window's own picture, in pixels, as it is now. While minimised it may have no size.
func (w *Window) Screen() gpu.Target {
	width, height := w.GetFramebufferSize()
	return gpu.Target{Width: width, Height: height}
}

// Close ends the window and frees everything that was made on its Device.
func (w *Window) Close() {
	glfw.Terminate()
	runtime.UnlockOSThread()
}
