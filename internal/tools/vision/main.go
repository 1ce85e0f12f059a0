// Vision shows PNG pictures as people with each kind of colour blindness see them. Beside NAME.png it writes
// NAME-protanopia.png, NAME-deuteranopia.png and NAME-tritanopia.png.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"strings"
)

// vision is a matrix on linear RGB.
type vision [3][3]float64

// visions are those of Machado, Oliveira and Fernandes (2009), at full severity.
var visions = map[string]vision{
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: vision PICTURE.png...")
		os.Exit(2)
	}
	for _, path := range os.Args[1:] {
		if err := convert(path); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", path, err)
			os.Exit(1)
		}
	}
}

func convert(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	for name, v := range visions {
		var seen bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&seen, v.see(picture)); err != nil {
			return err
		}
		if err := os.WriteFile(strings.TrimSuffix(path, ".png")+"-"+name+".png", seen.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (v vision) see(picture image.Image) *image.NRGBA {
	const gamma, full = 2.2, math.MaxUint8
	var linear [full + 1]float64
	for i := range linear {
		linear[i] = math.Pow(float64(i)/full, gamma)
	}
	seen := image.NewNRGBA(picture.Bounds())
	draw.Draw(seen, seen.Rect, picture, seen.Rect.Min, draw.Src)
	for pixel := seen.Pix; len(pixel) > 0; pixel = pixel[4:] {
		r, g, b := linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]
		for channel, row := range v {
			pixel[channel] = uint8(math.Round(full * math.Pow(min(max(row[0]*r+row[1]*g+row[2]*b, 0), 1), 1/gamma)))
		}
	}
	return seen
}
