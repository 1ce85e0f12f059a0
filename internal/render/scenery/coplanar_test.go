package scenery

import (
	"slices"
	"testing"

	"rudi-foodi/internal/sim/level"
)

func margins(parts ...level.Part) (all []float32) {
	pieces := piecesOf(levelOf(parts...))
	separateFaces(pieces)
	for _, p := range pieces[:len(parts)] {
		all = append(all, p.margin)
	}
	return all
}

func TestOnlyAFaceThatWouldFlickerGetsAMargin(t *testing.T) {
	blue := func(p level.Part) level.Part {
		p.Material.Color = 0x0000ff
		return p
	}
	for name, test := range map[string]struct {
		later level.Part
		want  float32
	}{
		"flush with the top":    {blue(part(level.Box, 0, 2, 0, 2)), faceGap},
		"flush with a side":     {blue(part(level.Box, 1, 1, 0, 2)), faceGap},
		"of the same paint":     {part(level.Box, 0, 2, 0, 2), 0},
		"well above the top":    {blue(part(level.Box, 0, 2.1, 0, 2)), 0},
		"side by side":          {blue(part(level.Box, 4, 0, 0, 4)), 0},
		"sharing only the base": {blue(part(level.Box, 2, 0, 0, 2)), 0},
	} {
		if got := margins(part(level.Box, 0, 0, 0, 4), test.later); got[0] != 0 || got[1] != test.want {
			t.Errorf("%s: margins %v, want 0 and %v", name, got, test.want)
		}
	}
}

func TestNeighboursInALongChainNeverShareAMargin(t *testing.T) {
	var chain []level.Part
	for i := range 50 {
		chain = append(chain, part(level.Box, float64(3*i), 0, 0, 4))
		chain[i].Material.Color = level.Color(i)
	}
	got := margins(chain...)
	for i := 1; i < len(got); i++ {
		if got[i] == got[i-1] || got[i] > mostMargin {
			t.Fatalf("margins %v", got)
		}
	}
}

func TestDeletingAPartLeavesDistantPartsAsTheyWere(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		parts := level.BuiltIn().Level(number).Parts
		stranger := part(level.Box, 0, 2000, 0, 4)
		if !slices.Equal(margins(append([]level.Part{stranger}, parts...)...)[1:], margins(parts...)) {
			t.Errorf("level %d: a part that touches nothing changes the size of others", number)
		}
	}
}
