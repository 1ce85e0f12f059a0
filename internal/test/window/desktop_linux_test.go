package window

import (
	"bufio"
	"crypto/rand"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"rudi-foodi/internal/cli"
	"rudi-foodi/internal/platform/crash"
)

// gameVariable makes the test binary be the game. So nothing is built twice, and a change to any package of the game
// makes go test run these tests again.
const gameVariable = "WINDOWTEST_BE_THE_GAME"

func TestMain(m *testing.M) {
	switch args := os.Args[1:]; {
	case os.Getenv(gameVariable) == "":
		runTests(m)
	case slices.Contains(args, endingCommand):
		if err := showEnding(args[len(args)-1]); err != nil {
			log.Fatal(err)
		}
	default:
		crash.Main("test", func() int {
			panicOnSignal()
			return cli.Main("test", args, os.Stdout, os.Stderr)
		})
	}
}

// libraries is the folder of the built testdata/*.c, which the game preloads.
var libraries string

func library(name string) string { return filepath.Join(libraries, name+".so") }

// runTests builds the libraries, once for all the tests.
func runTests(m *testing.M) {
	var err error
	if libraries, err = os.MkdirTemp("", "windowtest"); err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"virtualpad", "weakdriver", "heldwindow"} {
		if output, err := exec.Command("cc", "-shared", "-fPIC", "-o", library(name), "testdata/"+name+".c", "-ldl").CombinedOutput(); err != nil {
			log.Fatalf("cc: %v\n%s", err, output)
		}
	}
	// A test waits for half of its time, so two can share a processor. The command line is read later, and wins.
	if err := flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))); err != nil {
		log.Fatal(err)
	}
	m.Run()
	_ = os.RemoveAll(libraries) // at worst a temporary folder stays
}

// The screen is small, as the processor draws every pixel. The window shrinks to fit it.
const screenWidth, screenHeight = 360, 270

// quickSettings leave the processor time for the other tests.
const quickSettings = "quality = 'low'\nrender_scale = 0.25\nframe_cap = 20\n"

// desktop is one player's computer: an X server without a window manager, and a home folder.
type desktop struct {
	*testing.T
	home       string
	env        []string
	busAddress string // of the session bus, where nothing listens unless a test starts one
	preload    string // a further library for the game
}

// newDesktop makes the test a parallel one, as it mostly waits.
func newDesktop(t *testing.T) *desktop {
	t.Helper()
	t.Parallel()
	return secondDesktop(t)
}

// secondDesktop is another computer in the same test.
func secondDesktop(t *testing.T) *desktop {
	t.Helper()
	d := &desktop{T: t, home: filepath.Join(t.TempDir(), "Zoë")}
	d.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "LANG=C.UTF-8", "LIBGL_ALWAYS_SOFTWARE=1", "LP_NUM_THREADS=1"}
	d.busAddress = "unix:abstract=rudi-foodi-test-" + rand.Text()
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+d.busAddress)
	if cache, err := os.UserCacheDir(); err == nil {
		d.env = append(d.env, "XDG_CACHE_HOME="+cache) // Mesa keeps its compiled shaders there
	}
	d.write(d.saved("settings.toml"), quickSettings)
	d.write(filepath.Join(d.home, ".asoundrc"), "pcm.!default { type hw card absent }\n") // keep off the real speakers

	// Without repeating keys (-r), a tap stays one press however long a busy machine holds it down.
	server := d.command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r", "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	numbers, err := server.StdoutPipe()
	d.check(err)
	d.check(server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(numbers).ReadString('\n')
	d.check(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	return d
}

func (d *desktop) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// saved returns the path of one of the game's files.
func (d *desktop) saved(name string) string {
	return filepath.Join(d.home, ".config", "rudi-foodi", name)
}

func (d *desktop) write(path, text string) {
	d.Helper()
	d.check(os.MkdirAll(filepath.Dir(path), 0o755))
	d.check(os.WriteFile(path, []byte(text), 0o644))
}

func (d *desktop) read(path string) string {
	d.Helper()
	data, err := os.ReadFile(path)
	d.check(err)
	return string(data)
}

// command prepares a program that does not outlive the tests, even if they are killed.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env, command.SysProcAttr = d.env, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

// run runs a tool such as xdotool to its end, and returns what it printed.
func (d *desktop) run(name string, args ...string) string {
	d.Helper()
	output, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.Fatalf("%s %q: %v\n%s", name, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// gameCommand prepares the game with these arguments.
func (d *desktop) gameCommand(args ...string) *exec.Cmd {
	d.Helper()
	self, err := os.Executable()
	d.check(err)
	command := d.command(self, args...)
	command.Env = append([]string{gameVariable + "=1", "RUDI_FOODI_DISCOVERY=off"}, d.env...) // no multicast on a real network
	return command
}
