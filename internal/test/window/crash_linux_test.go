package window

import (
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"rudi-foodi/internal/platform/crash"
)

// panicOnSignal gives the tests' game a fault that the real one lacks.
func panicOnSignal() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1)
	crash.Go(func() { panic(<-signals) })
}

func TestACrashLeavesALogAndAReplayThatVerifies(t *testing.T) {
	for name, fault := range map[string]syscall.Signal{"a panic": syscall.SIGUSR1, "a driver's abort": syscall.SIGABRT} {
		t.Run(name, func(t *testing.T) {
			w := newDesktop(t).startInYard()
			w.await("five seconds of play", func() bool { return w.Tick > 300 })
			w.check(w.process.Process.Signal(fault))
			w.awaitConsole(w.saved("crash.replay"))
			if strings.Contains(w.console(), "goroutine") || !strings.Contains(w.read(w.saved("crash.log")), "goroutine") {
				t.Errorf("the trace belongs in the log alone, and the console has:\n%s", w.console())
			}
			if output, err := w.gameCommand("replay", "--verify", w.saved("crash.replay")).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, output)
			}
		})
	}
}

func TestWithoutOpenGL41TheGameSaysSoAndLogsIt(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "MESA_GL_VERSION_OVERRIDE=3.3")
	game := d.gameCommand()
	output, _ := game.CombinedOutput()
	const cause = "needs OpenGL 4.1"
	if game.ProcessState.ExitCode() != 1 || strings.Count(string(output), "\n") != 1 || !strings.Contains(string(output), cause) {
		t.Errorf("%v:\n%s", game.ProcessState, output)
	}
	if log := d.read(d.saved("failure.log")); !strings.Contains(log, cause) {
		t.Errorf("the log has:\n%s", log)
	}
}

func TestTheToolsLeaveThePlayersFolderAloneEvenWhenTheyFail(t *testing.T) {
	d := newDesktop(t)
	d.check(os.RemoveAll(d.saved("")))
	d.env = append(d.env, "MESA_GL_VERSION_OVERRIDE=3.3")
	for command, want := range map[string]int{
		"run ../../../testdata/demo.toml": 0, "check absent.toml": 2, "shots ../../../testdata/demo.toml --out " + t.TempDir(): 1, "bench": 1,
	} {
		tool := d.gameCommand(strings.Fields(command)...)
		_ = tool.Run() // the status tells
		if _, err := os.Stat(d.saved("")); err == nil || tool.ProcessState.ExitCode() != want {
			t.Errorf("%s: %v; the folder: %v", command, tool.ProcessState, err)
		}
	}
}
