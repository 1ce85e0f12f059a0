package shots

import (
	"errors"
	"image"
	"image/color"
)

// spotSide is the side, in pixels, of the square in which differing pixels count as one local change.
const spotSide = 5

// Tolerance says how far a picture may stray from its golden. Drivers round colours differently and disagree about
// single pixels along edges, so their differences are faint or thin; a real change is a patch.
type Tolerance struct {
	Color int     // of 255: a pixel differs when one of its channels is off by more
	Spot  int     // how many pixels may differ in any square of 5×5
	Share float64 // how many may differ in the whole picture, in percent
}

// DefaultTolerance forgives an edge that is out by up to two pixels, but not a patch of 4×3.
func DefaultTolerance() Tolerance { return Tolerance{Color: 8, Spot: 2 * spotSide, Share: 1} }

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
	Spot      int         // the most that differ in one square of 5×5
	At        image.Point // the middle of that square

	differs, inPatch []bool // for each pixel, row by row
}

// Compare measures actual against golden. Both have the same size and start at the origin.
func Compare(golden, actual *image.RGBA, tolerance Tolerance) Difference {
	size := golden.Rect.Size()
	d := Difference{Identical: true, differs: make([]bool, size.X*size.Y), inPatch: make([]bool, size.X*size.Y)}
	for i := range d.differs {
		gap := channelGap(golden.RGBAAt(i%size.X, i/size.X), actual.RGBAAt(i%size.X, i/size.X))
		d.Identical = d.Identical && gap == 0
		if gap > tolerance.Color {
			d.differs[i] = true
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

// findPatches counts the differing pixels in the square around each pixel, and marks those with more than allowed.
func (d *Difference) findPatches(bounds image.Rectangle, allowed int) {
	width := bounds.Dx()
	for i := range d.differs {
		middle := image.Pt(i%width, i/width)
		square := image.Rect(0, 0, spotSide, spotSide).Add(middle).Sub(image.Pt(spotSide/2, spotSide/2)).Intersect(bounds)
		count := 0
		for y := square.Min.Y; y < square.Max.Y; y++ {
			for _, differs := range d.differs[y*width+square.Min.X : y*width+square.Max.X] {
				if differs {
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

// Picture shows the difference over a pale copy of the golden: patches in red, thin differences in blue.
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
