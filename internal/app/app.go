// Package app is the game's real window: its one render loop, and the devices, sound and files around it.
package app

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"rudi-foodi/internal/audio"
	"rudi-foodi/internal/audio/speaker"
	"rudi-foodi/internal/input/devices"
	"rudi-foodi/internal/mylevels"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/platform/screensaver"
	"rudi-foodi/internal/platform/speech"
	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render"
	"rudi-foodi/internal/render/frame"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/text"
)

// Options are what a command may ask of the window.
type Options struct {
	Fullscreen bool       // for this once, whatever the settings say
	State      *StateFile // if set, kept up to date
	Warnings   io.Writer
	Version    string // of the program, which a host and his guests must share
}

// App is an open window. It belongs to the main goroutine.
type App struct {
	Options
	window      *window.Window
	display     *display
	devices     *devices.Devices
	store       *disk.Store
	levels      *mylevels.Watcher
	sound       *audio.Mixer
	stage       *frame.Stage
	gpuTimer    *gpu.Timer
	counts      counts
	screenSaver screensaver.Inhibitor
	voice       *speech.Voice
	interrupt   chan os.Signal // Ctrl-C closes the window like its own button, so that nothing is left unsaved

	onPad      bool     // the pointer is hidden
	screenshot bool     // the next picture is to be saved
	dropped    []string // on the window since the last step
}

// Run opens the window, calls use, and closes it again once everything is saved.
func Run(options Options, use func(*App) error) error {
	dir, noFolder := disk.Dir()
	return crash.InWindow(dir, func() error {
		return run(options, dir, func(a *App) error {
			if noFolder != nil {
				a.store.Notify(text.Get("Nothing can be saved: %v.", noFolder))
			}
			return use(a)
		})
	})
}

// heapHeadroom is a percentage. Play allocates so little that collecting sooner than Go would costs next to nothing.
const heapHeadroom = 20

func run(options Options, dir string, use func(*App) error) (err error) {
	a := &App{Options: options, interrupt: make(chan os.Signal, 1)}
	debug.SetGCPercent(heapHeadroom)
	render.Preload()
	if a.window, err = window.Open(defaultWidth, defaultHeight); err != nil {
		return err
	}
	defer a.window.Close()
	defer a.screenSaver.Release()
	a.voice = speech.NewVoice()
	defer a.voice.Close()
	if a.sound, err = speaker.Open(options.Warnings); err != nil {
		return err
	}
	a.display, a.gpuTimer = newDisplay(a.window), a.window.Device.NewTimer()
	a.openStore(dir)
	defer func() {
		// The player has been told already, and quitting is no failure.
		if err := a.store.Close(); err != nil {
			fmt.Fprintln(options.Warnings, "rudi-foodi:", err)
		}
	}()
	if options.Fullscreen {
		once := a.store.Settings()
		once.Fullscreen = true
		a.store.Memory.SetSettings(once)
	}
	a.attachLevels(dir)
	defer a.levels.Close()
	a.devices = devices.Attach(a.window.Window)
	a.attachPads()
	defer a.devices.Close()
	signal.Notify(a.interrupt, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(a.interrupt)
	return use(a)
}

func (a *App) closing() bool { return a.window.ShouldClose() || len(a.interrupt) > 0 }

// Keeper returns the player's settings and saves.
func (a *App) Keeper() save.Keeper { return warningLogger{a.store, a.Warnings} }
