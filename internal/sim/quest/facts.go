package quest

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/things"
)

// world answers conditions and performs effects, for all that a level can name.
type world struct {
	Host
	Place
	quest *Quest

	zoneGone []bool
	moundWas [level.MaxMounds]Stage // before it was hidden
	diggers  [level.MaxMounds]int8  // seats
	launches []int                  // by the first thing of a name: how many have flown
}

// dog returns the dog in a seat, or else the first.
func (w *world) dog(seat int) condition.Dog {
	dogs := w.Dogs()
	for _, dog := range dogs {
		if dog.Seat == seat {
			return dog
		}
	}
	return dogs[0]
}

// Body implements condition.Facts.
func (w *world) Body(ref level.Ref) (condition.Body, bool) {
	const toyRadius, toyHeight = 1, 2
	l, i := w.Level, ref.Index
	switch ref.Sort {
	case level.SortRudi, level.SortDogs:
		return w.dog(i).Body, true
	case level.SortGroup:
		bounds := w.Groups.Bounds(i, w.Now())
		size := bounds.Size()
		return condition.Body{Base: bounds.Center().Flat().Raised(bounds.Min.Y), Half: size.Flat().Scale(0.5), Height: size.Y}, w.Groups.Shown(i)
	case level.SortZone:
		return bodyOfZone(&l.Zones[i].Shape), !w.zoneGone[i]
	case level.SortThing:
		return bodyOfThing(&w.Things.List[i]), w.Things.List[i].Present()
	case level.SortCreature:
		c := &w.Creatures.All[i]
		return condition.Body{Base: c.Position, Step: c.Position.Sub(c.Previous), Radius: c.Radius, Height: c.Height}, !c.Absent
	case level.SortMound:
		return condition.Body{Base: l.Mounds[i].At, Radius: MoundRadius, Height: MoundHeight}, w.quest.Mounds[i] != Absent
	case level.SortToy:
		return condition.Body{Base: l.Toys[i].At, Radius: toyRadius, Height: toyHeight}, w.quest.Toys[i] == Waiting
	case level.SortGate:
		return condition.Body{Base: l.Gates[i].At, Radius: GateRadius, Height: GateHeight}, w.quest.Gates[i] != Absent
	case level.SortTreat:
		return condition.Body{Base: l.Treats[i]}, w.Pickup(ref) == Waiting
	case level.SortPowerUp:
		return condition.Body{Base: l.PowerUps[i]}, w.Pickup(ref) == Waiting
	case level.SortPlace:
		return condition.Body{Base: l.Places[i]}, true
	}
	return condition.Body{}, false
}

func bodyOfZone(s *collide.Solid) condition.Body {
	body := condition.Body{Base: s.Base, Half: s.Size.Flat().Scale(0.5), Height: s.Size.Y}
	if s.Round {
		body.Radius = min(body.Half.X, body.Half.Z)
		body.Half = body.Half.Sub(motion.Vec{X: body.Radius, Z: body.Radius})
	}
	sin, cos := math.Abs(s.Heading.X), math.Abs(s.Heading.Z)
	body.Half = motion.Vec{X: body.Half.Dot(motion.Vec{X: cos, Z: sin}), Z: body.Half.Dot(motion.Vec{X: sin, Z: cos})}
	return body
}

func bodyOfThing(t *things.Thing) condition.Body {
	up := t.Extent(motion.Up)
	body := condition.Body{Base: t.Position.Raised(-up), Step: t.Position.Sub(t.Previous.Position), Radius: up, Height: up + up}
	if !t.Ball {
		x, z := t.Extent(motion.Vec{X: 1}), t.Extent(motion.Vec{Z: 1})
		body.Radius = min(x, z)
		body.Half = motion.Vec{X: x - body.Radius, Z: z - body.Radius}
	}
	return body
}

// Spot implements job.World.
func (w *world) Spot(ref level.Ref) motion.Vec {
	const slack = 0.01
	body, _ := w.Body(ref)
	if ref.Sort != level.SortGroup && ref.Sort != level.SortZone {
		return body.Base.Snap()
	}
	ground := w.Field.Ground(body.Base.Raised(body.Height + slack)).Height
	if ground < body.Base.Y-1 { // it hangs in the air, as a ring does
		return body.Middle().Snap()
	}
	return body.Base.Flat().Raised(ground).Snap()
}

// Within implements condition.Facts.
func (w *world) Within(place level.Ref, body condition.Body) bool {
	if place.Sort == level.SortZone {
		return !w.zoneGone[place.Index] && w.Level.Zones[place.Index].Shape.Holds(body.Base)
	}
	return w.Field.Supports(w.Level.Groups[place.Index].Solids, body.Base, body.Radius)
}

// Touches implements condition.Facts. A group without solids is touched anywhere within its bounds.
func (w *world) Touches(group int, body condition.Body) bool {
	if solids := w.Level.Groups[group].Solids; len(solids) > 0 {
		return w.Field.Touches(solids, body.Base, collide.Body{Radius: body.Radius + max(body.Half.X, body.Half.Z), Height: body.Height})
	}
	bounds, _ := w.Body(level.Ref{Sort: level.SortGroup, Index: group})
	return bounds.Gap(body) == 0
}

// Carrier implements job.World.
func (w *world) Carrier(thing int) int {
	if t := &w.Things.List[thing]; t.State == things.Carried {
		return t.Carrier
	}
	return condition.NoSeat
}

// Follows implements job.World.
func (w *world) Follows(creature int) bool { return w.Creatures.Follows(creature) }
