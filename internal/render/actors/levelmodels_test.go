package actors

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/sculpt"
)

func TestOddCreaturesAreBuiltAndPosedSoundly(t *testing.T) {
	const ball = `{ shape = "sphere", size = 2 }`
	for name, parts := range map[string]string{
		"no joints":        ball,
		"an empty joint":   ball + `, { joint = "eye", parts = [{ shape = "sphere", hidden = true, size = 1 }] }`,
		"only an eye":      `{ joint = "eye", parts = [` + ball + `] }`,
		"an eye in an eye": `{ joint = "eye", parts = [` + ball + `, { joint = "eye", at = [0, 1, 1], parts = [` + ball + `] }] }`,
		"64 eyes":          ball + `, { joint = "eye", at = [0, 1, 1], row = { count = 64, step = [0.1, 0] }, parts = [{ shape = "sphere", size = 0.3 }] }`,
		"an eye looks up":  ball + `, { joint = "eye", at = [0, 2, 0], parts = [{ shape = "dome", size = [1, 0.01, 1] }] }`,
		"a speck of an eye": ball + `, { joint = "eye", scale = 0.01, parts = [{ scale = 0.01, parts = [{ scale = 0.01, parts = [
			{ shape = "sphere", size = 0.01 }, { shape = "cloud", size = 0.01 }, { shape = "foliage", size = 0.01 }, { shape = "cone", size = 0.01 },
		] }] }] }`,
		"flat parts": ball + `, { joint = "head", parts = [
			{ shape = "cloud", size = [9, 0.01, 9] }, { shape = "foliage", size = [0.01, 9, 9] }, { shape = "cone", size = [9, 0.01, 9] },
		] }`,
	} {
		t.Run(name, func(t *testing.T) {
			s := inLevel(t, bare+`creatures = [{ model = "odd", at = [0, 15] }]`+"\n[models]\nodd = { parts = ["+parts+"] }")
			notFinite := func(v mgl32.Vec4) bool { return math.IsNaN(float64(v.Len())) || math.IsInf(float64(v.Len()), 0) }
			if slices.ContainsFunc(NewLevelModels(s.Level).TakeTexels(), notFinite) {
				t.Error("a vertex is not finite")
			}
			if slices.ContainsFunc(s.play(30).through(behind).Bones, notFinite) {
				t.Error("a bone is not finite")
			}
		})
	}
}

func TestACreatureOfHundredsOfPartsInOnePlaceIsLeftAsItIs(t *testing.T) {
	for count, want := range map[int]bool{5: true, 500: false} {
		s := inLevel(t, bare+fmt.Sprintf(`creatures = [{ model = "heap", at = [0, 60] }]
[models]
heap = { parts = [
  { shape = "sphere", size = 20, row = { count = %d, step = [0.01, 0] } },
  { joint = "eye", at = [0, 10, 10], parts = [{ shape = "sphere", size = 2 }] },
] }`, count))
		if sculpted := slices.ContainsFunc(s.cast.loaded.figures(), func(f *sculpt.Figure) bool { return len(f.Eyes) > 0 }); sculpted != want {
			t.Errorf("with %d parts, sculpted is %v", count, sculpted)
		}
	}
}
