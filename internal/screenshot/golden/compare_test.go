package golden

import (
	"image"
	"image/color"
	"math"
	"testing"
)

var grey = color.RGBA{100, 100, 100, 255}

// painted returns a grey picture of 200×100 with the given areas in another color.
func painted(paint color.RGBA, areas ...image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 200, 100))
	fill(picture, picture.Rect, grey)
	for _, area := range areas {
		fill(picture, area, paint)
	}
	return picture
}

// alternating returns a grey picture whose upright bands are lighter and darker in turn.
func alternating(width int, by uint8) *image.RGBA {
	picture := painted(color.RGBA{100 - by, 100 - by, 100 - by, 255}, image.Rect(0, 0, 200, 100))
	for x := 0; x < 200; x += 2 * width {
		fill(picture, image.Rect(x, 0, x+width, 100), color.RGBA{100 + by, 100 + by, 100 + by, 255})
	}
	return picture
}

func TestFaintAndThinDifferencesPassAndPatchesFail(t *testing.T) {
	everywhere, red := image.Rect(0, 0, 200, 100), color.RGBA{255, 0, 0, 255}
	for _, test := range []struct {
		name      string
		actual    *image.RGBA
		pixels    int
		excessive bool
	}{
		{"every color rounded up or down", alternating(1, 8), 0, false},
		{"all of it one step darker", painted(color.RGBA{99, 99, 99, 255}, everywhere), 0, true},
		{"one channel a step up", painted(color.RGBA{100, 101, 100, 255}, everywhere), 0, true},
		{"more contrast and the same brightness", alternating(100, 2), 0, true},
		{"one channel past the tolerance", painted(color.RGBA{100, 100, 109, 255}, everywhere), 20000, true},
		{"an edge out by a pixel", painted(red, image.Rect(50, 10, 51, 60)), 50, false},
		{"a faint patch", painted(color.RGBA{116, 100, 100, 255}, image.Rect(50, 50, 60, 60)), 100, false},
		{"a patch just past faint", painted(color.RGBA{117, 100, 100, 255}, image.Rect(50, 50, 60, 60)), 100, true},
		{"a small patch", painted(red, image.Rect(50, 50, 53, 53)), 9, true},
		{"a patch in a corner", painted(red, image.Rect(197, 97, 200, 100)), 9, true},
		{"thin but all over", painted(red, image.Rect(0, 10, 200, 11), image.Rect(0, 30, 200, 31)), 400, true},
	} {
		d := Compare(painted(grey), test.actual, DefaultTolerance())
		if d.Identical || d.Pixels != test.pixels || d.Excessive != test.excessive {
			t.Errorf("%s: identical %t, %d pixels, excessive %t; want false, %d, %t",
				test.name, d.Identical, d.Pixels, d.Excessive, test.pixels, test.excessive)
		}
	}
}

func TestZeroToleranceCatchesOneBit(t *testing.T) {
	if !Compare(painted(grey), painted(color.RGBA{100, 101, 100, 255}, image.Rect(9, 9, 10, 10)), Tolerance{}).Excessive {
		t.Error("one changed bit passed")
	}
	if d := Compare(painted(grey), painted(grey), Tolerance{}); d.Excessive || !d.Identical {
		t.Error("a picture differs from itself")
	}
}

func TestDifferencePictureTellsPatchesFromEdges(t *testing.T) {
	golden := painted(grey)
	d := Compare(golden, painted(color.RGBA{A: 255}, image.Rect(20, 20, 25, 25), image.Rect(100, 0, 101, 50)), DefaultTolerance())
	if d.At != image.Pt(22, 22) || d.Spot != 25 {
		t.Errorf("the densest spot has %d pixels at %v, want 25 at (22,22)", d.Spot, d.At)
	}
	picture := d.Picture(golden)
	patch, edge, same := picture.RGBAAt(22, 22), picture.RGBAAt(100, 25), picture.RGBAAt(150, 80)
	if patch.R <= patch.B || edge.B <= edge.R || same.R != same.B {
		t.Errorf("patch %v, edge %v, the rest %v; want red, blue and grey", patch, edge, same)
	}
}

func TestLooseningOtherLimitsLoosensTheMeanUnlessItIsSet(t *testing.T) {
	for _, test := range []struct {
		given Overrides
		mean  float64
	}{
		{Overrides{}, 0.5},
		{Overrides{Color: new(2), Share: new(0.0)}, 0.5},
		{Overrides{Color: new(20)}, 12.5},
		{Overrides{Color: new(255), Share: new(100.0)}, 255},
		{Overrides{Color: new(20)}.Over(Overrides{Color: new(9), Mean: new(0.25)}), 0.25},
	} {
		if got := test.given.Tolerance(); got.Mean != test.mean {
			t.Errorf("%+v; want a mean of %v", got, test.mean)
		}
	}
}

func TestMeaninglessTolerancesAreRefused(t *testing.T) {
	for _, tolerance := range []Tolerance{{Color: -1}, {Color: 256}, {Spot: -1}, {Spot: 26}, {Share: 101}, {Share: math.NaN()}, {Mean: -1}} {
		if tolerance.Validate() == nil {
			t.Errorf("%+v was accepted", tolerance)
		}
	}
}
