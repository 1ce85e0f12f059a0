package screenshot

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/screenshot/golden"
)

// suiteSize is the size of the project's goldens, at which a small change is hardest to see.
var suiteSize = image.Pt(480, 270)

func parse(t *testing.T, text string) *scenario.Scenario {
	t.Helper()
	script, err := scenario.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return script
}

// pictures returns a scenario's shots. It calls afterEach while the window is still open.
func pictures(t *testing.T, script *scenario.Scenario, afterEach ...func()) (taken []*image.RGBA) {
	t.Helper()
	err := Shoot(script, suiteSize, func(_ string, picture *image.RGBA) error {
		taken = append(taken, picture)
		for _, do := range afterEach {
			do()
		}
		return nil
	})
	if errors.Is(err, window.ErrNoDisplay) {
		t.Skip("no display: make test provides one")
	}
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

func TestTwoRunsDrawTheSameBytes(t *testing.T) {
	first, second := pictures(t, parse(t, lively)), pictures(t, parse(t, lively))
	for i := range first {
		if !bytes.Equal(first[i].Pix, second[i].Pix) {
			t.Errorf("shot %d differs between two runs", i+1)
		}
	}
	if len(first) != 2 || bytes.Equal(first[0].Pix, first[1].Pix) {
		t.Error("want two shots that differ from each other")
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
