package level

import (
	"math"
	"strings"
	"testing"

	"rudi-foodi/internal/sim/motion"
)

// bank has cells 10 wide. Its plateau lies toward +x and −z.
const bank = `shape = "terrain", size = [80, 9, 60], heights = """
  ..3999
  ..3999
  .13999
  ..11.. """`

func TestTerrainIsAsHighAsItsDigitsAndMeetsTheFloor(t *testing.T) {
	_, l := loadBoth(t, "props = [{ at = [100, 0], mirror = 'x', "+bank+" }]")
	for _, test := range []struct{ x, z, height float64 }{{115, -5, 9}, {-115, -5, 9}, {140, -5, 0}, {70, -15, 0}, {115, 30, 0}, {130, -5, 4.5}} {
		expect(t, fieldOf(l).Ground(vec(test.x, 50, test.z)).Height, test.height)
	}
}

func TestADogWalksOverTerrainAndThingsMeetTheSameSurface(t *testing.T) {
	_, l := loadBoth(t, "props = [{ turn = 25, "+bank+" }]")
	field, feet, highest := fieldOf(l), vec(-50, 0, 0), 0.0
	for feet.X < 50 {
		next, _, ok := field.Settle(feet.Add(motion.Vec{X: 0.25, Z: -0.03}), dog, 0.1)
		if !ok || next.X <= feet.X {
			t.Fatalf("he is stuck at %v", feet)
		}
		feet = next.Flat().Raised(field.Ground(next).Height)
		highest = max(highest, feet.Y)
		slope := l.Solids[0].Slope(feet)
		for _, aside := range []motion.Vec{{}, {X: 0.1}, {Z: 0.1}} {
			near := feet.Add(aside).Flat().Raised(field.Ground(feet.Add(aside).Raised(1)).Height)
			if off := slope.Local(near).Y - slope.Half[1]; math.Abs(off) > 0.004 {
				t.Fatalf("at %v the tangent is %v off the ground", near, off)
			}
		}
	}
	if highest < 8 || feet.Y != 0 {
		t.Errorf("he rose to %v and ended at %v", highest, feet)
	}
}

func TestEachMistakeInTerrainIsNamed(t *testing.T) {
	for prop, want := range map[string]string{
		`shape = "terrain"`:                    "terrain needs heights",
		`shape = "box", heights = "1"`:         "is only for shape",
		`shape = "terrain", heights = "12 3"`:  "row 2 has 1 cells and the first has 2",
		`shape = "terrain", heights = "12 3é"`: `row 2 has "é"`,
		`shape = "terrain", heights = "` + strings.Repeat("1", maxTerrainSide+1) + `"`: "limit of 32 by 32",
		`shape = "terrain", heights = "1", grid = { count = [9, 9], step = [5, 5] }`:   "limit of 64 pieces of terrain",
	} {
		_, err := NewBook(nil, []Source{{"test.toml", []byte(heading2 + "props = [{ size = 4, " + prop + " }]")}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q", prop, err, want)
		}
	}
}

func TestAGradeKeepsTheDefaultsThatItDoesNotName(t *testing.T) {
	usual, _ := loadBoth(t, "")
	graded, _ := loadBoth(t, `grade = { haze = 0, exposure = -0.5, shadows = "#102030" }`)
	want := usual.Look.Grade
	if want.Haze == 0 || want.Warmth == 0 {
		t.Errorf("the usual grade is %+v", want)
	}
	want.Haze, want.Exposure, want.Shadows = 0, -0.5, 0x102030
	expect(t, graded.Look.Grade, want)
}

func TestFlowersAreDaisiesUnlessALevelNamesAKindInAnyCase(t *testing.T) {
	for body, want := range map[string]Flowers{"": Daisies, `flowers = "Toadstools"`: Toadstools, `flowers = "none"`: NoFlowers} {
		l, _ := loadBoth(t, body)
		expect(t, l.Look.Flowers, want)
	}
}
