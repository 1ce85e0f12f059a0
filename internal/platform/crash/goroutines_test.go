package crash

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryGoroutineOfTheGameIsStartedHere(t *testing.T) {
	bare := regexp.MustCompile(`(?m)^\s+go .*|sync\.WaitGroup`)
	excused := []string{"internal/platform/crash/crash.go", "internal/platform/crash/monitor.go", "debris/debris.go"} // debris hands its panics back
	repository, seen := os.DirFS("../../.."), 0
	err := fs.WalkDir(repository, ".", func(path string, _ fs.DirEntry, err error) error {
		if path == "build" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(repository, path)
		if found := bare.Find(source); slices.Contains(excused, path) && found != nil {
			seen++
		} else if found != nil {
			t.Errorf("%s: use crash.Go or crash.Group for: %s", path, strings.TrimSpace(string(found)))
		}
		return err
	})
	if err != nil || seen != len(excused) {
		t.Errorf("found goroutines in %d of %v: %v", seen, excused, err)
	}
}
