package autoplay

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const mapPixels = 1100

// drawing is a level seen from above, with +x to the right and +z downward, as in a level file's maps.
type drawing struct {
	*image.RGBA
	reach float64
}

var surfaceColors = [...]motion.Vec{
	collide.Plain: {X: 1, Y: 1, Z: 1}, collide.Rough: {X: 0.7, Y: 1, Z: 0.6}, collide.Ice: {X: 0.6, Y: 1, Z: 1},
	collide.Hazard: {X: 0.7, Y: 0.2, Z: 0.15}, collide.Flow: {X: 0.5, Y: 0.6, Z: 1}, collide.Spring: {X: 1, Y: 0.5, Z: 1},
}

// drawLevel paints the highest top everywhere: lighter the higher it is, and hatched where a plain dog cannot get.
func drawLevel(r *region) drawing {
	const border, halfLight, gridLine = 30, 15, 50
	d := drawing{RGBA: image.NewRGBA(image.Rect(0, 0, mapPixels, mapPixels)), reach: border}
	for _, s := range spotsOf(r.level) {
		d.reach = max(d.reach, math.Abs(s.at.X)+border, math.Abs(s.at.Z)+border)
	}
	field, pixel := collide.NewField(r.level.Solids, r.level.Movers, r.level.Floor), 2*d.reach/mapPixels
	for x := range mapPixels {
		for y := range mapPixels {
			at := motion.Vec{X: float64(x)*pixel - d.reach, Z: float64(y)*pixel - d.reach}
			top := field.Ground(at.Raised(sky))
			if at.Y = top.Height; field.Zone(at).Kind != collide.Plain {
				top.Surface = field.Zone(at)
			}
			light := 0.35 + 0.65*at.Y/(at.Y+halfLight)
			if first, end := r.column(at); (x+y)%4 == 0 && (first == end || !r.has(first)) {
				light /= 2
			}
			if math.Abs(math.Remainder(at.X, gridLine)) < pixel/2 || math.Abs(math.Remainder(at.Z, gridLine)) < pixel/2 {
				light *= 0.8
			}
			if top.Mover != 0 || top.Crate != 0 {
				light = float64((x/3+y/3)%2)*0.3 + 0.5
			}
			c := surfaceColors[top.Surface.Kind].Scale(light * math.MaxUint8)
			d.SetRGBA(x, y, color.RGBA{uint8(c.X), uint8(c.Y), uint8(c.Z), math.MaxUint8})
		}
	}
	return d
}

func (d drawing) mark(at motion.Vec, radius int, c color.RGBA) {
	scale := mapPixels / (2 * d.reach)
	x, y := int((at.X+d.reach)*scale), int((at.Z+d.reach)*scale)
	c.A = math.MaxUint8
	draw.Draw(d, image.Rect(x-radius, y-radius, x+radius+1, y+radius+1), image.NewUniform(c), image.Point{}, draw.Src)
}

func (d drawing) save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return png.Encode(file, d)
}
