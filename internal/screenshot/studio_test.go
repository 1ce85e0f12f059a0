package screenshot

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/screenshot/golden"
)

// suiteSize is the size of the project's goldens, at which a small change is hardest to see.
var suiteSize = scenario.Size{X: 480, Y: 270}

func parse(t *testing.T, text string) *scenario.Scenario {
	t.Helper()
	script, err := scenario.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	script.Size = suiteSize
	return script
}

func open(t *testing.T) *Studio {
	t.Helper()
	studio, err := Open()
	if errors.Is(err, window.ErrNoDisplay) {
		t.Skip("no display: make test provides one")
	}
	if err != nil {
		t.Fatal(err)
	}
	return studio
}

// pictures returns a scenario's shots from a window of their own. It calls afterEach while that is still open.
func pictures(t *testing.T, script *scenario.Scenario, afterEach ...func()) []*image.RGBA {
	t.Helper()
	studio := open(t)
	defer studio.Close()
	return shoot(t, studio, script, script.Shots(), afterEach...)
}

func shoot(t *testing.T, studio *Studio, script *scenario.Scenario, names []string, afterEach ...func()) (taken []*image.RGBA) {
	t.Helper()
	err := studio.Shoot(script, names, func(_ string, picture *image.RGBA) error {
		taken = append(taken, picture)
		for _, do := range afterEach {
			do()
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return taken
}

// mustCatch fails unless the default tolerance catches a change, and the change touches at most so many pixels.
func mustCatch(t *testing.T, kept, actual *image.RGBA, atMost int) {
	t.Helper()
	d := golden.Compare(kept, actual, golden.DefaultTolerance())
	t.Logf("%d pixels differ (%.3f%%), %d of 25 at %v", d.Pixels, d.Share, d.Spot, d.At)
	if !d.Excessive || d.Pixels > atMost {
		t.Errorf("caught: %t; want a change of at most %d pixels, caught", d.Excessive, atMost)
	}
}

func TestOneMissingTreatIsCaught(t *testing.T) {
	const text = `
		empty = true
		steps = [{ hud = false }, { place = "treat", at = [-8, 9] }, %s { wait = 60 }, { shot = "a" }]`
	with := pictures(t, parse(t, fmt.Sprintf(text, `{ place = "treat", at = [10, 60] },`)))
	without := pictures(t, parse(t, fmt.Sprintf(text, "")))
	mustCatch(t, with[0], without[0], 400)
}

func TestOneWrongDigitInTheHUDIsCaught(t *testing.T) {
	withStacks := func(stacks int) []*image.RGBA {
		script := parse(t, `
			empty = true
			steps = [{ wait = 300 }, { shot = "with" }, { hud = false }, { wait = 60 }, { shot = "without" }]`)
		script.Setup.Seats[0].Stacks = stacks
		return pictures(t, script)
	}
	six, eight := withStacks(6), withStacks(8) // of all digits, these look most alike
	mustCatch(t, six[0], eight[0], 100)
	if !bytes.Equal(six[1].Pix, eight[1].Pix) {
		t.Error("more than the HUD differs, so this proves nothing")
	}
}

func TestShadowsOffAreCaught(t *testing.T) {
	script := parse(t, `
		empty = true
		steps = [{ wait = 60 }, { shot = "on" }, { shot = "off" }]`)
	taken := pictures(t, script, letAllLightThrough)
	mustCatch(t, taken[0], taken[1], 2000) // the dog's is the only one
}

// letAllLightThrough makes every look-up in a shadow map say "lit".
func letAllLightThrough() {
	const most = 256 // OpenGL numbers its textures from 1, and the game makes far fewer
	for texture := range uint32(most) {
		if gl.IsTexture(texture) {
			gl.BindTexture(gl.TEXTURE_2D, texture)
			gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_FUNC, gl.ALWAYS) // only shadow maps heed it
			gl.GetError()                                                       // a texture of another kind cannot be bound, which is as well
		}
	}
}

const lively = `
	level = 5
	steps = [
		{ give = "clone3", count = 2 }, { tap = "zoomies" }, { autoplay = 200 }, { give = "treat", count = 5 },
		{ wait = 5 }, { shot = "play" }, { give = "star" }, { wait = 420 }, { shot = "blast" },
	]`

// Another driver rounds every color a little differently, and gives some pixels along edges to the other side.
func TestDriverLikeNoiseIsForgiven(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, kept := range pictures(t, parse(t, lively)) {
		noisy := image.NewRGBA(kept.Rect)
		for at := 0; at < len(noisy.Pix); at += 4 {
			from := at
			if random.IntN(50) == 0 {
				from = max(0, at-[]int{4, kept.Stride}[random.IntN(2)])
			}
			for channel := range 3 {
				noisy.Pix[at+channel] = uint8(min(max(int(kept.Pix[from+channel])+random.IntN(7)-3, 0), 255))
			}
		}
		if d := golden.Compare(kept, noisy, golden.DefaultTolerance()); d.Excessive || d.Pixels == 0 {
			t.Errorf("%d pixels differ (%.3f%%), %d of 25 at %v; want some, forgiven", d.Pixels, d.Share, d.Spot, d.At)
		}
	}
}

func TestAPictureDoesNotDependOnWhatWasDrawnBeforeIt(t *testing.T) {
	alone := pictures(t, parse(t, lively))
	if len(alone) != 2 || bytes.Equal(alone[0].Pix, alone[1].Pix) {
		t.Fatal("want two shots that differ from each other")
	}
	studio := open(t)
	defer studio.Close()
	shoot(t, studio, parse(t, "empty = true\nquality = 'low'\nsteps = [{ tap = 'pause' }, { wait = 9 }, { shot = 'a' }]"), []string{"a"})
	for i, name := range []string{"play", "blast"} {
		if taken := shoot(t, studio, parse(t, lively), []string{name}); len(taken) != 1 || !bytes.Equal(taken[0].Pix, alone[i].Pix) {
			t.Errorf("%s differs when it is taken by itself, after another scenario", name)
		}
	}
	for name := range uint32(1000) {
		if gl.IsTexture(name) || gl.IsBuffer(name) || gl.IsRenderbuffer(name) {
			t.Fatalf("object %d outlives its scenario", name)
		}
	}
}

func TestAnOpenGLFaultFailsItsScenarioAndNoOther(t *testing.T) {
	studio := open(t)
	defer studio.Close()
	script := parse(t, "empty = true\nsteps = [{ shot = 'a' }, { shot = 'b' }]")
	for fault, cause := range map[string]func(){
		"a wrong call": func() { gl.Enable(gl.TRIANGLES) },
		"an incomplete framebuffer": func() { // the one that was just read
			gl.FramebufferTexture(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, 0, 0)
			gl.FramebufferRenderbuffer(gl.READ_FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, 0)
		},
	} {
		var saved []string
		err := studio.Shoot(script, script.Shots(), func(name string, _ *image.RGBA) error {
			saved = append(saved, name)
			cause()
			return nil
		})
		if err == nil || len(saved) != 1 {
			t.Errorf("after %s: saved %q, with error %v; want only the first, and an error", fault, saved, err)
		}
	}
}

func TestAStripHoldsTheSameFramesAsSeparateShots(t *testing.T) {
	const text = `
		empty = true
		steps = [
			{ view = [9, 3, 0], target = [0, 2, 0], follow = true }, { strip = "strip", frames = 4, every = 7 },
			{ hold = ["forward"], ticks = 14 }, { shot = "third" }, { hold = ["forward"], ticks = 7 },
		]`
	studio := open(t)
	defer studio.Close()
	script := parse(t, text)
	script.Size = scenario.Size{X: 321, Y: 181}
	strip := shoot(t, studio, script, []string{"strip"})[0]
	script.Size = scenario.Size{X: 160, Y: 90}
	third := shoot(t, studio, script, []string{"third"})[0]
	for i, corner := range []image.Point{{0, 0}, {161, 0}, {0, 91}, {161, 91}} {
		frame := image.NewRGBA(third.Rect)
		draw.Draw(frame, frame.Rect, strip, corner, draw.Src)
		if same := bytes.Equal(frame.Pix, third.Pix); same != (i == 2) {
			t.Errorf("frame %d is the same as the shot at the third's tick: %t", i+1, same)
		}
	}
}

func TestAFreeViewDoesNotDependOnThePlayersCamera(t *testing.T) {
	const text = `
		empty = true
		steps = [
			{ look = [%d, 0] }, { view = [9, 6, 9], target = [0, 2, 0] }, { wait = 200 }, { shot = "free" },
			{ view = false }, { shot = "own" },
		]`
	one, other := pictures(t, parse(t, fmt.Sprintf(text, 0))), pictures(t, parse(t, fmt.Sprintf(text, 2)))
	if !bytes.Equal(one[0].Pix, other[0].Pix) || bytes.Equal(one[1].Pix, other[1].Pix) {
		t.Error("want the same free view, and two different views of the player's")
	}
}

func TestFewerColorBitsStayCloseAndStillShowAShift(t *testing.T) {
	exact := pictures(t, parse(t, "empty = true\nsteps = [{ wait = 60 }, { shot = 'a' }]"))[0]
	reduced := func(darker uint8) *image.RGBA {
		picture := image.NewRGBA(exact.Rect)
		for i, value := range exact.Pix {
			picture.Pix[i] = value - min(value, darker)
		}
		reduceColor(picture, 5)
		return picture
	}
	if d := golden.Compare(exact, reduced(0), golden.Tolerance{Color: 4}); d.Identical || d.Pixels > 0 {
		t.Errorf("want every pixel within 4 of its exact color; %d are not", d.Pixels)
	}
	if d := golden.Compare(reduced(0), reduced(1), golden.DefaultTolerance()); !d.Excessive || d.Pixels > 0 {
		t.Errorf("one step darker: %+v; want it caught by the mean alone", d.Measures)
	}
}

// Each view draws its shadows just after the last one has read them, which a driver may fail to wait for.
func TestASplitScreenRepeatsToo(t *testing.T) {
	const text = `
		level = 20
		players = 4
		steps = [{ wait = 60 }, { shot = "a" }, { shot = "b" }, { shot = "c" }, { shot = "d" }]`
	taken := pictures(t, parse(t, text))
	for i, picture := range taken[1:] {
		if !bytes.Equal(picture.Pix, taken[0].Pix) {
			t.Errorf("shot %d of the same moment differs from the first", i+2)
		}
	}
}
