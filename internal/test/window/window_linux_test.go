package window

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"rudi-foodi/internal/app"
)

// patience is how long any one thing may take. Only a failing test waits that long.
const patience = 90 * time.Second

// lookEvery is how often a waiting test reads the state: often enough not to slow it, and seldom enough to leave the
// game its processor.
const lookEvery = 25 * time.Millisecond

// window is a running game. Everything that it does waits for the state file to say that it has happened.
type window struct {
	*desktop
	app.State // as last read

	id      string // the X server's
	dir     string
	process *exec.Cmd
	exited  chan struct{}
	pads    *os.File
}

// start runs the game, or one of its commands, and waits for its first picture.
func (d *desktop) start(args ...string) *window {
	d.Helper()
	w := &window{desktop: d, dir: d.TempDir(), exited: make(chan struct{})}
	console, err := os.Create(filepath.Join(w.dir, "console"))
	d.check(err)
	w.pads, err = os.Create(filepath.Join(w.dir, "pads"))
	d.check(err)

	w.process = d.gameCommand(append(args, "--state", filepath.Join(w.dir, "state.json"))...)
	w.process.Env = append(w.process.Env, "LD_PRELOAD="+library("virtualpad")+" "+d.preload, "VIRTUALPAD="+w.pads.Name(), "TMPDIR="+w.dir,
		"VIRTUALPAD_RUMBLE="+filepath.Join(w.dir, "rumble"))
	piped := struct{ io.Writer }{console} // through a pipe, so that Wait also waits for the crash monitor
	w.process.Stdout, w.process.Stderr = piped, piped
	d.check(w.process.Start())
	go func() {
		_ = w.process.Wait() // ProcessState has the outcome
		console.Close()
		close(w.exited)
	}()
	d.Cleanup(func() {
		_ = w.process.Process.Kill()
		<-w.exited
		w.pads.Close()
	})
	w.await("the first picture", func() bool { return w.Window.Drawn > 0 })
	w.id = d.run("xdotool", "search", "--all", "--pid", strconv.Itoa(w.process.Process.Pid), "--name", "^Rudi Foodi$")
	return w
}

func (w *window) console() string { return w.read(filepath.Join(w.dir, "console")) }

func (w *window) running() bool {
	select {
	case <-w.exited:
		return false
	default:
		return true
	}
}

// await reads the state until happened reports true.
func (w *window) await(what string, happened func() bool) {
	w.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(lookEvery) {
		running := w.running()
		data, err := os.ReadFile(filepath.Join(w.dir, "state.json"))
		if w.State = (app.State{}); err == nil {
			w.check(json.Unmarshal(data, &w.State))
		}
		if happened() {
			return
		}
		if !running || time.Now().After(deadline) {
			w.Fatalf("waited in vain for %s\nrunning: %v\nstate: %s\nconsole: %s", what, running, data, w.console())
		}
	}
}

func (w *window) awaitConsole(words string) {
	w.Helper()
	w.await(fmt.Sprintf("%q on the console", words), func() bool { return strings.Contains(w.console(), words) })
}

// awaitExit expects the game to end by itself, and well.
func (w *window) awaitExit() {
	w.Helper()
	w.await("the exit", func() bool { return !w.running() })
	if !w.process.ProcessState.Success() {
		w.Fatalf("the game ended with %v: %s", w.process.ProcessState, w.console())
	}
}

// shutDown ends the game as a computer does that is switched off.
func (w *window) shutDown() {
	w.Helper()
	w.check(w.process.Process.Signal(syscall.SIGTERM))
	w.awaitExit()
}

// pressing does something that presses one key or button, and waits until the game has acted on it.
func (w *window) pressing(what string, press func()) {
	w.Helper()
	before := w.Window.Presses
	press()
	w.await("the press of "+what, func() bool { return w.Window.Presses > before })
}

func (w *window) xdotool(args ...string) {
	w.Helper()
	w.run("xdotool", args...)
}

// key taps a key, by X's name for what the layout prints on it. It is up again before the game next looks.
func (w *window) key(name string) {
	w.Helper()
	w.pressing(name, func() { w.xdotool("key", "--delay", "0", name) })
}

// hold puts a key down. The function that it returns lets it up.
func (w *window) hold(name string) (release func()) {
	w.Helper()
	w.pressing(name, func() { w.xdotool("keydown", name) })
	return func() { w.xdotool("keyup", name) }
}

func (w *window) point(x, y int) {
	w.Helper()
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(x), strconv.Itoa(y))
}

// The mouse's buttons, as X numbers them.
const leftButton, rightButton = "1", "3"

func (w *window) click(button string) {
	w.Helper()
	w.pressing("mouse button "+button, func() { w.xdotool("click", "--delay", "0", button) })
}

// pad is one of a window's virtual pads. The head of testdata/virtualpad.c lists its commands.
type pad struct {
	*window
	number int
}

// plug connects pad 0 to 7.
func (w *window) plug(number int) pad {
	w.Helper()
	p, before := pad{w, number}, w.Window.Pads
	p.send("plug")
	w.await("the pad", func() bool { return w.Window.Pads > before })
	return p
}

func (p pad) unplug() {
	p.Helper()
	before := p.Window.Pads
	p.send("unplug")
	p.await("the pad to go", func() bool { return p.Window.Pads < before })
}

func (p pad) send(command string) {
	p.Helper()
	_, err := fmt.Fprintln(p.pads, p.number, command)
	p.check(err)
}

func (p pad) tap(button string) {
	p.Helper()
	p.pressing(button, func() { p.send("tap " + button) })
}

// lean pushes stick "l" or "r". Y is positive downwards.
func (p pad) lean(stick string, x, y float64) {
	p.Helper()
	p.send(fmt.Sprintf("axis %sx %.3f", stick, x))
	p.send(fmt.Sprintf("axis %sy %.3f", stick, y))
}
