// Package models models and animates the cast: the dogs, the catcher, the pickups and the meteor. It is arithmetic
// only. A model is a Mesh whose vertices follow bones, and a pose is one Frame for each bone.
//
// Models face +z and stand on y = 0, so +x is a figure's left. Their measurements are in world units.
package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Mesh is a model at rest, as triangles wound anticlockwise.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
}

// Vertex is laid out as the shader reads it.
type Vertex struct {
	Position [3]float32
	Normal   [3]float32
	Mark     float32  // Accent shows where this is above 0, so a marking's edge is sharp however coarse the mesh
	Color    [4]uint8 // sRGB, then gloss
	Accent   [4]uint8 // sRGB, then glow
	Bones    [4]uint8 // two bones, the second one's weight, then the dye
	Shade    float32  // from 0 to 1: how much of the light the rest of the model keeps from it
}

// dye is which of an instance's colours takes the place of a vertex's own. They are numbered as in the shader.
type dye uint8

const (
	_ dye = iota
	tintDye
	bodyDye // these three only for an instance that has a Fur
	headDye
	marksDye
)

// skin says how a surface is painted and which bones it follows.
type skin struct {
	color, accent level.Color
	mark          func(vec) float64 // how far inside the marking a point is; nil for none
	gloss, glow   float64
	dye           dye
	lining        *vec // if set, the marking is the side that faces this point
	bone          uint8
	links         []link // the bones that take over from it, one after another
	root          *clay  // what it grows out of; nil for nothing
}

// link is a bone of a chain, and its weight at a point. It must have all of a point before the next link has any.
type link struct {
	bone   uint8
	weight func(vec) float64
}

func (s skin) on(bone uint8) skin {
	s.bone = bone
	return s
}

// flexing returns the skin shared between two bones.
func (s skin) flexing(bone, next uint8, toNext func(vec) float64) skin {
	return s.chained(bone, link{next, toNext})
}

func (s skin) chained(bone uint8, links ...link) skin {
	s.bone, s.links = bone, links
	return s
}

func (s skin) lined(accent level.Color, toward vec) skin {
	s.accent, s.lining = accent, &toward
	return s
}

func (s skin) growingFrom(root *clay) skin {
	s.root = root
	return s
}

func (s skin) marked(accent level.Color, mark func(vec) float64) skin {
	s.accent, s.mark = accent, mark
	return s
}

// grid is how finely a surface is cut: round it, and from end to end.
type grid struct{ sides, rings int }

// add cuts a surface into triangles.
func (m *Mesh) add(shape surface, cut grid, paint skin) {
	first := uint32(len(m.Vertices))
	// A polygon is smaller than its circle; swelling it keeps a coarse model as plump as a fine one.
	swell := 2 / (1 + math.Cos(math.Pi/float64(cut.sides)))
	for ring := range cut.rings + 1 {
		along := float64(ring) / float64(cut.rings)
		middle := shape(0, along).Lerp(shape(math.Pi, along), 0.5)
		for side := range cut.sides {
			around := motion.FullTurn * float64(side) / float64(cut.sides)
			point := shape(around, along)
			m.Vertices = append(m.Vertices, paint.vertex(point, middle.Lerp(point, swell), shape.normal(around, along)))
		}
	}
	sides := uint32(cut.sides)
	for ring := range uint32(cut.rings) {
		for side := range sides {
			a, b := first+ring*sides+side, first+ring*sides+(side+1)%sides
			m.triangle(a, a+sides, b)
			m.triangle(b, a+sides, b+sides)
		}
	}
}

// triangle adds a triangle unless it has no area, as at a surface's poles.
func (m *Mesh) triangle(a, b, c uint32) {
	const leastArea = 1e-9
	origin := m.point(a)
	if cross(m.point(b).Sub(origin), m.point(c).Sub(origin)).Len() > leastArea {
		m.Indices = append(m.Indices, a, b, c)
	}
}

func (m *Mesh) point(index uint32) vec {
	p := m.Vertices[index].Position
	return xyz(float64(p[0]), float64(p[1]), float64(p[2]))
}

// vertex paints a point of the true surface and puts it at position.
func (s skin) vertex(point, position, normal vec) Vertex {
	if s.root != nil { // lit as its root is where the two meet, it shows no seam
		const blend = 0.2
		normal = normal.Lerp(s.root.normal(point), ramp(s.root.depth(point), -blend, 0)).Unit()
	}
	v := Vertex{
		Position: Floats(position), Normal: Floats(normal), Mark: -1,
		Color: Bytes(s.color, s.gloss), Accent: Bytes(s.accent, s.glow), Bones: [4]uint8{s.bone, s.bone, 0, uint8(s.dye)},
	}
	if s.mark != nil {
		v.Mark = float32(s.mark(point))
	}
	if s.lining != nil {
		const squarely = 0.5 // the cosine of the widest angle
		v.Mark = float32(normal.Dot(s.lining.Sub(point).Unit()) - squarely)
	}
	for _, next := range s.links {
		if weight := toByte(next.weight(point)); weight > 0 {
			v.Bones[0], v.Bones[1], v.Bones[2] = v.Bones[1], next.bone, weight
		}
	}
	return v
}

// shadeBy darkens each vertex by how closely it faces the clay.
func (m *Mesh) shadeBy(body clay) {
	const reach = 0.4
	for i := range m.Vertices {
		v := &m.Vertices[i]
		beyond := m.point(uint32(i)).AddScaled(xyz(float64(v.Normal[0]), float64(v.Normal[1]), float64(v.Normal[2])), reach)
		v.Shade = float32(ramp(body.depth(beyond), -0.7*reach, 0.4*reach))
	}
}

// Floats returns a vector as a shader takes it.
func Floats(v vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }

// Bytes returns a colour and a share from 0 to 1 as a shader takes them.
func Bytes(color level.Color, share float64) [4]uint8 {
	r, g, b := color.RGB()
	return [4]uint8{r, g, b, toByte(share)}
}

func toByte(share float64) uint8 { return uint8(motion.Clamp(share, 0, 1)*math.MaxUint8 + 0.5) }
