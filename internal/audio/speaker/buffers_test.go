package speaker

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// otoFigure reads a number from oto's source, which exports none of its defaults. So a new version cannot outgrow
// our buffers unnoticed.
func otoFigure(t *testing.T, file, pattern string) int {
	t.Helper()
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/ebitengine/oto/v3").Output()
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), file))
	if err != nil {
		t.Fatal(err)
	}
	match := regexp.MustCompile(pattern).FindSubmatch(source)
	if match == nil {
		t.Fatalf("%s no longer has %s", file, pattern)
	}
	figure, _ := strconv.Atoi(string(match[1])) // the pattern admits only digits
	return figure
}

func TestMacOSAndWindowsGetOtosBuffersAndEnoughSoundToFillThem(t *testing.T) {
	macBuffer := otoFigure(t, "driver_darwin.go", `defaultOneBufferSizeInBytes = (\d+)`)
	wasapi := time.Duration(otoFigure(t, "driver_wasapi_windows.go", `_REFERENCE_TIME\((\d+) \* time.Millisecond`)) * time.Millisecond
	winMMBuffer := otoFigure(t, "driver_winmm_windows.go", `defaultHeaderBufferSize = (\d+)`)
	winMMBuffers := otoFigure(t, "driver_winmm_windows.go", `make\(\[\]\*header, 0, (\d+)\)`)
	for system, readAtOnce := range map[string]int{
		"darwin":  2 * macBuffer, // a late thread refills two in a row
		"windows": max(bytesOf(wasapi), winMMBuffers*winMMBuffer),
	} {
		if got := buffersOn(system); got.device != 0 || bytesOf(got.player) < readAtOnce {
			t.Errorf("%s has %+v, and its device may read %d bytes at once", system, got, readAtOnce)
		}
	}
}
