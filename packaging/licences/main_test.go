package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachSystemsListHasWhatItLinksAndNothingElse(t *testing.T) {
	t.Chdir("../..")
	for system, ownLibrary := range map[string]bool{"linux": false, "windows": false, "darwin": true} {
		var out strings.Builder
		if err := printLicences(&out, system, nil); err != nil {
			t.Fatal(err)
		}
		for words, want := range map[string]bool{
			"The Go runtime and standard library: LICENSE": true, "github.com/g3n/engine v0.2.0: LICENSE": true,
			"gamecontrollerdb/LICENSE": true, "Camilla Löwy": true, "Sam Lantinga": true, "SIL Open Font License": true, "The FreeType Project LICENSE": true,
			"ebitengine/purego": ownLibrary, "pgregory.net/rapid": false, "libvorbis": false, "_glfwDefaultMappings": false,
		} {
			if strings.Contains(out.String(), words) != want {
				t.Errorf("%s: has %q: want %v", system, words, want)
			}
		}
	}
}

func TestALibraryWithoutALicenceStopsTheRelease(t *testing.T) {
	root := t.TempDir()
	packages := []linkedPackage{{Dir: root, Root: root}}
	if _, err := noticesOf(packages); err == nil {
		t.Error("no error")
	}
	if err := os.WriteFile(filepath.Join(root, "Licence.txt"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if found, err := noticesOf(packages); err != nil || len(found) != 1 {
		t.Errorf("with a licence: %v, %v", found, err)
	}
}
