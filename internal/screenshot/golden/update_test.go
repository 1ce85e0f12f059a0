package golden

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"testing"
)

func TestUpdateWritesOnlyWhatFailsAndKeepsSizes(t *testing.T) {
	album := newAlbum(t)
	album.Update = true
	plain, tiny := encode(painted(grey)), encode(image.NewRGBA(image.Rect(0, 0, 4, 3)))
	for name, file := range map[string][]byte{"similar.png": plain, "changed.png": plain, "tiny.png": tiny} {
		must(t, write(album.Golden, name, file))
	}
	shots := []shot{{"similar", faint()}, {"changed", spotted()}, {"tiny", spotted()}, {"new", spotted()}}
	check := func(wantVerdicts []Verdict, wantFiles ...[]byte) {
		t.Helper()
		for i, result := range run(t, album, shots...).Results {
			if result.Verdict != wantVerdicts[i] || !bytes.Equal(read(t, album.Golden, result.Name+".png"), wantFiles[i]) {
				t.Errorf("%v; want %v, or its golden is wrong", result, wantVerdicts[i])
			}
		}
	}
	fresh := encodeAt(png.BestCompression, spotted())
	check([]Verdict{Similar, Updated, WrongSize, Updated}, plain, fresh, tiny, fresh)
	album.Resize = true
	check([]Verdict{Similar, Identical, Updated, Identical}, plain, fresh, fresh, fresh)
}

func TestGoldensWithNoShotAreNamedAndDeletedOnlyOnRequest(t *testing.T) {
	album := newAlbum(t)
	for _, name := range []string{"a-kept.png", "a-gone.png", "b-gone.png", "notes.txt"} {
		must(t, write(album.Golden, name, encode(painted(grey))))
	}
	album.Update = true
	if summary := run(t, album, shot{"a-kept", painted(grey)}); !slices.Equal(summary.Orphans, []string{"a-gone", "b-gone"}) {
		t.Errorf("the orphans are %q", summary.Orphans)
	}
	album.Prune, album.Only = true, Filter{"a-*"}
	summary := run(t, album, shot{"a-kept", painted(grey)})
	files, err := os.ReadDir(album.Golden)
	must(t, err)
	if got := fmt.Sprint(summary.Pruned, files); got != "[a-gone] [- a-kept.png - b-gone.png - notes.txt]" {
		t.Errorf("deleted and left: %s", got)
	}
}
