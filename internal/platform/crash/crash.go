// Package crash reports the program's failures to its user. A panic becomes a plain sentence and exit status 1.
// While the window is open it also leaves a log and the run's replay, and shows a message box if there is no terminal.
package crash

import (
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"rudi-foodi/internal/platform/desktop"
	"rudi-foodi/internal/replay"
)

const exitCrashed = 1

// guard is what a crash needs to know. There is one for the process, as a crash ends all of it.
type guard struct {
	latest atomic.Pointer[func() *replay.Recording]

	mutex sync.Mutex // never unlocked by a crash, so that only the first is reported and nothing else ends the process
	reporter
	stopMonitor func()
}

// process is nil where Main is not in use, as in tests. A panic is then Go's own.
var process *guard

// Main runs a program, and ends the process with the status that it returns.
func Main(version string, program func() int) {
	desktop.AttachConsole()
	reports := reporter{version: version, folder: os.Getenv(monitorVariable), noReader: !desktop.HasReader(os.Stderr)}
	if reports.folder != "" {
		runMonitor(reports)
		os.Exit(0)
	}
	process = &guard{reporter: reports, stopMonitor: func() {}}
	os.Exit(process.run(program))
}

func (g *guard) run(program func() int) int {
	defer Catch()
	status := program()
	g.mutex.Lock()
	g.stopMonitor()
	return status
}

// InWindow runs the part of a program that may have no terminal. Its error, which the caller still prints, and any
// crash from now on are logged in folder, and shown in a message box if nobody reads standard error.
// With no folder they are only printed.
func InWindow(folder string, run func() error) error {
	if process == nil || folder == "" {
		return run()
	}
	process.mutex.Lock()
	process.folder = folder
	if stop, err := startMonitor(folder, process.recording); err == nil { // the game can be played without one
		process.stopMonitor = stop
	}
	process.mutex.Unlock()
	err := run()
	if err != nil {
		process.failed(err)
	}
	return err
}

// Tell shows an error in a message box if nobody reads standard error. The caller still prints it.
func Tell(err error) {
	if process != nil && process.noReader {
		desktop.Alert(err.Error())
	}
}

// SetReplaySource says where to get the run that a crash should save. Any goroutine may call latest, which may return nil.
func SetReplaySource(latest func() *replay.Recording) {
	if process != nil {
		process.latest.Store(&latest)
	}
}

func (g *guard) recording() *replay.Recording {
	if latest := g.latest.Load(); latest != nil {
		return (*latest)()
	}
	return nil
}

// Catch reports a panic of its goroutine and ends the process. It must be deferred.
func Catch() {
	if process == nil {
		return
	}
	cause := recover()
	if cause == nil {
		return
	}
	process.mutex.Lock()
	process.stopMonitor()
	trace := fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack())
	process.crashed(fmt.Sprint(cause), trace, encode(process.recording()))
	os.Exit(exitCrashed)
}

// encode returns nil if there is no run, or if it is beyond saving. It runs every few seconds, beside the game.
func encode(run *replay.Recording) []byte {
	if run == nil {
		return nil
	}
	data, err := run.EncodeQuickly()
	if err != nil {
		return nil
	}
	return data
}

// Go is the go statement, for a goroutine whose panic is caught.
func Go(f func()) {
	go func() {
		defer Catch()
		f()
	}()
}

// Group is a sync.WaitGroup of goroutines whose panics are caught.
type Group struct{ group sync.WaitGroup }

// Go calls f in a new goroutine.
func (g *Group) Go(f func()) {
	g.group.Go(func() {
		defer Catch()
		f()
	})
}

// Wait returns when all of them have.
func (g *Group) Wait() { g.group.Wait() }
