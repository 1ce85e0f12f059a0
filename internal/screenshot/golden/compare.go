package golden

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
)

// spotSide is the side, in pixels, of the square in which differing pixels count as one local change.
const spotSide = 5

// strongly is how many times the color tolerance a pixel must be off to count toward a local change. Drivers filter fine
// textures differently, which gives dense differences that are only just past the tolerance.
const strongly = 2

// blockSide is the side, in pixels, of the squares over which differences are averaged with their signs. Noise cancels
// within a square, while a change of light or of contrast does not.
const blockSide = 16

// Measures are the figures that a Tolerance limits.
type Measures struct {
	Pixels int         `json:"pixels"` // how many differ
	Share  float64     `json:"share"`  // the same, in percent
	Mean   float64     `json:"mean"`   // how far the color has shifted over the whole picture, of 255
	Spot   int         `json:"spot"`   // the most that differ strongly in one square of 5×5
	At     image.Point `json:"-"`      // the middle of that square
}

// Difference is where a picture departs from its golden.
type Difference struct {
	Identical bool // in every bit
	Excessive bool // beyond the tolerance
	Measures

	differs, strong, inPatch []bool // for each pixel, row by row
	shifted                  []image.Rectangle
}

// Compare measures actual against golden. Both have the same size and start at the origin.
func Compare(golden, actual *image.RGBA, tolerance Tolerance) Difference {
	if bytes.Equal(golden.Pix, actual.Pix) {
		return Difference{Identical: true}
	}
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
	d.Mean = d.measureShift(golden, actual, tolerance.Mean)
	d.Excessive = d.Spot > tolerance.Spot || d.Share > tolerance.Share || d.Mean > tolerance.Mean
	return d
}

// measureShift returns the mean of the blocks' shifts. If that is more than allowed, it notes the blocks that are.
func (d *Difference) measureShift(golden, actual *image.RGBA, allowed float64) (mean float64) {
	size := golden.Rect.Size()
	for y := 0; y < size.Y; y += blockSide {
		for x := 0; x < size.X; x += blockSide {
			block := image.Rect(x, y, x+blockSide, y+blockSide).Intersect(golden.Rect)
			sum := float64(summedShift(golden, actual, block))
			mean += sum / float64(size.X*size.Y)
			if sum > allowed*float64(block.Dx()*block.Dy()) {
				d.shifted = append(d.shifted, block)
			}
		}
	}
	if mean <= allowed {
		d.shifted = nil
	}
	return mean
}

// summedShift adds up each channel's signed differences over an area, and returns the size of the largest sum.
func summedShift(golden, actual *image.RGBA, area image.Rectangle) int {
	var r, g, b int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			old, now := golden.RGBAAt(x, y), actual.RGBAAt(x, y)
			r, g, b = r+int(now.R)-int(old.R), g+int(now.G)-int(old.G), b+int(now.B)-int(old.B)
		}
	}
	return max(r, -r, g, -g, b, -b)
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

// Picture shows the difference over a pale copy of the golden: patches in red, other differing pixels in blue, and
// blocks whose color has shifted in yellow.
func (d Difference) Picture(golden *image.RGBA) *image.RGBA {
	const paleness = 4 // the golden keeps a quarter of its contrast
	picture, width := image.NewRGBA(golden.Rect), golden.Rect.Dx()
	for i := range d.differs {
		old := golden.RGBAAt(i%width, i/width)
		pale := 255 - (255-max(old.R, old.G, old.B))/paleness
		picture.SetRGBA(i%width, i/width, color.RGBA{pale, pale, pale, 255})
	}
	for _, block := range d.shifted {
		draw.Draw(picture, block, image.NewUniform(color.NRGBA{255, 200, 0, 110}), image.Point{}, draw.Over)
	}
	for i, differs := range d.differs {
		switch {
		case d.inPatch[i]:
			picture.SetRGBA(i%width, i/width, color.RGBA{230, 0, 40, 255})
		case differs:
			picture.SetRGBA(i%width, i/width, color.RGBA{30, 110, 255, 255})
		}
	}
	return picture
}
