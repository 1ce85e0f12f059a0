package render_test

import (
	"errors"
	"image"
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render/frame"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
	"rudi-foodi/shaders"
)

// yard has large props ahead of the dog, with slanted edges and shadows.
const yard = `
version = 1
name = "Test"
floor = { color = "#c0c0c0", pattern = "plain" }
props = [
  { shape = "box", at = [-9, 0, 16], size = [12, 14, 6], color = "#ff2020" },
  { shape = "box", at = [11, 0, 12], size = [8, 9, 8], turn = 30, color = "#2020ff" },
  { shape = "sphere", at = [-8, 0, 3], size = [5, 5, 5], color = "#20c020" },
]`

// quirk edits one shader file, so that this driver behaves like a less exact one.
type quirk struct{ file, find, replacement string }

// lateDepth breaks `invariant`: the colour pass comes out a few rounding errors deeper than the pre-pass.
var lateDepth = quirk{"include/corner.glsl", "#ifndef SHADOW\n", "#ifndef SHADOW\ngl_Position.z *= 1.0 + 5e-7;\n"}

// coarseDerivatives hides the extension, and gives the whole quad the differences along its first row and column.
var coarseDerivatives = quirk{"include/quad.glsl", "#define FINE_DERIVATIVES", `
#define dFdx(v) (dFdxFine(v) - floor(mod(gl_FragCoord.y, 2.0)) * dFdyFine(dFdxFine(v)))
#define dFdy(v) (dFdyFine(v) - floor(mod(gl_FragCoord.x, 2.0)) * dFdxFine(dFdyFine(v)))`}

func shadersWith(t *testing.T, quirks ...quirk) fs.FS {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(shaders.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := shaders.Files.ReadFile(path)
		files[path] = &fstest.MapFile{Data: source}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, q := range quirks {
		before, after, found := strings.Cut(string(files[q.file].Data), q.find)
		if !found {
			t.Fatalf("%s lacks %q", q.file, q.find)
		}
		files[q.file].Data = []byte(before + q.replacement + after)
	}
	return files
}

// drawYard draws into a target of a size, with shaders from source.
func drawYard(t *testing.T, source fs.FS, size image.Point) (*image.RGBA, error) {
	t.Helper()
	hidden, err := window.OpenHidden()
	if errors.Is(err, window.ErrNoDisplay) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	defer hidden.Close()
	hidden.Device.Shaders = source
	book, err := level.NewBook(nil, []level.Source{{Name: "test.toml", Text: []byte(yard)}})
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(book, scene.Setup{Level: 1}, save.NewMemory(settings.Default(), save.Progress{}, save.Records{}))
	stage := frame.New(hidden.Device, g)
	for range 200 { // until the level's name card has gone
		g.Step(input.Step{})
		stage.Observe()
		stage.Animate(clock.Step)
	}
	target := hidden.Device.NewTarget(size.X, size.Y)
	if err := errors.Join(stage.Draw(target, 1), hidden.Device.Finish()); err != nil {
		return nil, err
	}
	return target.Read(), nil
}

// strays counts the pixels in which some channel lies more than a margin outside what want has in and round that pixel.
// So an edge may be crisper or softer, as it is when a quad shares no samples.
func strays(got, want *image.RGBA, margin int) (pixels int) {
	inner := got.Rect.Inset(1)
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for x := inner.Min.X; x < inner.Max.X; x++ {
			for channel := range 3 {
				low, high := math.MaxInt, 0
				for i := range 9 {
					near := int(want.Pix[want.PixOffset(x+i%3-1, y+i/3-1)+channel])
					low, high = min(low, near), max(high, near)
				}
				if own := int(got.Pix[got.PixOffset(x, y)+channel]); own < low-margin || own > high+margin {
					pixels++
					break
				}
			}
		}
	}
	return pixels
}

func TestALessExactDriverDrawsTheSamePicture(t *testing.T) {
	const visible, allowed = 20, 24 // levels of 255, and pixels
	size := image.Pt(320, 180)
	want, err := drawYard(t, shaders.Files, size)
	if err != nil {
		t.Fatal(err)
	}
	got, err := drawYard(t, shadersWith(t, lateDepth, coarseDerivatives), size) // together, as compiling is slow
	if err != nil {
		t.Fatal(err)
	}
	if pixels := strays(got, want, visible); pixels > allowed {
		t.Errorf("%d pixels differ, want at most %d", pixels, allowed)
	}
}

func TestATargetThatTheDriverRefusesIsAnError(t *testing.T) {
	if _, err := drawYard(t, shaders.Files, image.Pt(1<<20, 1)); !errors.Is(err, gpu.ErrFramebuffer) {
		t.Errorf("the error is %v", err)
	}
}
