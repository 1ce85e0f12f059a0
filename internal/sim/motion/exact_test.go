package motion

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// The compiler fuses most readily for arm64, so what is unfused there is unfused everywhere.
func TestSimulationHasNoFusedInstruction(t *testing.T) {
	build := exec.Command("go", "build", "-gcflags=-S", "./scene", "./entities", "./clones", "./powerups", "./internal/input", "./internal/sim/...")
	build.Dir, build.Env = "../../..", append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil || !regexp.MustCompile(`\tFMULD\t`).Match(listing) {
		t.Fatalf("no assembly listing: %v\n%.2000s", err, listing)
	}
	for _, match := range regexp.MustCompile(`\((\S+)\)\tFN?M(?:ADD|SUB)D\t`).FindAllSubmatch(listing, -1) {
		t.Errorf("%s: a product is fused with a sum: use motion.Mul", match[1])
	}
}
