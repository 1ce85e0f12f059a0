package portrait

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// The size of a View, in pixels.
const (
	ViewWidth  = 256
	ViewHeight = 144
)

const (
	viewRows = side * ViewHeight / ViewWidth // samples
	focal    = 1.05 * side                   // samples from the eye to the picture
	mostWork = 300 * side * side             // a level of countless huge parts loses some, and is still painted at once
)

// view is a level as seen from above and behind its start, with the shadows that the painter's light casts in it.
type view struct {
	look          *level.Look
	radius        float32    // of what is framed
	eye, middle   mgl32.Vec3 // the second is what it looks at
	toEye, toSun  mgl32.Mat3 // turn the world to a painter's axes
	seen, shadows painting
}

// View paints a whole level, for the menus. It needs no OpenGL, so any goroutine may call it.
func View(l *level.Level) image.Image {
	parts := contents(l)
	v := frame(l, parts)
	for _, wall := range scenery.Parts(l)[len(l.Parts):] {
		if wall.Center.Y > 0 && wall.Center.Z > -l.Reach { // neither the floor, nor the wall that would hide it
			parts = append(parts, wall)
		}
	}
	for i := range parts {
		if v.seen.work+v.shadows.work < mostWork {
			v.add(&parts[i], i)
		}
	}
	large := image.NewRGBA(image.Rect(0, 0, side, viewRows))
	for i := range side * viewRows {
		c := v.colorAt(i%side, i/side)
		large.SetRGBA(i%side, i/side, color.RGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: math.MaxUint8})
	}
	small := image.NewRGBA(image.Rect(0, 0, ViewWidth, ViewHeight))
	draw.BiLinear.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	return small
}

// contents returns what stands in a level as it begins. Its toys stay hidden.
func contents(l *level.Level) (parts []level.Part) {
	for _, part := range l.Parts {
		if part.Group == 0 || !l.Groups[part.Group-1].Absent {
			parts = append(parts, part)
		}
	}
	stand := func(f level.Figure) {
		if f.Absent {
			return
		}
		heading := motion.Heading(f.Yaw)
		for _, part := range l.Models[f.Model].Parts {
			part.Center, part.Size = f.At.AddScaled(part.Center.Turn(heading), f.Scale), part.Size.Scale(f.Scale)
			for i, axis := range part.Axes {
				part.Axes[i] = axis.Turn(heading)
			}
			parts = append(parts, part)
		}
	}
	for _, thing := range l.Things {
		stand(thing.Figure)
	}
	for _, creature := range l.Creatures {
		stand(creature.Figure)
	}
	for _, at := range l.Treats {
		parts = append(parts, level.Part{
			Shape: level.Sphere, Center: at.Raised(1.5), Size: motion.Vec{X: 1.8, Y: 1.8, Z: 1.8},
			Axes: [3]motion.Vec{{X: 1}, {Y: 1}, {Z: 1}}, Material: level.Material{Color: 0xffd45c, Accent: 0xffd45c, Glow: 0.6},
		})
	}
	return parts
}

// frame aims at where most of the parts are, as a few far ones would leave the rest too small to see.
func frame(l *level.Level, parts []level.Part) *view {
	const pitch, yaw, smallest, largest, distance = 0.42, 0.3, 22, 150, 1.7 // the last is in radii
	places := []motion.Vec{l.Start}
	for i := range parts {
		if at := parts[i].Center; math.Abs(at.X) <= l.Reach && math.Abs(at.Z) <= l.Reach {
			places = append(places, at)
		}
	}
	var middle motion.Vec
	for _, at := range places {
		middle = middle.AddScaled(at, 1/float64(len(places)))
	}
	gaps := make([]float64, len(places))
	for i, at := range places {
		gaps[i] = at.Distance(middle)
	}
	slices.Sort(gaps)
	v := &view{look: &l.Look, middle: scenery.Vec(middle), radius: mgl32.Clamp(float32(gaps[len(gaps)*4/5]), smallest, largest)}
	flip := mgl32.Diag3(mgl32.Vec3{1, -1, 1})
	v.toEye = flip.Mul3(mgl32.Rotate3DX(pitch)).Mul3(mgl32.Rotate3DY(math.Pi + yaw))
	v.eye = v.middle.Add(v.toEye.Row(2).Mul(distance * v.radius))
	v.toSun = flip.Mul3(mgl32.LookAtV(v.toEye.Transpose().Mul3x1(toLight), mgl32.Vec3{}, mgl32.Vec3{0, 1, 0}).Mat3())
	return v
}

// add fills a part in, as the eye and as the sun see it.
func (v *view) add(part *level.Part, nth int) {
	const coarser = 1.5 // than the screen
	geometry := scenery.PartGeometry(part, nth, coarser*scenery.Vec(part.Center).Sub(v.eye).Len())
	corners := make([]corner, 2*len(geometry.Vertices))
	seen, lit := corners[:len(geometry.Vertices)], corners[len(geometry.Vertices):]
	for i := range geometry.Vertices {
		vertex := &geometry.Vertices[i]
		seen[i] = corner{v.onPicture(vertex.Position), v.toEye.Mul3x1(normalOf(vertex)), vertex}
		lit[i].at = v.underSun(vertex.Position)
	}
	for each := range slices.Chunk(geometry.Indices, 3) {
		if t := (triangle{&seen[each[0]], &seen[each[1]], &seen[each[2]]}); min(t[0].at[2], t[1].at[2], t[2].at[2]) > 0 {
			v.seen.fill(t)
		}
		v.shadows.fill(triangle{&lit[each[0]], &lit[each[1]], &lit[each[2]]})
	}
}

// onPicture returns where a point shows. Its depth is 1 over its distance, or 0 for what is too near or behind.
func (v *view) onPicture(point mgl32.Vec3) mgl32.Vec3 {
	at := v.toEye.Mul3x1(point.Sub(v.eye))
	if at[2] > -1 {
		return mgl32.Vec3{}
	}
	return mgl32.Vec3{side/2 - focal*at[0]/at[2], viewRows/2 - focal*at[1]/at[2], -1 / at[2]}
}

// underSun returns where a point lies among the shadows, all in samples.
func (v *view) underSun(point mgl32.Vec3) mgl32.Vec3 {
	const span = 3.6 // radii
	return v.toSun.Mul3x1(point.Sub(v.middle)).Mul(side / (span * v.radius)).Add(mgl32.Vec3{side / 2, side / 2})
}

func (v *view) colorAt(column, row int) mgl32.Vec3 {
	const shade, crisp, hazy = 0.72, 2.4, 7 // the last two are distances, in radii
	x, y := float32(column)+0.5, float32(row)+0.5
	ray := v.toEye.Transpose().Mul3x1(mgl32.Vec3{(x - side/2) / focal, (y - viewRows/2) / focal, -1})
	nearest, floorDepth := v.seen.samples[row*side+column], -ray[1]/max(v.eye[1], 1)
	var paint mgl32.Vec3
	depth := max(nearest.depth, floorDepth)
	switch {
	case depth <= 0:
		return shown(v.look.Horizon)
	case nearest.depth > floorDepth:
		paint = v.seen.triangles[nearest.triangle-1].shade(x, y)
	default:
		paint = v.floorAt(v.eye.Add(ray.Mul(1 / depth)))
	}
	if v.shaded(v.eye.Add(ray.Mul(1 / depth))) {
		paint = paint.Mul(shade)
	}
	return blend(paint, shown(v.look.Horizon), (1/(depth*v.radius)-crisp)/(hazy-crisp))
}

func (v *view) floorAt(point mgl32.Vec3) mgl32.Vec3 {
	floor := &v.look.Floor
	repeats := mgl32.Vec2{point[0], point[2]}.Mul(1 / float32(max(floor.PatternSize, 1)))
	return blend(shown(floor.Color), shown(floor.Accent), scenery.AccentAt(floor.Pattern, repeats))
}

func (v *view) shaded(point mgl32.Vec3) bool {
	const bias = 3 // samples, so that a slope does not shade itself
	at := v.underSun(point)
	if !image.Pt(int(at[0]), int(at[1])).In(image.Rect(0, 0, side, side)) {
		return false
	}
	above := v.shadows.samples[int(at[1])*side+int(at[0])]
	return above.triangle != 0 && above.depth > at[2]+bias
}

func shown(c level.Color) mgl32.Vec3 { return scenery.Shown(c).Mul(math.MaxUint8) }

func blend(from, to mgl32.Vec3, share float32) mgl32.Vec3 {
	return from.Add(to.Sub(from).Mul(mgl32.Clamp(share, 0, 1)))
}
