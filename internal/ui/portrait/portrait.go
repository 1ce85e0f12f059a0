// Package portrait paints a level's models as stickers for the HUD. It rasterises them on the CPU, once each, so that a
// picture is as bright in the darkest level as in any other and costs the GPU one quad. It paints a whole
// level for My levels in the same way.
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

var ink, toLight = mgl32.Vec3{0x33, 0x26, 0x3a}, mgl32.Vec3{-0.45, -0.65, 0.61}

// corner is a vertex as the painter sees it: x to the right, y down and z toward him.
type corner struct {
	at, normal mgl32.Vec3
	*scenery.Vertex
}

// sample is the nearest surface at one point of the picture.
type sample struct {
	depth    float32
	triangle int32 // 1 + its index, 0 for none, or inked
}

const inked = -1

// painting is a portrait in the making.
type painting struct {
	triangles []triangle
	samples   [side * side]sample
	work      int // samples visited so far
}

type triangle [3]*corner

// Paint returns the picture of a subject, with a dark outline, on nothing.
func Paint(s Subject) *image.NRGBA {
	corners, indices := s.project()
	fit(corners)
	p := new(painting)
	for ; len(indices) >= 3; indices = indices[3:] {
		p.fill(triangle{&corners[indices[0]], &corners[indices[1]], &corners[indices[2]]})
	}
	p.drawOutline()
	return p.develop()
}

// project turns the subject to the painter, who looks down on it the more, the flatter it is.
func (s Subject) project() (corners []corner, triangles []uint32) {
	const detail = 4 // as seen from so many times its size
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
			corners = append(corners, corner{turn.Mul3x1(v.Position), turn.Mul3x1(normalOf(v)), v})
		}
	}
	return corners, triangles
}

func normalOf(v *scenery.Vertex) mgl32.Vec3 {
	return mgl32.Vec3{float32(v.Normal[0]), float32(v.Normal[1]), float32(v.Normal[2])}.Mul(1.0 / math.MaxInt8)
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

// across is twice the area of the triangle from p to q to a point. It is negative for one that faces the painter.
func across(p, q *corner, x, y float32) float32 {
	return (q.at[0]-p.at[0])*(y-p.at[1]) - (q.at[1]-p.at[1])*(x-p.at[0])
}

// fill notes where a triangle is the nearest so far. Only what is left in the end is shaded.
func (p *painting) fill(t triangle) {
	a, b, c := t[0], t[1], t[2]
	area := across(a, b, c.at[0], c.at[1])
	if area >= 0 {
		return
	}
	p.triangles = append(p.triangles, t)
	left, right := max(0, int(min(a.at[0], b.at[0], c.at[0]))), min(side-1, int(max(a.at[0], b.at[0], c.at[0])))
	top, bottom := max(0, int(min(a.at[1], b.at[1], c.at[1]))), min(side-1, int(max(a.at[1], b.at[1], c.at[1])))
	p.work += max(0, right-left) * max(0, bottom-top)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			px, py := float32(x)+0.5, float32(y)+0.5
			u, v, w := across(b, c, px, py), across(c, a, px, py), across(a, b, px, py)
			if u > 0 || v > 0 || w > 0 {
				continue
			}
			if depth, to := (u*a.at[2]+v*b.at[2]+w*c.at[2])/area, &p.samples[y*side+x]; to.triangle == 0 || depth >= to.depth {
				*to = sample{depth, int32(len(p.triangles))}
			}
		}
	}
}

// shade lights a point of a triangle from the upper left, with cool shadows.
func (t triangle) shade(x, y float32) (lit mgl32.Vec3) {
	shadow := mgl32.Vec3{0.56, 0.54, 0.66}
	area, v := across(t[0], t[1], t[2].at[0], t[2].at[1]), t[0].Vertex
	var uv mgl32.Vec2
	var facing float32
	for i, c := range t {
		share := across(t[(i+1)%3], t[(i+2)%3], x, y) / area
		uv, facing = uv.Add(c.UV.Mul(share)), facing+share*c.normal.Dot(toLight)
	}
	accent := scenery.AccentAt(level.Pattern(v.Kind[0]), uv)
	light := max(mgl32.Clamp(0.35+0.75*facing, 0, 1.05), float32(v.Color[3])/math.MaxUint8)
	for i := range lit {
		paint := float32(v.Color[i]) + accent*(float32(v.Accent[i])-float32(v.Color[i]))
		lit[i] = mgl32.Clamp(paint*(shadow[i]+(1-shadow[i])*light), 0, math.MaxUint8)
	}
	return lit
}

func (p *painting) drawOutline() {
	bare := func(i int) bool { return p.samples[i].triangle <= 0 }
	for i := side; i < len(p.samples)-side; i++ {
		if !bare(i) && (bare(i-1) || bare(i+1) || bare(i-side) || bare(i+side)) {
			p.inkAround(i)
		}
	}
}

func (p *painting) inkAround(middle int) {
	for dy := -outline; dy <= outline; dy++ {
		reach := int(math.Sqrt(float64(outline*outline + outline - dy*dy)))
		for i := middle + dy*side - reach; i <= middle+dy*side+reach; i++ {
			if p.samples[i].triangle == 0 {
				p.samples[i].triangle = inked
			}
		}
	}
}

// develop averages the samples. What is empty has the outline's colour, so that filtering leaves no fringe.
func (p *painting) develop() *image.NRGBA {
	const each = samples * samples
	picture := image.NewNRGBA(image.Rect(0, 0, Side, Side))
	for pixel := range Side * Side {
		var sum mgl32.Vec3
		covered, last, paint := 0, int32(0), ink
		for i := range each {
			x, y := pixel%Side*samples+i%samples, pixel/Side*samples+i/samples
			triangle := p.samples[y*side+x].triangle
			if triangle <= 0 {
				paint = ink
			} else if triangle != last {
				paint = p.triangles[triangle-1].shade(float32(x)+0.5, float32(y)+0.5)
			}
			if sum, last = sum.Add(paint), triangle; triangle != 0 {
				covered++
			}
		}
		sum = sum.Mul(1.0 / each)
		picture.SetNRGBA(pixel%Side, pixel/Side, color.NRGBA{R: uint8(sum[0]), G: uint8(sum[1]), B: uint8(sum[2]), A: uint8(covered * math.MaxUint8 / each)})
	}
	return picture
}
