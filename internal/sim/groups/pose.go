package groups

import (
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Look is how the parts of one of Level.Movers are drawn: as its solids stand, and with what solids cannot do.
type Look struct {
	Pivot, Offset motion.Vec
	Axis          motion.Vec // the unit axis that it has turned about
	Sin, Cos      float64    // of that turn
	Scale         float64    // about the pivot, as it is shown or hidden: 0 once it has gone
	Light         float64    // from 0 to 1
}

// Direction returns where a direction of the prop at rest points.
func (l *Look) Direction(v motion.Vec) motion.Vec {
	along := l.Axis.Scale(l.Axis.Dot(v))
	return along.Add(v.Sub(along).Scale(l.Cos)).Add(l.Axis.Cross(v).Scale(l.Sin))
}

// Place returns where a point of the prop at rest is.
func (l *Look) Place(rest motion.Vec) motion.Vec {
	return l.Direction(rest.Sub(l.Pivot)).Scale(l.Scale).Add(l.Pivot).Add(l.Offset)
}

// Look returns the look of a part's Mover at a time since the level began.
func (s *Set) Look(mover int, time float64) Look {
	pose := s.Pose(mover, time)
	look := Look{Pivot: pose.Pivot, Offset: pose.Offset, Axis: motion.Up, Sin: pose.Heading.X, Cos: pose.Heading.Z, Scale: 1}
	if i := s.byMover[mover-1] - 1; i >= 0 {
		g := &s.states[i]
		look.Scale, look.Light = g.shown.at(time), g.lit.at(time)
		if hinge := s.level.Groups[i].Hinge; hinge != (motion.Vec{}) {
			look.Axis = hinge
		}
	}
	return look
}

// Pose implements collide.Driver. A group on a hinge has no solids, and its Heading holds the turn about that.
func (s *Set) Pose(mover int, time float64) collide.Pose {
	own, i := &s.level.Movers[mover-1], s.byMover[mover-1]-1
	if i < 0 {
		return own.At(time)
	}
	g, group := &s.states[i], &s.level.Groups[i]
	pose := own.At(g.clock.at(time))
	pose.Offset = pose.Offset.Add(group.Offset(s.offset(g.glide, time)))
	pose.Heading = pose.Heading.Turn(motion.Heading(group.Sense * g.swing.at(time)))
	return pose
}

// offset returns how far a glide has taken a group, in the group's own axes.
func (s *Set) offset(g glide, time float64) motion.Vec {
	if g.path == 0 {
		return motion.Vec{}
	}
	corners, lengths := s.level.Paths[g.path-1], s.lengths[g.path-1]
	last, leadIn := len(corners)-1, g.from.Distance(corners[0])
	distance := motion.Mul(g.share(time), leadIn+lengths[last]) - leadIn
	switch next, _ := slices.BinarySearch(lengths, distance); {
	case g.over(time) || next > last || leadIn+lengths[last] == 0:
		return corners[last]
	case next > 0:
		return corners[next-1].Lerp(corners[next], motion.Progress(distance, lengths[next-1], lengths[next]))
	case leadIn > 0:
		return corners[0].Lerp(g.from, -distance/leadIn)
	}
	return g.from
}

// Bounds returns the box round a group, with its middle where the group is at a time.
func (s *Set) Bounds(group int, time float64) level.Bounds {
	g := &s.level.Groups[group]
	if g.Mover == 0 {
		return g.Bounds
	}
	look := s.Look(g.Mover, time)
	look.Scale = 1
	shift := look.Place(g.Bounds.Center()).Sub(g.Bounds.Center())
	return level.Bounds{Min: g.Bounds.Min.Add(shift), Max: g.Bounds.Max.Add(shift)}
}
