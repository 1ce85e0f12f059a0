package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/motion"
)

// SprigForm is one of the meshes that the Cover is made of.
type SprigForm uint8

// The forms.
const (
	Blades SprigForm = iota // a tuft
	Lump                    // a pebble or a sprinkle
	Blossom
	SprigForms
)

// Sprig is one small thing on the ground, as shaders/sprig.vert takes it.
type Sprig struct {
	At    mgl32.Vec3 // its root
	Size  mgl32.Vec4 // half its width, its height, half its length, and how high over its root it begins
	Turn  float32
	Color [4]uint8 // then the share of a view's reach from which it is seen
	Tip   [4]uint8 // the colour at its top, then how freely it bends
	Glow  float32
}

// SprigVertex is a corner of a SprigForm.
type SprigVertex struct {
	Position, Normal mgl32.Vec3
	Tip              float32 // the share of that colour
}

// Mesh returns the form's triangles, of size 1.
func (f SprigForm) Mesh() (vertices []SprigVertex, indices []uint32) {
	return [SprigForms]func() ([]SprigVertex, []uint32){Blades: blades, Lump: lump, Blossom: blossom}[f]()
}

var skyward = mgl32.Vec3{0, 1, 0}

// blades are a fan, which is turned to the view. Their normals face up, and so they are lit as the ground that they grow from is.
func blades() (vertices []SprigVertex, indices []uint32) {
	const sunk = -0.25 // as a hill is drawn a little inside its curve
	for _, blade := range [...]struct{ height, lean, depth float32 }{{0.62, -0.72, 0.2}, {0.92, 0.14, 0}, {0.54, 0.8, -0.2}} {
		first := uint32(len(vertices))
		for _, corner := range [...]struct{ up, aside float32 }{{0, 0}, {0.5, 0.2}, {0.88, 0.12}, {1, 0}, {0.68, -0.2}} {
			across := blade.lean*(0.25+corner.up*corner.up) + corner.aside*float32(math.Copysign(1, float64(-blade.lean)))
			at := mgl32.Vec3{across, sunk + (blade.height-sunk)*corner.up, blade.depth}
			vertices = append(vertices, SprigVertex{at, skyward, corner.up * corner.up})
		}
		indices = append(indices, first, first+1, first+4, first+1, first+2, first+4, first+2, first+3, first+4)
	}
	return vertices, indices
}

func lump() (vertices []SprigVertex, indices []uint32) {
	const sides = 6
	vertices = append(vertices, SprigVertex{skyward, skyward, 1})
	for i := range uint32(sides) {
		out := Vec(motion.Heading(motion.FullTurn * float64(i) / sides))
		vertices = append(vertices,
			SprigVertex{out.Mul(0.62).Add(skyward.Mul(0.78)), out.Mul(0.6).Add(skyward.Mul(0.8)), 0}, SprigVertex{out.Sub(skyward.Mul(0.1)), out, 0})
		shoulder, next := 1+2*i, 1+2*((i+1)%sides)
		indices = append(indices, 0, shoulder, next, shoulder, shoulder+1, next+1, shoulder, next+1, next)
	}
	return vertices, indices
}

// blossom is five petals round a raised eye. It nods, as a level one would be only a line to a low camera.
func blossom() (vertices []SprigVertex, indices []uint32) {
	const petals, nod = 5, 0.75
	add := func(turns float64, out, height, tip float32) {
		at := Vec(motion.Heading(motion.FullTurn * turns / petals)).Mul(out).Add(skyward.Mul(height))
		vertices = append(vertices, SprigVertex{mgl32.Rotate3DX(nod).Mul3x1(at), skyward, tip})
	}
	add(0, 0, 0, 0)
	add(0, 0, 0.3, 1)
	for i := range uint32(petals) {
		turns, first := float64(i), uint32(len(vertices))
		add(turns-0.42, 0.72, 0.14, 0)
		add(turns-0.2, 1, 0.2, 0)
		add(turns+0.2, 1, 0.2, 0)
		add(turns+0.42, 0.72, 0.14, 0)
		add(turns, 0.36, 0.1, 1)
		indices = append(indices, 0, first, first+1, 0, first+1, first+2, 0, first+2, first+3, 1, first+4, 6+5*((i+1)%petals))
	}
	return vertices, indices
}
