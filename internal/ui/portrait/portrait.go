// Package portrait paints a level's models as stickers for the HUD. It rasterises them on the CPU, once each, so that a
// picture is as bright in the darkest level as in any other and costs the GPU one quad.
package portrait

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Side is a portrait's width and height in pixels.
const Side = 192

const (
	samples = 2 // along each side of a pixel
	side    = Side * samples
	outline = 10 // samples
)

var ink = mgl32.Vec3{0x33, 0x26, 0x3a}

// corner is a vertex as the painter sees it: x to the right, y down and z toward him.
type corner struct {
	at, normal mgl32.Vec3
	*scenery.Vertex
}

// sample is the nearest surface at one point of the picture.
type sample struct {
	color   mgl32.Vec3
	depth   float32
	covered bool
}

// Paint returns the picture of a subject, with a dark outline, on nothing.
func Paint(s Subject) *image.NRGBA {
	corners, triangles := s.project()
	fit(corners)
	picture := make([]sample, side*side)
	for ; len(triangles) >= 3; triangles = triangles[3:] {
		fill(picture, &corners[triangles[0]], &corners[triangles[1]], &corners[triangles[2]])
	}
	drawOutline(picture)
	return shrink(picture)
}

// project turns the subject to the painter, who looks down on it the more, the flatter it is.
func (s Subject) project() (corners []corner, triangles []uint32) {
	const detail = 2.5 // as seen from so many times its size
	low, high := s.bounds()
	size := high.Sub(low)
	pitch := motion.Lerp(0.75, 0.25, motion.Progress(size.Y/max(size.X, size.Z, 0.01), 0.1, 0.6))
	turn := mgl32.Diag3(mgl32.Vec3{1, -1, 1}).Mul3(mgl32.Rotate3DX(float32(pitch))).Mul3(mgl32.Rotate3DY(float32(-s.From)))
	for i := range s.Parts {
		geometry := scenery.PartGeometry(&s.Parts[i], i, float32(detail*size.Len()))
		for _, index := range geometry.Indices {
			triangles = append(triangles, uint32(len(corners))+index)
		}
		for j := range geometry.Vertices {
			v := &geometry.Vertices[j]
			normal := mgl32.Vec3{float32(v.Normal[0]), float32(v.Normal[1]), float32(v.Normal[2])}
			corners = append(corners, corner{turn.Mul3x1(v.Position), turn.Mul3x1(normal), v})
		}
	}
	return corners, triangles
}

// fit scales the corners to fill the circle inside the picture, but for the outline.
func fit(corners []corner) {
	const radius = side/2 - outline - 3*samples
	low, high := mgl32.Vec2{math.MaxFloat32, math.MaxFloat32}, mgl32.Vec2{-math.MaxFloat32, -math.MaxFloat32}
	for _, c := range corners {
		for axis := range low {
			low[axis], high[axis] = min(low[axis], c.at[axis]), max(high[axis], c.at[axis])
		}
	}
	middle, furthest := low.Add(high).Mul(0.5), float32(1e-6)
	for _, c := range corners {
		furthest = max(furthest, c.at.Vec2().Sub(middle).Len())
	}
	for i := range corners {
		corners[i].at = corners[i].at.Sub(middle.Vec3(0)).Mul(radius / furthest).Add(mgl32.Vec3{side / 2, side / 2})
	}
}

func fill(picture []sample, a, b, c *corner) {
	across := func(p, q *corner, x, y float32) float32 {
		return (q.at[0]-p.at[0])*(y-p.at[1]) - (q.at[1]-p.at[1])*(x-p.at[0])
	}
	area := across(a, b, c.at[0], c.at[1])
	if area >= 0 { // it faces away
		return
	}
	for y := int(min(a.at[1], b.at[1], c.at[1])); y <= int(max(a.at[1], b.at[1], c.at[1])); y++ {
		for x := int(min(a.at[0], b.at[0], c.at[0])); x <= int(max(a.at[0], b.at[0], c.at[0])); x++ {
			px, py := float32(x)+0.5, float32(y)+0.5
			u, v, w := across(b, c, px, py)/area, across(c, a, px, py)/area, across(a, b, px, py)/area
			depth, to := u*a.at[2]+v*b.at[2]+w*c.at[2], &picture[y*side+x]
			if min(u, v, w) < -1e-4 || to.covered && depth < to.depth {
				continue
			}
			normal, uv := a.normal.Mul(u).Add(b.normal.Mul(v)).Add(c.normal.Mul(w)), a.UV.Mul(u).Add(b.UV.Mul(v)).Add(c.UV.Mul(w))
			*to = sample{shade(a.Vertex, normal, uv), depth, true}
		}
	}
}

// shade lights a surface from the upper left, with cool shadows.
func shade(v *scenery.Vertex, normal mgl32.Vec3, uv mgl32.Vec2) (lit mgl32.Vec3) {
	toLight, shadow := mgl32.Vec3{-0.45, -0.65, 0.61}, mgl32.Vec3{0.56, 0.54, 0.66}
	accent := scenery.AccentAt(level.Pattern(v.Kind[0]), uv)
	light := max(mgl32.Clamp(0.35+0.75*normal.Dot(toLight)/max(normal.Len(), 1), 0, 1.05), float32(v.Color[3])/math.MaxUint8)
	for i := range lit {
		paint := float32(v.Color[i]) + accent*(float32(v.Accent[i])-float32(v.Color[i]))
		lit[i] = mgl32.Clamp(paint*(shadow[i]+(1-shadow[i])*light), 0, math.MaxUint8)
	}
	return lit
}

func drawOutline(picture []sample) {
	var edge []int
	for i := side; i < len(picture)-side; i++ {
		if picture[i].covered && !(picture[i-1].covered && picture[i+1].covered && picture[i-side].covered && picture[i+side].covered) {
			edge = append(edge, i)
		}
	}
	for _, i := range edge {
		for dy := -outline; dy <= outline; dy++ {
			reach := int(math.Sqrt(float64(outline*outline + outline - dy*dy)))
			for j := i + dy*side - reach; j <= i+dy*side+reach; j++ {
				if !picture[j].covered {
					picture[j] = sample{color: ink, covered: true}
				}
			}
		}
	}
}

// shrink averages the samples. What is empty has the outline's colour, so that filtering leaves no fringe.
func shrink(picture []sample) *image.NRGBA {
	const each = samples * samples
	small := image.NewNRGBA(image.Rect(0, 0, Side, Side))
	for pixel := range Side * Side {
		x, y := pixel%Side, pixel/Side
		var sum mgl32.Vec3
		covered := 0
		for i := range each {
			if s := &picture[(y*samples+i/samples)*side+x*samples+i%samples]; s.covered {
				sum, covered = sum.Add(s.color), covered+1
			} else {
				sum = sum.Add(ink)
			}
		}
		small.SetNRGBA(x, y, color.NRGBA{R: uint8(sum[0] / each), G: uint8(sum[1] / each), B: uint8(sum[2] / each), A: uint8(covered * math.MaxUint8 / each)})
	}
	return small
}
