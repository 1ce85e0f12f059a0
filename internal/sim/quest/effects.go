package quest

import (
	"math"

	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Perform implements script.Performer.
func (w *world) Perform(e *level.Effect, seat int) {
	from := w.resolve(e.From, seat, level.Ref{})
	at := w.resolve(e.At, seat, from)
	now := motion.Snap(w.Now())
	lasting := Span{now, motion.Snap(now + e.Seconds)}
	switch e.Kind {
	case level.DoGiveTreats:
		w.giveTreats(e.Count, w.Spot(orDog(at, seat)))
	case level.DoGivePowerUp:
		for range e.Count {
			w.forDogs(seat, func(dog condition.Dog) { w.GivePowerUp(dog.Seat, e.PowerUp) })
		}
	case level.DoLaunch:
		w.launch(e, from, at, seat)
	case level.DoLook:
		w.quest.Shot = Shot{lasting, at, from}
	case level.DoSay:
		w.quest.Line = Line{lasting, e.Line, at}
		w.signal(Said, e.Line, seat, at)
	case level.DoSound:
		w.Report(Signal{Kind: Sounded, Index: int(e.Sound), Note: e.Note}, w.dog(seat).Seat, w.middle(orDog(at, seat)))
	case level.DoPuff:
		w.signal(Puffed, int(e.Puff), seat, at)
	case level.DoOpen:
		w.signal(PageOpened, int(e.Page), seat, level.Ref{})
	case level.DoBack:
		w.SendDogsBack()
	default:
		for _, target := range e.Targets {
			w.change(e, target, at, seat)
		}
	}
}

// resolve makes "rudi" one dog: he who set the effect off, or else the nearest to something.
func (w *world) resolve(ref level.Ref, seat int, near level.Ref) level.Ref {
	if ref.Sort != level.SortRudi {
		return ref
	}
	nearest := w.dog(seat)
	if seat == condition.NoSeat && near.Sort != level.SortNone {
		to := w.middle(near)
		for _, dog := range w.Dogs() {
			if dog.Base.Distance(to) < nearest.Base.Distance(to) {
				nearest = dog
			}
		}
	}
	return level.Ref{Sort: level.SortRudi, Index: nearest.Seat}
}

func orDog(ref level.Ref, seat int) level.Ref {
	if ref.Sort == level.SortNone {
		return level.Ref{Sort: level.SortRudi, Index: seat}
	}
	return ref
}

// forDogs visits the dog who set an effect off or, if none did, every dog.
func (w *world) forDogs(seat int, visit func(condition.Dog)) {
	for _, dog := range w.Dogs() {
		if seat == condition.NoSeat || dog.Seat == seat {
			visit(dog)
		}
	}
}

func (w *world) middle(ref level.Ref) motion.Vec {
	body, _ := w.Body(ref)
	return body.Middle().Snap()
}

// signal reports something that happened at a place or, for none, to a dog.
func (w *world) signal(kind SignalKind, index, seat int, at level.Ref) {
	w.Report(Signal{Kind: kind, Index: index}, w.dog(seat).Seat, w.middle(orDog(at, seat)))
}

// change performs an effect on one of its targets.
func (w *world) change(e *level.Effect, target, at level.Ref, seat int) {
	switch e.Kind {
	case level.DoShow, level.DoHide:
		_, was := w.Body(target)
		w.setPresent(target, e.Kind == level.DoShow)
		if _, is := w.Body(target); is && !was {
			w.signal(Appeared, int(target.Sort), seat, target)
		} else if was && !is {
			w.signal(Vanished, int(target.Sort), seat, target)
		}
	case level.DoPut:
		w.put(target, at, seat)
	case level.DoDrop:
		w.DropThing(target.Index)
	case level.DoHome:
		w.Things.SetRefuge(target.Index, w.Spot(at))
	case level.DoTell:
		w.Creatures.Tell(target.Index, e.Mind)
	default:
		changed := w.Groups.Apply(e, target.Index, w.Now())
		if changed && (e.Kind == level.DoMove || e.Kind == level.DoTurn) {
			w.signal(GroupMoved, target.Index, seat, target)
		} else if changed && e.Kind == level.DoLight {
			w.signal(Lit, target.Index, seat, target)
		}
	}
}

func (w *world) setPresent(ref level.Ref, present bool) {
	q, i, stage := w.quest, ref.Index, Absent
	if present {
		stage = Waiting
	}
	switch ref.Sort {
	case level.SortGroup:
		w.Groups.SetShown(i, present, w.Now())
	case level.SortZone:
		w.zoneGone[i] = !present
	case level.SortThing:
		w.Things.SetPresent(i, present)
	case level.SortCreature:
		w.Creatures.SetPresent(i, present)
	case level.SortMound:
		w.moundWas[i] = max(w.moundWas[i], q.Mounds[i])
		if present {
			stage = w.moundWas[i]
		}
		q.Mounds[i] = stage
	case level.SortToy:
		if q.Toys[i] != Open { // nothing that is found is ever lost
			q.Toys[i] = stage
		}
	case level.SortGate:
		if present {
			stage = q.gateStage(i)
		}
		q.Gates[i] = stage
	default:
		w.ShowPickup(ref, present)
	}
}

func (w *world) put(target, at level.Ref, seat int) {
	home, spot := at.Sort == level.SortNone, w.Spot(at)
	switch {
	case target.Sort == level.SortRudi:
		if home {
			spot = w.Level.Start
		}
		w.forDogs(seat, func(dog condition.Dog) { w.PutDog(dog.Seat, spot) })
	case target.Sort == level.SortThing && home:
		w.Things.SendHome(target.Index)
	case target.Sort == level.SortThing:
		w.Things.Put(target.Index, spot)
		w.Things.Keep(target.Index)
	case home:
		w.Creatures.Put(target.Index, w.Creatures.Home(target.Index))
	default:
		w.Creatures.Put(target.Index, spot)
	}
}

// settle keeps a thing where a condition wants it. One of several that are gathered there is put down near the middle:
// it would stop counting as soon as its carrier went for the next.
func (w *world) settle(p condition.Placed) {
	const spacing, fall = 1.6, 1
	if p.Who.Sort != level.SortThing {
		return
	}
	if thing := p.Who.Index; p.Gathers && w.Carrier(thing) != condition.NoSeat {
		place, _ := w.Body(p.At)
		room := motion.Mul(place.Radius+min(place.Half.X, place.Half.Z), 0.5)
		aside := spiral(p.Nth, motion.Mul(w.Things.List[thing].Size.Len(), 0.5), spacing).Limit(room)
		w.DropThing(thing)
		w.Things.Put(thing, w.Spot(p.At).Add(aside).Raised(fall).Snap())
	}
	w.Things.Keep(p.Who.Index)
}

// spiral returns the nth of some offsets that fill the ground evenly from a radius outward.
func spiral(nth int, innermost, spacing float64) motion.Vec {
	const goldenAngle = 2.39996
	return motion.Heading(goldenAngle * float64(nth)).Scale(innermost + motion.Mul(spacing, math.Sqrt(float64(nth))))
}

// giveTreats lays treats on a spiral round a place. One that would be out of reach from there lies nearer.
func (w *world) giveTreats(count int, middle motion.Vec) {
	const innermost, spacing, climb, tries = 4, 1.6, 2, 3
	for i := range count {
		way := spiral(i, innermost, spacing)
		at := middle
		for range tries {
			above := middle.Add(way).Raised(climb)
			ground := above.Flat().Raised(w.Field.Ground(above).Height)
			inside := max(math.Abs(above.X), math.Abs(above.Z)) < w.Level.Reach && !w.Field.Blocked(middle.Raised(climb), above)
			if inside && ground.Y > middle.Y-climb && !w.Field.Hazardous(ground) {
				at = ground
				break
			}
			way = way.Scale(0.5)
		}
		w.LayTreat(at.Snap())
	}
}
