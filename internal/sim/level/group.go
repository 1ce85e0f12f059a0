package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// Group is one copy of a named prop, which conditions can ask about and effects can change.
type Group struct {
	Name    string
	Bounds  Bounds        // round its parts, as written
	Pivot   motion.Vec    // what it turns about
	Axes    [3]motion.Vec // in which a move is measured; their length is the scale
	Hinge   motion.Vec    // the unit axis that it turns and spins about, or zero for the vertical
	Sense   float64       // −1 in a mirror image, which turns the other way, and otherwise 1
	Mover   int           // 1 + an index into Level.Movers, or 0 if it never changes
	Solids  []int         // indexes into Level.Solids
	Stopped bool          // its own move and spin wait for an effect
	Absent  bool
	Steady  bool // its Mover only lights it, so its shadows can be baked
}

// Offset returns a move's offset in the world's axes.
func (g *Group) Offset(own motion.Vec) motion.Vec {
	return g.Axes[0].Scale(own.X).Add(g.Axes[1].Scale(own.Y)).Add(g.Axes[2].Scale(own.Z)).Snap()
}

// furthest returns how far sideways a path takes the group.
func (g *Group) furthest(path []motion.Vec) (distance float64) {
	for _, corner := range path {
		distance = max(distance, motion.Snap(g.Offset(corner).Flat().Len()))
	}
	return distance
}

// hinge is the axis of its own that an item turns about.
type hinge uint8

const (
	hingeY hinge = iota
	hingeX
	hingeZ
)

var hingeNames = []string{hingeY: "y", hingeX: "x", hingeZ: "z"}

// isGroup reports whether each copy of an item may be a Group, under one set of rules or another.
func (it *item) isGroup() bool { return it.name != "" || it.hinge != hingeY }

// beginGroup gives a copy of an item its Mover and its Group, if it has them. It stands at one frame and is turned to another.
// Where there are no jobs nothing will ever start or change it, and it needs a Group only to spin on a hinge.
func (b *builder) beginGroup(it *item, at, turned frame, own *traits, nth int) {
	running := it.moves() && (b.rules.Jobs || !it.stopped)
	if running {
		own.mover = b.addMover(it, at, nth)
	}
	if grouped := b.rules.Jobs && it.isGroup() || running && it.hinge != hingeY; !grouped {
		return
	}
	group := Group{
		Name: it.name, Pivot: at.origin.Snap(), Mover: own.mover, Stopped: it.stopped, Absent: it.absent, Sense: 1,
		Axes:  [3]motion.Vec{at.x.Scale(at.scale), at.y.Scale(at.scale), at.z.Scale(at.scale)},
		Hinge: [...]motion.Vec{hingeX: turned.x, hingeZ: turned.z}[it.hinge],
	}
	if at.mirrored() {
		group.Sense = -1
	}
	b.register(it.label, Ref{SortGroup, len(b.level.Groups)})
	b.level.Groups = append(b.level.Groups, group)
	own.group = len(b.level.Groups)
}

// finishGroups gives a Mover to each group that an effect changes, with room for all its moves and turns.
// The solids of a group that is only lit get none, and so stay safe ground.
func (l *Level) finishGroups() {
	unsteady := make([]bool, len(l.Groups))
	change := func(ref Ref, solids bool) *collide.Mover {
		group := &l.Groups[ref.Index]
		if group.Mover == 0 {
			l.Movers = append(l.Movers, collide.Mover{Pivot: group.Pivot})
			group.Mover, group.Steady = len(l.Movers), true
		}
		group.Steady = group.Steady && !solids
		unsteady[ref.Index] = unsteady[ref.Index] || solids
		return &l.Movers[group.Mover-1]
	}
	for _, ref := range l.Absent {
		if ref.Sort == SortGroup {
			change(ref, true)
		}
	}
	for effect := range l.Effects() {
		for _, ref := range effect.Targets {
			if ref.Sort != SortGroup {
				continue
			}
			mover := change(ref, effect.Kind != DoLight && effect.Kind != DoDim)
			mover.Turns = mover.Turns || effect.Kind == DoTurn
			if effect.Kind == DoMove {
				mover.Strays = max(mover.Strays, l.Groups[ref.Index].furthest(l.Paths[effect.Path]))
			}
		}
	}
	l.joinGroups(unsteady)
}

// joinGroups hands each group's Mover to its parts and, if it is unsteady, to its solids.
func (l *Level) joinGroups(unsteady []bool) {
	for i := range l.Parts {
		if part := &l.Parts[i]; part.Group != 0 {
			part.Mover = l.Groups[part.Group-1].Mover
		}
	}
	for i := range l.Solids {
		solid := &l.Solids[i]
		if solid.Group == 0 {
			continue
		}
		group := &l.Groups[solid.Group-1]
		if group.Solids = append(group.Solids, i); unsteady[solid.Group-1] {
			solid.Mover = group.Mover
		}
	}
}
