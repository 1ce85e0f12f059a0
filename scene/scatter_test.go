package scene_test

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func ownLevel(t *testing.T, body string) *level.Book {
	t.Helper()
	book, err := level.NewBook(nil, []level.Source{{Name: "own.toml", Text: []byte("version = 1\nname = 'Own'\n" + body)}})
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func TestAStarKeepsOffEveryTrailOrThereIsNone(t *testing.T) {
	for reach, want := range map[string]int{"60": 100, "34": 0} {
		book, stars, onTrailBefore := ownLevel(t, "reach = "+reach+"\ntreats = [{ ring = { count = 40, radius = 30 } }]"), 0, 0
		onTrail := func(w *scene.World) bool {
			return w.Star.Present && math.Abs(w.Star.At.Flat().Len()-30) < rules.StarBerth
		}
		for seed := range int64(100) {
			w := scene.New(book, scene.Setup{Seed: seed})
			if w.Star.Present {
				stars++
			}
			if onTrail(w) {
				t.Errorf("reach %s, seed %d: the star is at %v", reach, seed, w.Star.At)
			}
			if seed < 20 && onTrail(scene.New(book, scene.Setup{Seed: seed, Rules: rules.Rules{Revision: rules.First}})) {
				onTrailBefore++
			}
		}
		if stars != want || onTrailBefore == 0 {
			t.Errorf("reach %s: %d stars, want %d; the first revision had %d on the trail", reach, stars, want, onTrailBefore)
		}
	}
}

func TestOverLavaPickupsAreSpreadAlongTheWalkway(t *testing.T) {
	book := ownLevel(t, `reach = 100
floor = { surface = "hazard" }
props = [{ shape = "box", size = [30, 4, 180] }]
treats = [{ path = { points = [[0, 5], [0, 80]], count = 25 } }]`)
	for seed := range int64(5) {
		w := scene.New(book, scene.Setup{Seed: seed})
		var places []motion.Vec
		for _, powerUp := range w.PowerUps.Items {
			places = append(places, powerUp.At)
		}
		if len(places) != 27 || len(w.Treats.Items) != 37 || w.Star.Present && !w.Level.HidesStar(w.Star.At) {
			t.Fatalf("seed %d: %d power-ups, %d treats, and the star %v", seed, len(places), len(w.Treats.Items), w.Star)
		}
		for i, at := range places {
			if w.Terrain.Ground(at).Surface.Kind == collide.Hazard || w.Star.Present && at.Distance(w.Star.At) < rules.StarBerth {
				t.Errorf("seed %d: a power-up is at %v, and the star at %v", seed, at, w.Star.At)
			}
			for _, other := range places[:i] {
				if other.Distance(at) < 1 {
					t.Errorf("seed %d: two power-ups are at %v", seed, at)
				}
			}
		}
	}
}
