// Package scenery turns a level into what a GPU draws: one list of triangles, sorted by area and level of detail, and
// the pictures that go with it. For each view it chooses which stretches of the list to draw. It uses no OpenGL.
package scenery

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/groups"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// areaSide is the width of an area, in world units. A part that is wider belongs to none.
const areaSide = 64

// Scenery is a level's parts and walls, ready to be chosen from.
type Scenery struct {
	// Two rows for what stays still, then two for each mover and each ornament: its turn as a quaternion whose squared
	// length is its scale, then its shift and how brightly it is lit.
	Movers []mgl32.Vec4

	level     *level.Level
	areas     []area
	moving    []*piece
	ornaments []*ornament
}

// stillRows are the Movers of what stays where it is.
var stillRows = [2]mgl32.Vec4{{3: 1}, {}}

// area is pieces that are culled together.
type area struct {
	pieces   []piece
	center   mgl32.Vec3
	radius   float32
	broad    bool    // it holds slabs and what fits no area, highest first. They lie under the rest.
	distance float32 // from the latest view
}

// New sorts a level's parts into areas and builds their triangles.
func New(l *level.Level) (*Scenery, Geometry) {
	s := &Scenery{level: l, Movers: make([]mgl32.Vec4, 2+2*len(l.Movers))}
	copy(s.Movers, stillRows[:])
	pieces := piecesOf(l)
	separateFaces(pieces)
	s.findOrnaments(pieces)
	s.sort(pieces)
	geometry := s.build()
	for _, a := range s.areas {
		for i := range a.pieces {
			if a.pieces[i].Mover != 0 {
				s.moving = append(s.moving, &a.pieces[i])
			}
		}
	}
	return s, geometry
}

func (s *Scenery) sort(pieces []piece) {
	const broad = math.MaxInt
	byArea := map[int][]piece{}
	for _, p := range pieces {
		key := broad
		if p.radius < areaSide && !p.slab() && p.Mover == 0 {
			key = int(math.Floor(p.Center.X/areaSide))<<16 + int(math.Floor(p.Center.Z/areaSide))
		}
		byArea[key] = append(byArea[key], p)
	}
	for _, key := range slices.Sorted(maps.Keys(byArea)) {
		a := area{pieces: byArea[key], broad: key == broad}
		if a.broad {
			slices.SortStableFunc(a.pieces, func(p, q piece) int { return cmp.Compare(q.top(), p.top()) })
		} else {
			// Pieces of a size change their level of detail together, so that their ranges join.
			slices.SortStableFunc(a.pieces, func(p, q piece) int {
				return cmp.Or(cmp.Compare(p.family, q.family), cmp.Compare(q.curve(), p.curve()))
			})
		}
		a.measure()
		s.areas = append(s.areas, a)
	}
}

func (a *area) measure() {
	for _, p := range a.pieces {
		a.center = a.center.Add(p.center.Mul(1 / float32(len(a.pieces))))
	}
	for _, p := range a.pieces {
		a.radius = max(a.radius, p.center.Sub(a.center).Len()+p.radius)
	}
}

// Move makes the moving props and the groups look as they do at a time since the level began.
func (s *Scenery) Move(set *groups.Set, time float64) {
	for mover := 1; mover <= len(s.level.Movers); mover++ {
		look := set.Look(mover, time)
		sin, cos := math.Sincos(math.Atan2(look.Sin, look.Cos) / 2)
		s.Movers[2*mover] = Vec(look.Axis.Scale(sin)).Vec4(float32(cos)).Mul(float32(math.Sqrt(look.Scale)))
		s.Movers[2*mover+1] = Vec(look.Place(motion.Vec{})).Vec4(float32(look.Light))
	}
	for _, p := range s.moving {
		row, shift := s.Movers[2*p.Mover], s.Movers[2*p.Mover+1]
		turn, scale := mgl32.Quat{W: row.W(), V: row.Vec3()}.Normalize().Mat4().Mat3(), row.LenSqr()
		p.center, p.axes = turn.Mul3x1(Vec(p.Center)).Mul(scale).Add(shift.Vec3()), turn.Mul3(axesOf(p.Part))
		p.hidden = scale == 0
	}
}
