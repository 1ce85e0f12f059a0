package golden

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"rudi-foodi/assets"
)

// The contact sheet's measurements, in pixels.
const (
	thumbnailSide = 320 // the longer one
	sheetGap      = 8
	labelHeight   = 24
	labelSize     = 14
	labelBaseline = 17
)

func thumbnail(picture *image.RGBA) *image.RGBA {
	size := picture.Rect.Size()
	size = size.Mul(thumbnailSide).Div(max(size.X, size.Y))
	small := image.NewRGBA(image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
	return small
}

// contactSheet returns a PNG file of all the shots in the order taken, each above its name. A failure is framed and says why.
func contactSheet(results []Result) ([]byte, error) {
	typeface, err := opentype.Parse(assets.Font)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: labelSize, DPI: 72})
	if err != nil {
		return nil, err
	}
	defer face.Close()

	results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.thumbnail == nil })
	columns := max(1, int(math.Ceil(math.Sqrt(float64(len(results))))))
	var card image.Rectangle
	for _, result := range results {
		card = card.Union(result.thumbnail.Rect)
	}
	card.Max.Y += labelHeight
	pitch := card.Max.Add(image.Pt(sheetGap, sheetGap))
	rows := (len(results) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch.X+sheetGap, rows*pitch.Y+sheetGap))
	fill(sheet, sheet.Rect, color.RGBA{32, 34, 40, 255})

	for i, result := range results {
		place := card.Add(image.Pt(sheetGap+i%columns*pitch.X, sheetGap+i/columns*pitch.Y))
		label := result.Name
		if result.Verdict.Failed() {
			label = result.Verdict.String() + ": " + label
			fill(sheet, place.Inset(-sheetGap/3), color.RGBA{200, 20, 50, 255})
		}
		draw.Draw(sheet, place, result.thumbnail, image.Point{}, draw.Src)
		pen := font.Drawer{
			Dst: sheet.SubImage(place).(*image.RGBA), Src: image.White, Face: face,
			Dot: fixed.P(place.Min.X+sheetGap/2, place.Max.Y-labelHeight+labelBaseline),
		}
		pen.DrawString(label)
	}
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, sheet)
	return file.Bytes(), err
}

func fill(picture *image.RGBA, area image.Rectangle, paint color.Color) {
	draw.Draw(picture, area, image.NewUniform(paint), image.Point{}, draw.Src)
}
