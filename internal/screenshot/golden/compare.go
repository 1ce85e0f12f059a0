package golden

import (
	"errors"
	"image"
	"image/color"
)

// spotSide is the side, in pixels, of the square in which differing pixels count as one local change.
const spotSide = 5

// strongly is how many times the color tolerance a pixel must be off to count toward a local change. Drivers filter fine
// textures differently, which gives dense differences that are only just past the tolerance.
const strongly = 2

// Tolerance says how far a picture may stray from its golden. Drivers round colours differently and disagree about
// single pixels along edges, so their differences are faint or thin; a real change is a patch.
type Tolerance struct {
	Color int     // of 255: a pixel differs when one of its channels is off by more
	Spot  int     // how many pixels in any square of 5×5 may be off by more than twice that
	Share float64 // how many may differ in the whole picture, in percent
}

// DefaultTolerance forgives an edge that is out by a pixel, but not a patch of 3×3 or a wrong digit 8 pixels high.
func DefaultTolerance() Tolerance { return Tolerance{Color: 8, Spot: 7, Share: 1} }

// Validate refuses a tolerance that means nothing.
func (t Tolerance) Validate() error {
	switch {
	case t.Color < 0 || t.Color > 255:
		return errors.New("the color tolerance must be from 0 to 255")
	case t.Spot < 0 || t.Spot > spotSide*spotSide:
		return errors.New("the spot tolerance must be from 0 to 25 pixels")
	case !(t.Share >= 0 && t.Share <= 100):
		return errors.New("the share tolerance must be from 0 to 100 percent")
	}
	return nil
}

// Difference is where a picture departs from its golden.
type Difference struct {
	Identical bool        // in every bit
	Excessive bool        // beyond the tolerance
	Pixels    int         // how many differ
	Share     float64     // the same, in percent
	Spot      int         // the most that differ strongly in one square of 5×5
	At        image.Point // the middle of that square

	differs, strong, inPatch []bool // for each pixel, row by row
}

// Compare measures actual against golden. Both have the same size and start at the origin.
func Compare(golden, actual *image.RGBA, tolerance Tolerance) Difference {
	size := golden.Rect.Size()
	mask := func() []bool { return make([]bool, size.X*size.Y) }
	d := Difference{Identical: true, differs: mask(), strong: mask(), inPatch: mask()}
	for i := range d.differs {
		gap := channelGap(golden.RGBAAt(i%size.X, i/size.X), actual.RGBAAt(i%size.X, i/size.X))
		d.Identical = d.Identical && gap == 0
		if gap > tolerance.Color {
			d.differs[i], d.strong[i] = true, gap > strongly*tolerance.Color
			d.Pixels++
		}
	}
	d.Share = 100 * float64(d.Pixels) / float64(len(d.differs))
	if d.Pixels > 0 {
		d.findPatches(golden.Rect, tolerance.Spot)
	}
	d.Excessive = d.Spot > tolerance.Spot || d.Share > tolerance.Share
	return d
}

func channelGap(a, b color.RGBA) int {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return int(max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B)))
}

// findPatches counts the strong differences in the square around each pixel, and marks those with more than allowed.
func (d *Difference) findPatches(bounds image.Rectangle, allowed int) {
	width := bounds.Dx()
	for i := range d.differs {
		middle := image.Pt(i%width, i/width)
		square := image.Rect(0, 0, spotSide, spotSide).Add(middle).Sub(image.Pt(spotSide/2, spotSide/2)).Intersect(bounds)
		count := 0
		for y := square.Min.Y; y < square.Max.Y; y++ {
			for _, strong := range d.strong[y*width+square.Min.X : y*width+square.Max.X] {
				if strong {
					count++
				}
			}
		}
		d.inPatch[i] = count > allowed
		if count > d.Spot {
			d.Spot, d.At = count, middle
		}
	}
}

// Picture shows the difference over a pale copy of the golden: patches in red, other differences in blue.
func (d Difference) Picture(golden *image.RGBA) *image.RGBA {
	const paleness = 4 // the golden keeps a quarter of its contrast
	picture := image.NewRGBA(golden.Rect)
	for i, differs := range d.differs {
		x, y := i%golden.Rect.Dx(), i/golden.Rect.Dx()
		switch {
		case d.inPatch[i]:
			picture.SetRGBA(x, y, color.RGBA{230, 0, 40, 255})
		case differs:
			picture.SetRGBA(x, y, color.RGBA{30, 110, 255, 255})
		default:
			old := golden.RGBAAt(x, y)
			pale := 255 - (255-max(old.R, old.G, old.B))/paleness
			picture.SetRGBA(x, y, color.RGBA{pale, pale, pale, 255})
		}
	}
	return picture
}
