package crash

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

const (
	programVariable = "CRASH_TEST_PROGRAM" // makes the test binary one of the programs below
	folderVariable  = "CRASH_TEST_FOLDER"  // if set, it runs as in a window
)

func fault() { _ = os.Args[1] } // the programs get no arguments

var programs = map[string]func() error{
	"sound":     func() error { fmt.Fprintln(os.Stderr, "one\npanic: only a word\ntwo"); return nil },
	"failing":   func() error { return errors.New("there is no OpenGL") },
	"main":      func() error { fault(); return nil },
	"goroutine": func() error { Go(fault); select {} },
	"group": func() error {
		var group Group
		group.Go(fault)
		group.Go(fault)
		group.Wait()
		return nil
	},
	"library": func() error {
		time.AfterFunc(copyEvery*2, fault)
		select {}
	},
}

func TestMain(m *testing.M) {
	program, folder := programs[os.Getenv(programVariable)], os.Getenv(folderVariable)
	if program == nil {
		m.Run()
		return
	}
	Main("1.2.3", func() int {
		run := program
		if folder != "" {
			SetReplaySource(replay.NewRecorder(scene.New(level.BuiltIn(), scene.Setup{Level: 3})).Recording)
			run = func() error { return InWindow(folder, program) }
		}
		if run() != nil {
			return 1
		}
		return 0
	})
}

// machine has a folder for the game, and a message box that notes what it is asked to show.
type machine struct {
	*testing.T
	home, folder string
}

func newMachine(t *testing.T) machine {
	t.Parallel()
	home := t.TempDir()
	if err := os.Symlink(must(filepath.Abs("testdata/zenity")), filepath.Join(home, "zenity")); err != nil {
		t.Fatal(err)
	}
	return machine{t, home, filepath.Join(home, "rudi-foodi")}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (m machine) run(program string, stderr io.Writer) (status int) {
	command := exec.Command(must(os.Executable()))
	command.Env = []string{"PATH=" + m.home, "HOME=" + m.home, programVariable + "=" + program, folderVariable + "=" + m.folder}
	ended, alive, err := os.Pipe() // inherited by the crash monitor and the box, which outlive the program
	if err != nil {
		m.Fatal(err)
	}
	defer ended.Close()
	command.Stderr, command.ExtraFiles = stderr, []*os.File{alive}
	_ = command.Run() // the status tells
	alive.Close()
	must(io.ReadAll(ended))
	return command.ProcessState.ExitCode()
}

// read returns a file in the home folder, or nothing if it is absent.
func (m machine) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(m.home, name))
	return string(data)
}

func (m machine) expect(what, text string, words ...string) {
	m.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			m.Errorf("%s lacks %q:\n%s", what, word, text)
		}
	}
}

func TestAPanicWithoutAWindowIsOneSentenceAndNoFileOrBox(t *testing.T) {
	for _, program := range []string{"main", "goroutine", "group"} {
		t.Run(program, func(t *testing.T) {
			m := newMachine(t)
			m.folder = ""
			var stderr bytes.Buffer
			const want = "rudi-foodi: Sorry, the game has crashed (index out of range [1] with length 1).\n"
			if status := m.run(program, &stderr); status != 1 || stderr.String() != want {
				t.Errorf("status %d, and:\n%s", status, &stderr)
			}
			m.run(program, nil)
			if files := must(os.ReadDir(m.home)); len(files) != 1 {
				t.Errorf("it left %v", files)
			}
		})
	}
}

func TestACrashInTheWindowLeavesALogAndTheReplayAndSaysWhere(t *testing.T) {
	for program, want := range map[string]int{"main": 1, "goroutine": 1, "group": 1, "library": 2} {
		t.Run(program, func(t *testing.T) {
			m := newMachine(t)
			var stderr bytes.Buffer
			if status := m.run(program, &stderr); status != want || strings.Count(stderr.String(), "\n") != 3 || m.read("box") != "" {
				t.Errorf("status %d, box %q, and:\n%s", status, m.read("box"), &stderr)
			}
			saved := filepath.Join(m.folder, crashReplay)
			m.expect("the message", stderr.String(), "crashed (index out of range", filepath.Join(m.folder, crashLog), saved)
			m.expect("the log", m.read("rudi-foodi/crash.log"), "rudi-foodi 1.2.3", "crash.fault(")
			if run, err := replay.Load(saved); err != nil || run.Level != 3 {
				t.Errorf("the replay: %v, %v", run, err)
			}
		})
	}
}

func TestWithoutATerminalACrashShowsABox(t *testing.T) {
	for _, program := range []string{"goroutine", "library"} {
		t.Run(program, func(t *testing.T) {
			m := newMachine(t)
			m.run(program, nil)
			m.expect("the box", m.read("box"), "crashed", crashLog, crashReplay)
		})
	}
}

func TestAFailureIsLoggedAndShownOnlyIfNobodyReadsStandardError(t *testing.T) {
	for name, c := range map[string]struct {
		stderr func(home string) io.Writer
		box    bool
	}{
		"nothing":    {func(string) io.Writer { return nil }, true},
		"a file":     {func(home string) io.Writer { return must(os.Create(filepath.Join(home, ".xsession-errors"))) }, true},
		"a pipe":     {func(string) io.Writer { return new(bytes.Buffer) }, false},
		"a terminal": {func(string) io.Writer { return must(os.OpenFile("/dev/ptmx", os.O_RDWR, 0)) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			if status := m.run("failing", c.stderr(m.home)); status != 1 || (m.read("box") != "") != c.box {
				t.Errorf("status %d, box %q", status, m.read("box"))
			}
			m.expect("the log", m.read("rudi-foodi/failure.log"), "rudi-foodi 1.2.3", "there is no OpenGL")
			if c.box {
				m.expect("the box", m.read("box"), "there is no OpenGL", filepath.Join(m.folder, failureLog))
			}
		})
	}
}

func TestAFolderThatCannotBeWrittenIsSaid(t *testing.T) {
	m := newMachine(t)
	m.folder = filepath.Join(m.home, "zenity", "under-a-file")
	var stderr bytes.Buffer
	m.run("main", &stderr)
	m.expect("the message", stderr.String(), "crashed", "The log could not be saved", "not a directory")
}

func TestASoundRunKeepsItsWordsAndLeavesNothing(t *testing.T) {
	m := newMachine(t)
	var stderr bytes.Buffer
	if status := m.run("sound", &stderr); status != 0 || stderr.String() != "one\npanic: only a word\ntwo\n" {
		t.Errorf("status %d, and:\n%s", status, &stderr)
	}
	if _, err := os.Stat(m.folder); err == nil {
		t.Error("it made the folder")
	}
}
