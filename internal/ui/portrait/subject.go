package portrait

import (
	"math"
	"slices"

	"rudi-foodi/internal/render/fixtures"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Subject is what a portrait shows.
type Subject struct {
	Parts []level.Part
	From  float64 // the bearing from it to the painter
}

// threeQuarters is the bearing that shows both the face and the side of a model.
const threeQuarters = 0.75

// Likeness returns a Ref that is the same for all that look alike.
func Likeness(l *level.Level, ref level.Ref) level.Ref {
	switch ref.Sort {
	case level.SortThing:
		return level.Ref{Sort: level.SortModel, Index: l.Things[ref.Index].Model}
	case level.SortCreature:
		return level.Ref{Sort: level.SortModel, Index: l.Creatures[ref.Index].Model}
	case level.SortToy:
		return level.Ref{Sort: level.SortModel, Index: l.Toys[ref.Index].Model}
	}
	return ref
}

// Of returns how something in a level looks. It has no Parts if there is nothing to see.
func Of(l *level.Level, ref level.Ref) Subject {
	switch ref = Likeness(l, ref); ref.Sort {
	case level.SortModel:
		return Subject{l.Models[ref.Index].Parts, threeQuarters}
	case level.SortMound:
		return Subject{Parts: fixtures.Mound(l.Mounds[ref.Index].Color).Parts}
	case level.SortGate:
		return Subject{fixtures.Gate(l.Gates[ref.Index].To).Parts, threeQuarters / 2}
	case level.SortGroup:
		return props(l, func(p *level.Part) bool { return p.Group == ref.Index+1 })
	case level.SortZone:
		return zone(l, &l.Zones[ref.Index])
	}
	return Subject{}
}

// props returns some of a level's parts, nearly as they are seen from its start.
func props(l *level.Level, wanted func(*level.Part) bool) (s Subject) {
	const most = 2000
	for i := range l.Parts {
		if wanted(&l.Parts[i]) && len(s.Parts) < most {
			s.Parts = append(s.Parts, l.Parts[i])
		}
	}
	low, high := s.bounds()
	size, toStart := high.Sub(low), l.Start.Sub(low.Lerp(high, 0.5))
	switch { // what is thin must not be seen edge on
	case size.X < size.Z/3:
		toStart.Z = 0
	case size.Z < size.X/3:
		toStart.X = 0
	}
	s.From = toStart.Yaw() + threeQuarters/2
	return s
}

// zone returns the props that stand in a zone or on its rim, such as the fence of a pen, if they fill much of it.
func zone(l *level.Level, z *level.Zone) Subject {
	const rim, least, most = 3, 0.5, 1.8 // the last two are shares of its width
	shape := &z.Shape
	width := max(shape.Size.X, shape.Size.Z)
	s := props(l, func(p *level.Part) bool {
		at := p.Center.Sub(shape.Base).Unturn(shape.Heading)
		return math.Abs(at.X) < shape.Size.X/2+rim && math.Abs(at.Z) < shape.Size.Z/2+rim &&
			at.Y > -width/2 && at.Y < shape.Size.Y+width/2 && max(p.Size.X, p.Size.Y, p.Size.Z) < most*width
	})
	if !slices.ContainsFunc(s.Parts, func(p level.Part) bool { return p.Size.Len() > least*min(shape.Size.X, shape.Size.Z) }) {
		return Subject{}
	}
	return s
}

// bounds returns the corners of the box round the parts.
func (s Subject) bounds() (low, high motion.Vec) {
	for i, p := range s.Parts {
		var half motion.Vec
		for axis, length := range [...]float64{p.Size.X, p.Size.Y, p.Size.Z} {
			along := p.Axes[axis].Scale(length / 2)
			half = half.Add(motion.Vec{X: math.Abs(along.X), Y: math.Abs(along.Y), Z: math.Abs(along.Z)})
		}
		from, to := p.Center.Sub(half), p.Center.Add(half)
		if i == 0 {
			low, high = from, to
		}
		low = motion.Vec{X: min(low.X, from.X), Y: min(low.Y, from.Y), Z: min(low.Z, from.Z)}
		high = motion.Vec{X: max(high.X, to.X), Y: max(high.Y, to.Y), Z: max(high.Z, to.Z)}
	}
	return low, high
}
