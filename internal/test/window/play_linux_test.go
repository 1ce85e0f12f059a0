package window

import (
	"image"
	_ "image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const yard = "testdata/yard.toml"

// startInYard fixes the seed, so that no power-up comes to lie in Rudi's way.
func (d *desktop) startInYard(args ...string) *window {
	d.Helper()
	return d.start(append(args, "--level", yard, "--seed", "1")...)
}

func (w *window) awaitPlay() {
	w.Helper()
	w.await("play", func() bool { return w.Mode == "play" && !w.Paused && !w.Demo && !w.Replay })
}

func (w *window) awaitStandstill() {
	w.Helper()
	w.await("Rudi to stand still", func() bool { return w.Rudi.Speed < 0.01 && !w.Paused })
}

// playFromTheTitle goes to the title and presses Play. In a game that started in the yard, that leads back there, and
// no test depends on how the game's own first level is laid out.
func (w *window) playFromTheTitle(h hand) {
	w.Helper()
	w.choose(h, "Back to the title")
	w.expectMenu("title", "Play")
	h.press("confirm")
	w.awaitPlay()
}

func (w *window) awaitTreat() {
	w.Helper()
	w.await("a treat to be eaten", func() bool { return w.Score > 0 })
}

func TestKeysPlayFromTheTitleAndEatATreat(t *testing.T) {
	w := newDesktop(t).startInYard()
	w.key("Escape")
	w.playFromTheTitle(keyboard{w})
	release := w.hold("w")
	w.awaitTreat()
	release()
	w.key("Shift_L")
	w.await("zoomies", func() bool { return w.Rudi.Zooming })
}

func TestAPadPlaysFromTheTitleAndEatsATreat(t *testing.T) {
	w := newDesktop(t).startInYard()
	p := w.plug(0)
	p.tap("start")
	w.playFromTheTitle(p)
	p.lean("l", 0, -0.5)
	w.await("half of the walking speed", func() bool { return math.Abs(w.Rudi.VZ-3.3) < 0.01 })
	w.awaitTreat()

	p.lean("l", 0, 0)
	p.send("axis rt 1")
	w.await("zoomies", func() bool { return w.Rudi.Zooming })
	p.lean("r", 0.3, 0)
	w.await("the camera to turn right", func() bool { return math.Sin(w.Camera.Yaw) < 0 })
}

func TestWithoutADisplayTheGameSaysSoInOneSentence(t *testing.T) {
	game := (&desktop{T: t, env: []string{"HOME=" + t.TempDir()}}).gameCommand()
	output, _ := game.CombinedOutput()
	if said := string(output); game.ProcessState.ExitCode() != 1 || !strings.Contains(said, "no display") || strings.Count(said, "\n") != 1 {
		t.Errorf("%v, %q", game.ProcessState, said)
	}
}

func TestBadArgumentsAreNamedBeforeAWindowOpens(t *testing.T) {
	d := &desktop{T: t}
	for args, want := range map[string]string{
		"--level=21": "use 1 to 20", "--level=": "use 1 to 20", "--level=absent.toml": "absent.toml", "--seed=x": "--seed",
		"--state=testdata": "not an ordinary file", "--state=absent/state.json": "cannot be written",
	} {
		game := d.gameCommand(args)
		if output, _ := game.CombinedOutput(); game.ProcessState.ExitCode() != 2 || !strings.Contains(string(output), want) {
			t.Errorf("%s: %v, %q", args, game.ProcessState, output)
		}
	}
}

func TestLosingTheFocusPausesLetsGoOfKeysAndStopsDrawing(t *testing.T) {
	w := newDesktop(t).startInYard()
	release := w.hold("a")
	w.await("Rudi to run", func() bool { return w.Rudi.Speed > 1 })
	w.xdotool("windowfocus", "0")
	w.await("the pause", func() bool { return w.Paused })
	release() // which the window does not hear
	w.awaitIdle()

	w.xdotool("windowfocus", "--sync", w.id)
	w.key("Escape")
	w.awaitStandstill()
}

// awaitIdle waits for twenty frames in a row that are not drawn.
func (w *window) awaitIdle() {
	w.Helper()
	since := w.State
	w.await("the drawing to stop", func() bool {
		if w.Window.Drawn != since.Window.Drawn {
			since = w.State
		}
		return w.Frames > since.Frames+20
	})
}

func TestThePictureFollowsTheWindowsSize(t *testing.T) {
	w := newDesktop(t).startInYard("--fullscreen")
	for i, c := range []struct {
		change        func()
		width, height int
	}{
		{func() {}, screenWidth, screenHeight},
		{func() { w.key("F11") }, 324, 240},
		{func() { w.xdotool("windowsize", w.id, "331", "257") }, 331, 257},
	} {
		c.change()
		w.await("the new size", func() bool { return w.Window.Width == c.width && w.Window.Height == c.height })
		if w.Window.Fullscreen != (i == 0) {
			t.Errorf("at %d×%d, full screen is %v", c.width, c.height, w.Window.Fullscreen)
		}
		picture := w.screenshot()
		red, green, blue, _ := picture.At(c.width-2, c.height*2/3).RGBA()
		if picture.Bounds() != image.Rect(0, 0, c.width, c.height) || green <= max(red, blue) {
			t.Errorf("the picture is %v, and has no lawn at its right edge: %x %x %x", picture.Bounds(), red, green, blue)
		}
	}
}

// screenshot presses F12, and returns the picture that the game saves.
func (w *window) screenshot() image.Image {
	w.Helper()
	all := func() []string {
		paths, _ := filepath.Glob(w.saved("screenshots/*.png"))
		return paths
	}
	before := len(all())
	w.key("F12")
	w.await("the screenshot", func() bool { return len(all()) > before })
	file, err := os.Open(slices.Max(all()))
	w.check(err)
	defer file.Close()
	picture, _, err := image.Decode(file)
	w.check(err)
	return picture
}

func TestAZERTYKeysGoByPositionAndAreShownByTheirNames(t *testing.T) {
	d := newDesktop(t)
	d.run("setxkbmap", "fr")
	w := d.startInYard()
	release := w.hold("z")
	w.awaitTreat()
	release()

	keys := keyboard{w}
	w.key("Escape")
	w.openBindings(keys)
	w.reach(keys, "Forward key 1")
	if w.Menu.Value != "Z" {
		t.Errorf("forward is shown as %q", w.Menu.Value)
	}
}

func TestALevelFileIsReloadedAndItsMistakesDoNotStopPlay(t *testing.T) {
	d := newDesktop(t)
	file := filepath.Join(d.home, "yard.toml")
	d.write(file, d.read(yard))
	w := d.start("--level", file)
	release := w.hold("s")
	w.await("a few steps", func() bool { return w.Rudi.Z < -2 })
	release()
	d.write(file, d.read(yard)+"number = three\n")
	w.await("the mistake", func() bool { return strings.Contains(w.Notice, "line 7") })
	tick := w.Tick
	w.await("play to go on", func() bool { return w.Tick > tick })
	d.write(file, d.read(yard)+"number = 3\n")
	w.await("the new level", func() bool { return w.Level == 3 && w.Goal == 30 && w.Mode == "play" })
	if w.Rudi.Z >= -2 || strings.Contains(w.Notice, "line 7") {
		t.Errorf("after the reload he is at z = %v, and the notice is %q", w.Rudi.Z, w.Notice)
	}
}

func TestTroubleWithFilesAndPadsIsToldWithoutStoppingPlay(t *testing.T) {
	d := newDesktop(t)
	d.write(d.saved("settings.toml"), quickSettings+"vsync = yes\ndifficulty = 'medium'\n")
	d.write(d.saved("progress.json"), `{"version":1,"cont`)
	d.write(d.saved("gamecontrollerdb.txt"), "abc\n")
	w := d.start()
	w.await("a notice", func() bool { return w.Notice != "" })
	for _, words := range []string{"settings.toml: line 4", "progress-damaged-1.json", "gamecontrollerdb.txt: line 1"} {
		w.awaitConsole(words)
	}
	w.key("Return")
	w.awaitPlay()
	if w.Difficulty != "medium" {
		t.Errorf("the difficulty is %s", w.Difficulty)
	}
}

func TestWithoutAHomeTheGamePlaysAndSaysThatItCannotSave(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "HOME=", "ALSA_CONFIG_PATH="+filepath.Join(d.home, ".asoundrc"))
	w := d.startInYard()
	w.await("the notice", func() bool { return strings.Contains(w.Notice, "Nothing can be saved") })
	w.awaitPlay()
	w.shutDown()
}
