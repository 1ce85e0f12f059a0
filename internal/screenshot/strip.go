package screenshot

import (
	"image"
	"image/draw"

	"rudi-foodi/internal/scenario"
)

// stripFrame draws one frame into its strip, and saves the strip after the last.
func (c *capture) stripFrame(strip scenario.Strip, index int) {
	area := cell(c.size, strip, index)
	picture := c.draw(strip.Name, area.Size())
	if picture == nil {
		return
	}
	if index == 0 {
		c.strips[strip.Name] = image.NewRGBA(image.Rectangle{Max: c.size})
		draw.Draw(c.strips[strip.Name], image.Rectangle{Max: c.size}, image.Black, image.Point{}, draw.Src)
	}
	draw.Draw(c.strips[strip.Name], area, picture, image.Point{}, draw.Src)
	if index == strip.Frames-1 {
		c.finish(strip.Name, c.strips[strip.Name])
		delete(c.strips, strip.Name)
	}
}

// cell returns a frame's place in a strip of some size. Frames run in rows from the top left, with a line between them.
func cell(size image.Point, strip scenario.Strip, index int) image.Rectangle {
	const line = 1 // pixel
	rows := (strip.Frames + strip.Columns - 1) / strip.Columns
	pitch := image.Pt(max(1+line, (size.X+line)/strip.Columns), max(1+line, (size.Y+line)/rows))
	corner := image.Pt(index%strip.Columns*pitch.X, index/strip.Columns*pitch.Y)
	return image.Rectangle{corner, corner.Add(pitch).Sub(image.Pt(line, line))}
}
