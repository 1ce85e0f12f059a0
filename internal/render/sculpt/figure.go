// Package sculpt turns the primitives of a creature's model into one soft form with living eyes. All of that is worked
// out as the model is built, and costs nothing while it is drawn.
package sculpt

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
)

type vec = mgl32.Vec3

// Figure is a model as it is drawn. Its parts and joints may differ from those that the simulation knows.
type Figure struct {
	level.Model
	Eyes []Eye

	lumps   []lump  // one for each part, if it is sculpted
	nearest float32 // that the camera usually comes, in the model's units
}

// Piece is triangles that follow one joint, and share a family of patterns.
type Piece struct {
	scenery.Geometry
	Family scenery.Family
	Joint  int
	Fur    float32 // from 0 to 1: how softly it takes the light
}

// All returns a figure for each of a level's models. It sculpts those that have a face or limbs, and that a creature
// shows at a scale above 0, for as long as that keeps the level quick to load.
func All(models []level.Model, scales []float64) []*Figure {
	const budget = 8_000_000 // as kneading counts: a few seconds' work, and three times the heaviest built-in level
	const perPair = 4        // each part is compared with every other
	figures, left := make([]*Figure, len(models)), budget
	for i, m := range models {
		figures[i] = plain(m)
		comparing := perPair * len(m.Parts) * len(m.Parts)
		if scales[i] == 0 || comparing > left || !slices.ContainsFunc(m.Joints, func(j level.Joint) bool { return j.Kind != level.Wheel }) {
			continue
		}
		left -= comparing
		if f := sculpted(m, scales[i]); f.kneading() <= left {
			figures[i], left = f, left-f.kneading()
		}
	}
	return figures
}

// plain returns a model that is drawn just as its file has it.
func plain(m level.Model) *Figure { return &Figure{Model: m} }

// sculpted reworks a model that is shown at no more than a scale.
func sculpted(m level.Model, scale float64) *Figure {
	const nearest, nearestGiant = 16, 4
	m.Parts, m.Joints = slices.Clone(m.Parts), slices.Clone(m.Joints)
	f := &Figure{Model: m, nearest: mgl32.Clamp(float32(nearest/scale), nearestGiant, nearest)}
	f.openEyes()
	for i := range f.Parts {
		f.roundOff(&f.Parts[i])
		f.lumps = append(f.lumps, lumpOf(&f.Parts[i]))
	}
	f.findNeighbours()
	return f
}

// kneading returns roughly how often a corner is compared with a neighbour, to build the figure at its finest.
func (f *Figure) kneading() (count int) {
	for i := range f.lumps {
		segments := segmentsFor(f.lumps[i].curve(), f.nearest)
		count += segments * segments * len(f.lumps[i].neighbours)
	}
	return count
}

// roundOff makes a ball of a dull gem, which stands in for one. A spike on a tail keeps its edges.
func (f *Figure) roundOff(part *level.Part) {
	const crystal = 0.5
	onTail := part.Joint > 0 && f.Joints[part.Joint-1].Kind == level.Tail
	if part.Shape == level.Gem && part.Material.Gloss < crystal && part.Material.Glow == 0 && !onTail {
		part.Shape = level.Sphere
	}
}

// Pieces builds the figure, just finely enough to be seen from a distance.
func (f *Figure) Pieces(distance float32) (pieces []Piece) {
	for i := range f.Parts {
		part := &f.Parts[i]
		piece := Piece{Family: scenery.FamilyOf(part), Joint: part.Joint}
		if f.lumps == nil {
			piece.Geometry = scenery.PartGeometry(part, i, distance)
		} else {
			piece.Geometry, piece.Fur = f.sculpt(i, max(distance, f.nearest)), float32(1-part.Material.Gloss)
		}
		pieces = append(pieces, piece)
	}
	for i := range f.Eyes {
		pieces = append(pieces, f.Eyes[i].pieces(max(distance, f.nearest))...)
	}
	return pieces
}

// pixel is how wide one is at distance 1.
const pixel = 1.0 / 620

// segmentsFor returns how many a circle needs to be off by about a pixel.
func segmentsFor(radius, distance float32) int {
	const roundness, most = 4400, 44
	return min(max(2*int(sqrt(roundness*radius/(distance+radius))/2+0.6), mesh.FewestSegments), most)
}

// sculpt builds the nth part, less what other parts hide.
func (f *Figure) sculpt(nth int, distance float32) scenery.Geometry {
	own := &f.lumps[nth]
	part, shown := unbroken(*own.Part, distance)
	if !shown {
		return scenery.Geometry{}
	}
	form, segments := scenery.FormOf(&part), segmentsFor(own.curve(), distance)
	if !own.solid && part.Shape != level.Torus && part.Shape != level.Arch || part.Shape == level.Box && own.round < own.girth/2 {
		form, segments = scenery.PartForm(&part, distance)
	}
	if own.solid && segments >= 8 && len(own.neighbours) > 0 { // a straight side needs corners along it, to bend and to be shaded
		form.Belt = max(12*own.girth/float32(segments), own.half[1]/3)
	}
	m := form.Mesh(segments)
	g := scenery.PaintPart(&part, nth, m)
	buried := make([]uint64, len(g.Vertices))
	for i, v := range m.Vertices {
		buried[i] = f.knead(own, &g.Vertices[i], own.axes.Mul3x1(v.Normal), v.Shade, distance)
	}
	g.Indices = nil
	for t := range slices.Chunk(m.Indices, 3) {
		if buried[t[0]]&buried[t[1]]&buried[t[2]] == 0 {
			g.Indices = append(g.Indices, t...)
		}
	}
	return g
}

// unbroken thickens a wire, such as a whisker, that would break into dashes from a distance. It leaves out one that
// would become a rod, and any other part that is smaller than a pixel.
func unbroken(part level.Part, distance float32) (thick level.Part, shown bool) {
	const slender, pixels, nearestWire, mostSwell, bluntness = 7, 1.7, 19, 2.5, 0.55
	across, least := max(part.Size.X, part.Size.Z), pixels*pixel*float64(max(distance, nearestWire))
	if part.Size.Y < slender*across || across > 2*least {
		return part, math.Sqrt(part.Breadth()*max(across, part.Size.Y)) > 1.5*pixel*float64(distance)
	}
	if part.Shape == level.Cone {
		part.Shape, part.Taper = level.Cylinder, bluntness
	}
	part.Size.X, part.Size.Z = max(part.Size.X, least), max(part.Size.Z, least)
	return part, least < mostSwell*across
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// fade eases from 1 to 0 as x goes from 0 to reach.
func fade(x, reach float32) float32 {
	left := mgl32.Clamp(1-x/reach, 0, 1)
	return left * left
}

func unit(v vec) vec { return v.Mul(1 / max(v.Len(), 1e-9)) }

func lerp(from, to vec, share float32) vec { return from.Add(to.Sub(from).Mul(share)) }
