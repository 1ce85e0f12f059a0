// Modelsheet draws every shared model with its name, and writes the sheet to standard output as a JPEG.
//
//	go run ./internal/tools/modelsheet > docs/pictures/models.jpg
package main

import (
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"log"
	"os"
	"strings"

	"golang.org/x/image/draw"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/portrait"
	"rudi-foodi/internal/ui/poster"
)

// Pixels.
const (
	columns               = 10
	cellWidth, cellHeight = 164, 132 // wide enough for the longest name
	side                  = 96       // of a picture
	textSize              = 12
	quality               = 62
)

// tints take turns behind the models of each file.
var tints = []color.RGBA{poster.Paper, {0xe3, 0xf0, 0xf7, 0xff}, {0xe9, 0xf4, 0xdf, 0xff}}

func main() {
	models := level.SharedModels()
	sheet, err := poster.New(columns*cellWidth, (len(models)+columns-1)/columns*cellHeight, textSize)
	if err != nil {
		log.Fatal(err)
	}
	files := 0
	for i, model := range models {
		cell := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(i%columns*cellWidth, i/columns*cellHeight))
		first := i == 0 || model.File != models[i-1].File
		if first {
			files++
		}
		if sheet.Width(model.Name) > cellWidth {
			log.Fatalf("the name %s is wider than a cell of the sheet", model.Name)
		}
		sheet.Fill(cell, tints[files%len(tints)])
		if paint(sheet, cell, model); first {
			sheet.Write(strings.ToUpper(strings.TrimSuffix(model.File, ".toml")), cell.Min.Add(image.Pt(3, 9)), poster.Pencil)
		}
	}
	if err := jpeg.Encode(os.Stdout, sheet, &jpeg.Options{Quality: quality}); err != nil {
		log.Fatal(err)
	}
}

// paint draws a model over its name and its size.
func paint(sheet *poster.Poster, cell image.Rectangle, model level.SharedModel) {
	const threeQuarters, lineHeight = 0.75, 14
	picture := portrait.Paint(portrait.Subject{Parts: model.Parts, From: threeQuarters})
	box := image.Rect(0, 0, side, side).Add(cell.Min).Add(image.Pt((cellWidth-side)/2, 4))
	draw.CatmullRom.Scale(sheet, box, picture, picture.Rect, draw.Over, nil)
	size := fmt.Sprintf("%.0f × %.0f × %.0f", max(model.Size.X, 1), max(model.Size.Y, 1), max(model.Size.Z, 1))
	sheet.Write(model.Name, image.Pt(cell.Min.X+(cellWidth-sheet.Width(model.Name))/2, box.Max.Y+lineHeight/2), poster.Ink)
	sheet.Write(size, image.Pt(cell.Min.X+(cellWidth-sheet.Width(size))/2, box.Max.Y+lineHeight*3/2), poster.Pencil)
}
