package golden

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
)

// judge gives a picture its verdict against its golden.
func (a *Album) judge(result *Result, picture *image.RGBA) {
	path := filepath.Join(a.Golden, result.Name+pictureEnding)
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		result.Verdict, result.Detail = Missing, path+" does not exist"
		return
	}
	var golden *image.RGBA
	if err == nil {
		golden, err = decode(file, picture.Rect.Size())
	}
	if size, wrong := errors.AsType[sizeError](err); wrong {
		result.Verdict, result.Detail, result.golden = WrongSize, size.Error(), file
		return
	}
	if err != nil {
		result.Verdict, result.Detail = Unreadable, fmt.Sprintf("%s: %v", path, err)
		return
	}
	d := Compare(golden, picture, result.Tolerance)
	if d.Identical {
		result.Verdict, result.actual = Identical, file // encoding it again would take a fifth of the run
		return
	}
	result.Verdict, result.Measures = Similar, d.Measures
	result.Detail = fmt.Sprintf("%.3f%% of pixels (%d)", d.Share, d.Pixels)
	if d.Spot > result.Tolerance.Spot {
		result.Detail += fmt.Sprintf(", most densely at %d,%d (%d of %d)", d.At.X, d.At.Y, d.Spot, spotSide*spotSide)
	}
	result.Detail += fmt.Sprintf(", a mean shift of %.2f", d.Mean)
	if d.Excessive {
		result.Verdict, result.golden, result.diff = Differs, file, encode(d.Picture(golden))
	}
}

type sizeError struct{ golden, actual image.Point }

func (e sizeError) Error() string {
	return fmt.Sprintf("the golden is %dx%d and the picture %dx%d", e.golden.X, e.golden.Y, e.actual.X, e.actual.Y)
}

// decode reads a PNG of the given size. It refuses any other from its header, before making room for its pixels.
func decode(file []byte, size image.Point) (*image.RGBA, error) {
	header, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if found := image.Pt(header.Width, header.Height); found != size {
		return nil, sizeError{golden: found, actual: size}
	}
	stored, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(stored.Bounds())
	draw.Draw(picture, picture.Rect, stored, image.Point{}, draw.Src)
	return picture, nil
}
