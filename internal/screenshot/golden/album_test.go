package golden

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type shot struct {
	name    string
	picture *image.RGBA
}

func newAlbum(t *testing.T) Album {
	return Album{Out: t.TempDir(), Golden: t.TempDir()}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run puts shots through a fresh copy of the album and returns the outcome.
func run(t *testing.T, album Album, shots ...shot) *Summary {
	t.Helper()
	var names []string
	for _, shot := range shots {
		names = append(names, shot.name)
	}
	must(t, album.Prepare(names))
	for _, shot := range shots {
		_, err := album.Add(Shot{Name: shot.name, Scenario: "a.toml", Tolerance: DefaultTolerance()}, shot.picture)
		must(t, err)
	}
	summary, err := album.Finish()
	must(t, err)
	return summary
}

func read(t *testing.T, folder, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	must(t, err)
	return data
}

func spotted() *image.RGBA { return painted(color.RGBA{A: 255}, image.Rect(10, 10, 20, 20)) }

func TestEachKindOfFailureIsNamedAndNoGoldenIsTouched(t *testing.T) {
	album := newAlbum(t)
	plain := encode(painted(grey))
	must(t, write(album.Golden, "changed.png", plain))
	must(t, write(album.Golden, "same.png", plain))
	must(t, write(album.Golden, "cut.png", plain[:len(plain)/2]))
	must(t, write(album.Golden, "tiny.png", encode(image.NewRGBA(image.Rect(0, 0, 4, 3)))))

	failures := run(t, album, shot{"same", painted(grey)}, shot{"changed", spotted()},
		shot{"cut", spotted()}, shot{"tiny", spotted()}, shot{"new", spotted()}).Failures()
	want := []string{
		"changed: differs: 0.500% of pixels (100)", "cut: unreadable: ",
		"tiny: wrong size: the golden is 4x3 and the picture 200x100", "new: no golden: ",
	}
	if len(failures) != len(want) {
		t.Fatalf("failures %v, want %q", failures, want)
	}
	for i, failure := range failures {
		if !strings.HasPrefix(failure.String(), want[i]) {
			t.Errorf("got %q, want %q", failure, want[i])
		}
	}
	if files, _ := os.ReadDir(album.Golden); len(files) != 4 || !bytes.Equal(read(t, album.Golden, "changed.png"), plain) {
		t.Error("the goldens changed without --update")
	}
}

func TestUpdateMendsAFailureAndClearsItsDifferenceImage(t *testing.T) {
	album := newAlbum(t)
	must(t, write(album.Golden, "a.png", encode(painted(grey))))
	run(t, album, shot{"a", spotted()})
	read(t, album.Out, "a.diff.png")

	updating := album
	updating.Update = true
	if failures := append(run(t, updating, shot{"a", spotted()}).Failures(), run(t, album, shot{"a", spotted()}).Failures()...); len(failures) > 0 {
		t.Errorf("failures during or after the update: %v", failures)
	}
	if _, err := os.Stat(filepath.Join(album.Out, "a.diff.png")); err == nil {
		t.Error("the old difference image is still there")
	}
}

func TestContactSheetShowsEveryShot(t *testing.T) {
	album := Album{Out: t.TempDir()}
	paints := []color.RGBA{{250, 0, 0, 255}, {0, 250, 0, 255}, {0, 0, 250, 255}}
	whole := image.Rect(0, 0, 200, 100)
	run(t, album, shot{"r", painted(paints[0], whole)}, shot{"g", painted(paints[1], whole)}, shot{"b", painted(paints[2], whole)})
	sheet, err := png.Decode(bytes.NewReader(read(t, album.Out, "contact-sheet.png")))
	must(t, err)
	for i, at := range []image.Point{{100, 100}, {450, 100}, {100, 300}} {
		if got := sheet.At(at.X, at.Y); got != paints[i] {
			t.Errorf("the sheet has %v at %v, want %v", got, at, paints[i])
		}
	}
}

func TestNamesThatEscapeOrCollideAreRefused(t *testing.T) {
	for _, names := range [][]string{
		{"../up"}, {"/root"}, {`..\up`}, {"a/b"}, {".."}, {""}, {" "}, {"a\x00"}, {"a\n"}, {strings.Repeat("x", 121)},
		{"Contact-Sheet"}, {"a.diff"}, {"twin", "TWIN"},
	} {
		if CheckNames(names) == nil {
			t.Errorf("%q was accepted", names)
		}
	}
	must(t, CheckNames([]string{"level-01", "after the turn", "größer", "v1.2", "<b>"}))
}

func TestALinkInTheOutputFolderIsNotFollowed(t *testing.T) {
	album, elsewhere := Album{Out: t.TempDir()}, t.TempDir()
	must(t, write(elsewhere, "kept", []byte("kept")))
	must(t, os.Symlink(filepath.Join(elsewhere, "kept"), filepath.Join(album.Out, "a.png")))
	run(t, album, shot{"a", spotted()})
	if got := read(t, elsewhere, "kept"); string(got) != "kept" {
		t.Error("the picture was written through the link")
	}
}

func TestSettingsThatWouldLoseGoldensAreRefused(t *testing.T) {
	folder := t.TempDir()
	for _, album := range []Album{{Out: folder, Golden: folder + "/."}, {Out: folder, Update: true}, {Out: folder, Golden: t.TempDir(), Prune: true}} {
		if album.Prepare(nil) == nil {
			t.Errorf("%+v was accepted", album)
		}
	}
}

func TestARunDoesNotReplaceWhatItReads(t *testing.T) {
	album := newAlbum(t)
	must(t, write(album.Out, "results.json", []byte("a scenario")))
	must(t, write(album.Out, "a.png", encode(painted(grey))))
	must(t, os.Symlink(filepath.Join(album.Out, "a.png"), filepath.Join(album.Golden, "a.png")))
	if album.Prepare([]string{"a"}) == nil {
		t.Error("a golden that links to the picture was accepted")
	}
	album.Inputs = []string{filepath.Join(album.Out, "results.json")}
	if album.Prepare([]string{"b"}) == nil || string(read(t, album.Out, "results.json")) != "a scenario" {
		t.Error("a scenario in the place of a report was accepted, or is gone")
	}
}
