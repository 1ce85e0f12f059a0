package chasecam

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	sceneryRadius = 65 // round the place where it was gathered
	sceneryStale  = 15 // from there, he needs it gathered again
	slightestSide = 3  // a part whose second longest side is shorter hides little
)

// scenery is the large parts near a dog, as they are drawn. Leaves and sails are not solid, yet they hide him.
type scenery struct {
	level  *level.Level
	middle motion.Vec
	parts  []*level.Part
}

func (s *scenery) gather(l *level.Level, around motion.Vec) {
	if s.level == l && s.middle.Distance(around) < sceneryStale {
		return
	}
	s.level, s.middle, s.parts = l, around, s.parts[:0]
	for i := range l.Parts {
		if part := &l.Parts[i]; screens(part) && part.Center.Distance(around) < sceneryRadius+part.Size.Len()/2 {
			s.parts = append(s.parts, part)
		}
	}
}

// screens reports whether a part stays where it is, is large, and has a shape that clearance can test. For the rest the
// level's solids stand in.
func screens(part *level.Part) bool {
	_, testable := roundAxes[part.Shape]
	return part.Mover == 0 && part.Crate == 0 && part.Group == 0 && part.Breadth() >= slightestSide && testable
}

// roundAxes has a 1 for each axis along which a shape is taken as round. Hollow and sloping shapes are left out.
var roundAxes = map[level.Shape]motion.Vec{
	level.Box:      {},
	level.Cylinder: {X: 1, Z: 1}, level.Capsule: {X: 1, Z: 1}, level.Gem: {X: 1, Z: 1},
	level.Sphere: {X: 1, Y: 1, Z: 1}, level.Rock: {X: 1, Y: 1, Z: 1}, level.Dome: {X: 1, Y: 1, Z: 1}, level.Cone: {X: 1, Y: 1, Z: 1},
	level.Cloud: {X: 1, Y: 1, Z: 1}, level.Foliage: {X: 1, Y: 1, Z: 1},
}

// openWay returns the share of a way that lies before the first solid, large part or wall.
func (s *scenery) openWay(in Scene, from, to motion.Vec) float64 {
	return min(in.Terrain.Clearance(from, to), s.clearance(from, to), withinWalls(in.Level, from, to))
}

// clearance returns the share of a way that lies before the first part. One that it starts in, such as a bush that he
// runs through, does not count.
func (s *scenery) clearance(from, to motion.Vec) float64 {
	open, way := 1.0, to.Sub(from)
	middle, reach := from.Lerp(to, 0.5), way.Len()/2
	for _, part := range s.parts {
		off, bound := part.Center.Sub(middle), reach+(part.Size.X+part.Size.Y+part.Size.Z)/2
		if off.Dot(off) > bound*bound {
			continue
		}
		if enter, leave := span(part, from, way); 0 < enter && enter < min(leave, open) {
			open = enter
		}
	}
	return open
}

// span returns the shares of a way at which it enters and leaves a part. It misses where the first is the greater.
func span(part *level.Part, from, way motion.Vec) (enter, leave float64) {
	local := func(v motion.Vec) motion.Vec { // in which the part reaches from −1 to 1
		return motion.Vec{X: 2 * v.Dot(part.Axes[0]) / part.Size.X, Y: 2 * v.Dot(part.Axes[1]) / part.Size.Y, Z: 2 * v.Dot(part.Axes[2]) / part.Size.Z}
	}
	start, along := local(from.Sub(part.Center)), local(way)
	enter, leave = math.Inf(-1), math.Inf(1)
	for _, axis := range [...][2]float64{{start.X, along.X}, {start.Y, along.Y}, {start.Z, along.Z}} {
		a, b := (-1-axis[0])/axis[1], (1-axis[0])/axis[1]
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	round := roundAxes[part.Shape]
	start, along = start.Times(round), along.Times(round)
	if a, b := along.Dot(along), start.Dot(along); a > 0 {
		root := math.Sqrt(b*b - a*(start.Dot(start)-1))
		if math.IsNaN(root) {
			return 1, 0
		}
		enter, leave = max(enter, (-b-root)/a), min(leave, (-b+root)/a)
	}
	return enter, leave
}
