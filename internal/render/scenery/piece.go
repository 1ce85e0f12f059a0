package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// piece is a part with what culling needs to know of it.
type piece struct {
	*level.Part
	center, half mgl32.Vec3 // of its box, where it is now
	axes         mgl32.Mat3
	radius       float32
	width        float32   // of a square as large as its largest face
	repeat       float32   // the length of its pattern's smallest feature, or 0 if it is plain
	margin       float32   // added on every side: see separateFaces
	ornament     *ornament // that it is part of, or nil
	family       Family
	role         role
	hidden       bool // by an effect
	changes      bool // it may move or go, and so is left out of what is baked

	details [levelsOfDetail]detail
}

type role uint8

const (
	prop role = iota
	wall      // its own z points out of the room
	floor
)

// Vec narrows a vector of the simulation to one for drawing.
func Vec(v motion.Vec) mgl32.Vec3 { return mgl32.Vec3{float32(v.X), float32(v.Y), float32(v.Z)} }

func piecesOf(l *level.Level) []piece {
	pieces := make([]piece, len(l.Parts))
	for i := range l.Parts {
		part := &l.Parts[i]
		pieces[i] = newPiece(part)
		pieces[i].changes = part.Crate != 0 || part.Mover != 0 && (part.Group == 0 || !l.Groups[part.Group-1].Steady)
	}
	return append(append(pieces, walls(l)...), floorOf(l))
}

// Parts returns all that is drawn of a level: its props, its walls and its floor.
func Parts(l *level.Level) (parts []level.Part) {
	for _, p := range piecesOf(l) {
		parts = append(parts, *p.Part)
	}
	return parts
}

func newPiece(part *level.Part) piece {
	half := Vec(part.Size).Mul(0.5)
	face := max(part.Size.X*part.Size.Y, part.Size.Y*part.Size.Z, part.Size.Z*part.Size.X)
	return piece{
		Part: part, center: Vec(part.Center), half: half, axes: axesOf(part), radius: half.Len(), width: float32(math.Sqrt(face)),
		family: FamilyOf(part), repeat: repeatOf(&part.Material),
	}
}

func axesOf(part *level.Part) mgl32.Mat3 {
	return mgl32.Mat3FromCols(Vec(part.Axes[0]), Vec(part.Axes[1]), Vec(part.Axes[2]))
}

// reach returns how far the piece's box extends from its middle along a direction.
func (p *piece) reach(along mgl32.Vec3) float32 {
	x, y, z := p.axes.Cols()
	return p.half[0]*mgl32.Abs(x.Dot(along)) + p.half[1]*mgl32.Abs(y.Dot(along)) + p.half[2]*mgl32.Abs(z.Dot(along))
}

func (p *piece) halfHeight() float32 { return p.reach(mgl32.Vec3{0, 1, 0}) }
func (p *piece) top() float32        { return p.center.Y() + p.halfHeight() }
func (p *piece) bottom() float32     { return p.center.Y() - p.halfHeight() }

// facet returns how wide the piece counts for when lit at its corners. A ball has corners all over.
func (p *piece) facet() float32 {
	switch p.Shape {
	case level.Sphere, level.Dome, level.Cloud, level.Leaf:
		return p.width / 3
	case level.Foliage:
		return p.width / 8
	}
	return p.width
}

// billboards reports whether the piece has leaves that face the view. They use the UV, which a pattern would need.
func (p *piece) billboards() bool {
	return p.Shape == level.Foliage && p.Material.Pattern == level.Plain
}

// crystal reports whether the piece is a gem that is clear, and no stone of that shape.
func (p *piece) crystal() bool {
	const leastGloss = 0.7
	return p.Shape == level.Gem && p.Material.Gloss >= leastGloss
}

// slab reports whether the piece is wide and flat enough for others to lie on it.
func (p *piece) slab() bool {
	const leastWidth, flatness = 4, 6
	narrow := min(p.half[0], p.half[2])
	return p.upright() && narrow > leastWidth && narrow > flatness*p.half[1]
}

// mirrors reports whether the piece is ground in which shaders/shine.frag has something to show.
func (p *piece) mirrors() bool {
	const leastGloss, leastWidth = 0.3, 16
	return p.width > leastWidth && (p.Material.Pattern == level.Waves || p.Material.Gloss >= leastGloss) && p.slab()
}

// painted reports whether the piece is so thin that it passes for paint: its sides are lit as its top is, or every
// join in a path would show as a dark line.
func (p *piece) painted() bool {
	const thickest = 0.2
	return p.upright() && p.Size.Y <= thickest && p.Shape != level.Ramp
}

// shadeAt returns the share by which the piece is lighter at a height. It darkens toward its foot, so that no side is
// one flat colour and what is stacked shows its joins. Ground has to match what it lies on, and a rod its neighbours.
func (p *piece) shadeAt(height float32) float32 {
	const footShade, lowest, fullFrom = -0.2, 0.6, 4
	foot, top := p.bottom(), p.top()
	if top > 0 {
		foot = max(foot, 0)
	}
	if top-foot < lowest || p.rolls() || p.Shape == level.Ramp || !p.upright() && !p.Shape.Ball() {
		return 0
	}
	below := mgl32.Clamp((top-height)/(top-foot), 0, 1)
	return footShade * min((top-foot)/fullFrom, 1) * below * (0.5 + 0.5*below)
}

// casts reports whether the piece has a shadow. A patch on the floor has none, and a wall's would darken the room.
func (p *piece) casts() bool {
	const patchHeight = 0.35
	return p.top() > patchHeight && p.role == prop
}

// span returns the shares of a line at which it comes within a margin of the piece's box, and leaves again. It misses
// where the first is the greater.
func (p *piece) span(from, to mgl32.Vec3, margin float32) (enter, leave float32) {
	toLocal := p.axes.Transpose()
	start, step := toLocal.Mul3x1(from.Sub(p.center)), toLocal.Mul3x1(to.Sub(from))
	leave = 1
	for axis, half := range p.half {
		// Along an axis that the line does not move on, these are infinite, with the signs that give the right answer.
		a, b := (-half-margin-start[axis])/step[axis], (half+margin-start[axis])/step[axis]
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	return enter, leave
}
