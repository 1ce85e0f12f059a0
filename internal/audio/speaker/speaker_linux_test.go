package speaker

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"rudi-foodi/internal/audio"
	"rudi-foodi/internal/audio/audiotest"
	"rudi-foodi/scene"
)

const folderVariable = "SPEAKER_TEST_FOLDER"

// inOwnProcess runs the test again, since a process opens its device once, and returns its standard error.
// ALSA there knows only the given configuration. One thread runs Go code, so that a busy machine
// slows the stand-in device along with the mixer and cannot starve it.
func inOwnProcess(t *testing.T, folder, alsa string) string {
	t.Helper()
	config := filepath.Join(folder, "alsa.conf")
	if err := os.WriteFile(config, []byte(alsa), 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=2m", "-test.v")
	child.Env = append(os.Environ(), folderVariable+"="+folder, "ALSA_CONFIG_PATH="+config, "GOMAXPROCS=1")
	var stderr strings.Builder
	child.Stderr = &stderr
	out, err := child.Output()
	t.Logf("%s", out)
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return stderr.String()
}

func TestWithNoDeviceTheGameGoesOnAfterOneLine(t *testing.T) {
	if os.Getenv(folderVariable) == "" {
		if stderr := inOwnProcess(t, t.TempDir(), ""); strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "no sound device") {
			t.Errorf("standard error has:\n%s", stderr)
		}
		return
	}
	warned, warnings := io.Pipe()
	mixer, err := Open(io.MultiWriter(os.Stderr, warnings))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := bufio.NewReader(warned).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	for range 100_000 { // nothing takes these away, and still no step waits
		mixer.Step([]scene.Event{{Kind: scene.Ate}}, audio.State{Tune: audio.TitleTune, Music: 1, Effects: 1})
	}
}

func TestTheDeviceGetsEachCueOnTimeWithoutClipsOrClicks(t *testing.T) {
	if folder := os.Getenv(folderVariable); folder != "" {
		checkCapture(t, capture(t, filepath.Join(folder, "fifo")))
		return
	}
	folder := t.TempDir()
	fifo := filepath.Join(folder, "fifo")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	alsa := fmt.Sprintf("pcm.default { type file; slave.pcm { type null }; format raw; file %q }", fifo)
	if stderr := inOwnProcess(t, folder, alsa); stderr != "" {
		t.Errorf("standard error has:\n%s", stderr)
	}
}

// The script, in ticks.
const (
	tick                                       = 1.0 / 60
	treatAt, fiftyAt, cloneAt, jumpAt          = 20, 70, 120, 170
	musicAt, blastAt, pauseAt, menuAt, closeAt = 210, 270, 310, 335, 360
)

// capture plays the script, one tick for each 1/60 s that it reads from the device.
func capture(t *testing.T, fifo string) audiotest.Sound {
	device, err := os.OpenFile(fifo, os.O_RDWR, 0) // open for writing too, so as not to wait for ALSA
	if err != nil {
		t.Fatal(err)
	}
	const onePage = 4096 // or the pipe adds a sixth of a second
	if _, _, errno := syscall.Syscall(syscall.SYS_FCNTL, device.Fd(), syscall.F_SETPIPE_SZ, onePage); errno != 0 {
		t.Fatal(errno)
	}
	mixer, err := Open(os.Stderr)
	if err != nil {
		t.Fatal(err)
	}
	events := map[int][]scene.Event{
		treatAt: {{Kind: scene.Ate}},
		cloneAt: {{Kind: scene.Ate, ByClone: true}},
		jumpAt:  {{Kind: scene.Jumped}},
		blastAt: {{Kind: scene.Struck}, {Kind: scene.CatcherBlasted}},
	}
	for range 50 {
		events[fiftyAt] = append(events[fiftyAt], scene.Event{Kind: scene.Ate})
	}
	var sound audiotest.Sound
	for now := range closeAt {
		state := audio.State{Paused: now >= pauseAt, Music: 1, Effects: 1}
		if now >= musicAt {
			state.Tune = "clean-bedroom"
		}
		if now >= musicAt-5 && now < blastAt-10 {
			state.Effects = 0 // or the tune's ambience is heard before its first note
		}
		mixer.Step(events[now], state)
		if now == menuAt {
			mixer.Menu(audio.MenuMove)
		}
		for range 2 { // in halves, which the pipe can hold
			time.Sleep(time.Second / 120)
			sound = append(sound, audiotest.Record(t, device, tick/2)...)
		}
	}
	return sound
}

func checkCapture(t *testing.T, sound audiotest.Sound) {
	const latest = 0.12 // seconds of sound between the mixer and the far end of the pipe
	sound.Clean(t, "the capture")
	for _, cue := range []struct {
		name            string
		at              int
		lowest, highest int
	}{
		{"a treat", treatAt, 65, 65},
		{"fifty more", fiftyAt, 67, 67},
		{"a clone's treat", cloneAt, 53, 53},
		{"a jump", jumpAt, 68, 77},
		{"the tune's first bass note", musicAt + 30, 41, 41},
		{"a menu in the pause", menuAt, 77, 77},
	} {
		const early = 0.1
		heard := sound.Between(float64(cue.at)*tick-early, closeAt*tick)
		onset := heard.Onset()
		if onset < early || onset > early+latest {
			t.Errorf("%s came %.3f s after its tick", cue.name, onset-early)
			continue
		}
		pitch := heard.Between(onset, onset+0.2).Pitch()
		t.Logf("%s: pitch %d, %.3f s after its tick", cue.name, pitch, onset-early)
		if pitch < cue.lowest || pitch > cue.highest {
			t.Errorf("%s: want a pitch from %d to %d", cue.name, cue.lowest, cue.highest)
		}
	}
	if peak := sound.Between(blastAt*tick, pauseAt*tick).Peak(); peak < 0.8 {
		t.Errorf("the blast peaks at only %.2f", peak)
	}
	if peak := sound.Between(pauseAt*tick+latest+0.05, menuAt*tick).Peak(); peak != 0 {
		t.Errorf("the pause peaks at %g", peak)
	}
}
