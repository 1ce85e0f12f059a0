package level

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// heading takes up lines 1 and 2.
const heading = "version = 1\nname = \"Test\"\n"

func load(t *testing.T, body string) *Level {
	t.Helper()
	level, err := current.read(Source{"test.toml", []byte(heading + body)}, builtInModels())
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func check(source Source) (*Level, error) {
	checked, err := Inspector{}.Source(source)
	return checked.Level, err
}

func vec(x, y, z float64) motion.Vec { return motion.Vec{X: x, Y: y, Z: z} }

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-3), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func each[T, R any](all []T, pick func(T) R) []R {
	var picked []R
	for _, one := range all {
		picked = append(picked, pick(one))
	}
	return picked
}

func center(p Part) motion.Vec { return p.Center }

func fieldOf(l *Level) *collide.Field { return collide.NewField(l.Solids, l.Movers, l.Floor) }
