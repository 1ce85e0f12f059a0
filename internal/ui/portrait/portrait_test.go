package portrait

import (
	"image"
	"image/color"
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

func fair(t testing.TB) *level.Level {
	t.Helper()
	book, err := level.Load("../../../testdata/shots/levels/fair.toml")
	if err != nil {
		t.Fatal(err)
	}
	return book.LevelFor(rules.Adventure, 1)
}

func share(picture *image.NRGBA, is func(color.NRGBA) bool) float64 {
	count := 0
	for i := range Side * Side {
		if c := picture.NRGBAAt(i%Side, i/Side); c.A == 0xff && is(c) {
			count++
		}
	}
	return float64(count) / (Side * Side)
}

func TestAStripedBallHasBothItsColoursAnOutlineAndClearCorners(t *testing.T) {
	picture := Paint(Of(fair(t), level.Ref{Sort: level.SortThing}))
	red := share(picture, func(c color.NRGBA) bool { return c.R > 120 && c.G < c.R/2 })
	white := share(picture, func(c color.NRGBA) bool { return min(c.R, c.G, c.B) > 140 })
	dark := share(picture, func(c color.NRGBA) bool { return max(c.R, c.G, c.B) < 70 })
	if red < 0.1 || white < 0.1 || dark < 0.03 || picture.NRGBAAt(8, 8).A != 0 {
		t.Errorf("%.2f is red, %.2f white and %.2f dark, and a corner is %v", red, white, dark, picture.NRGBAAt(8, 8))
	}
}

func TestEverySortThatCanBeSeenHasAPicture(t *testing.T) {
	l := fair(t)
	for _, sort := range []level.Sort{level.SortGroup, level.SortZone, level.SortCreature, level.SortMound, level.SortToy, level.SortGate} {
		if covered := share(Paint(Of(l, level.Ref{Sort: sort})), func(color.NRGBA) bool { return true }); covered < 0.1 {
			t.Errorf("a %v covers %.2f of its picture", sort, covered)
		}
	}
	if empty := (level.Zone{}); zone(l, &empty).Parts != nil {
		t.Error("a zone with nothing in it has a picture")
	}
}

func TestCopiesShareAPicture(t *testing.T) {
	l := fair(t)
	creature := func(i int) level.Ref { return Likeness(l, level.Ref{Sort: level.SortCreature, Index: i}) }
	if creature(0) != creature(1) || creature(0) == creature(3) {
		t.Errorf("two sheep are %v and %v, and the cat is %v", creature(0), creature(1), creature(3))
	}
}

func BenchmarkPaintASheep(b *testing.B) {
	sheep := Of(fair(b), level.Ref{Sort: level.SortCreature})
	for range b.N {
		Paint(sheep)
	}
}
