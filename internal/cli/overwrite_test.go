package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save/disk"
)

// spellings returns other paths to a file in the working folder.
func spellings(t *testing.T, name string) []string {
	t.Helper()
	absolute, err := filepath.Abs(name)
	if err := errors.Join(err, os.MkdirAll("sub", 0o755), os.Link(name, "hard-"+name)); err != nil {
		t.Fatal(err)
	}
	paths := []string{name, absolute, "./sub/../" + name, "hard-" + name}
	if os.Symlink(name, "soft-"+name) == nil && os.Symlink(".", "here-"+name) == nil { // Windows needs a privilege for them
		paths = append(paths, "soft-"+name, filepath.Join("here-"+name, name))
	}
	return paths
}

func TestNoOutputReplacesAnInput(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(
		os.WriteFile("yard.toml", []byte("version = 1\nname = 'Yard'"), 0o600),
		os.WriteFile("play.toml", []byte("level = 'yard.toml'\nsteps = [{ wait = 1 }]"), 0o600),
		os.WriteFile("watch.toml", []byte("steps = [{ watch = 'run.replay' }]"), 0o600),
	)
	if got := invoke("run", "play.toml", "--record", "run.replay"); err != nil || got.status != exitSuccess {
		t.Fatal(err, got)
	}
	for input, commands := range map[string][]string{
		"play.toml":  {"run play.toml --record"},
		"yard.toml":  {"run play.toml --record", "play --level yard.toml --state"},
		"run.replay": {"replay run.replay --state", "run watch.toml --record"},
	} {
		before, _ := os.ReadFile(input)
		for _, output := range spellings(t, input) {
			for _, command := range commands {
				got := invoke(append(strings.Fields(command), output)...)
				after, _ := os.ReadFile(input)
				if got.status != exitBadInput || !strings.Contains(got.errors, "would replace "+input) || string(after) != string(before) {
					t.Errorf("%s %s: %+v", command, output, got)
				}
			}
		}
	}
}

func TestTheStateFileCannotReplaceASaveEvenBeforeThereIsOne(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	dir, err := disk.Dir()
	if err := errors.Join(err, os.MkdirAll(dir, 0o755)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for _, args := range [][]string{
		{"play", "--state", "progress.json"},
		{"host", "--listen", "127.0.0.1:0", "--state", filepath.Join(dir, "settings.toml")},
		{"join", "127.0.0.1", "--state", "../rudi-foodi/ghosts/level-03.json"},
	} {
		if got := invoke(args...); got.status != exitBadInput || !strings.Contains(got.errors, "would replace") {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

// commandVariable makes the test below be the program, with the arguments that it holds.
const commandVariable = "CLITEST_COMMAND"

func TestARunIsRecordedWholeAlthoughItsReaderHasGone(t *testing.T) {
	if command := os.Getenv(commandVariable); command != "" {
		os.Exit(Main("test", strings.Split(command, "\n"), os.Stdout, os.Stderr))
	}
	script, record := scenarioFile(t, "empty = true\nsteps = [{ wait = 2000 }]"), filepath.Join(t.TempDir(), "run.replay")
	reader, writer, err := os.Pipe()
	if err := errors.Join(err, reader.Close()); err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	program := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	program.Env = append(os.Environ(), commandVariable+"="+strings.Join([]string{"run", script, "--trace", "hash", "--record", record}, "\n"))
	program.Stdout = writer
	outcome := program.Run()
	recording, err := replay.Load(record)
	if err != nil || recording.Ticks != 2000 || program.ProcessState.ExitCode() != exitFailed {
		t.Errorf("the program ended with %v, and loading the replay with %v", outcome, err)
	}
}

func TestShotsDoNotReplaceTheirScenarioOrItsLevel(t *testing.T) {
	for _, names := range []struct{ scenario, level, clash string }{
		{"results.json", "yard.toml", "results.json"}, {"play.toml", "dog.png", "dog.png"},
	} {
		t.Chdir(t.TempDir())
		texts := map[string]string{
			names.scenario: "level = '" + names.level + "'\nsteps = [{ shot = 'dog' }]", names.level: "version = 1\nname = 'Yard'",
		}
		for name, text := range texts {
			if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		got := invoke("shots", names.scenario, "--out", ".", "--golden", t.TempDir())
		after, _ := os.ReadFile(names.clash)
		if got.status != exitBadInput || !strings.Contains(got.errors, "would replace") || string(after) != texts[names.clash] {
			t.Errorf("%s: %+v", names.clash, got)
		}
	}
}
