package quest

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// The sizes of what a level sets out besides its props.
const (
	MoundRadius = 2.5
	MoundHeight = 1.2
	ToyReach    = 4 // how close a dog's feet must pass
	GateRadius  = 4
	GateHeight  = 9
)

func (q *Quest) setOutFixtures() {
	l := q.world.Level
	for i := range l.Mounds {
		q.Mounds[i] = Waiting
	}
	for i, toy := range l.Toys {
		q.Toys[i], q.toyWays = Waiting, append(q.toyWays, condition.New(toy.How))
		if q.world.Prizes.In(l.Number).Has(level.PrizeToy + level.Prize(i)) {
			q.Toys[i] = Open
		}
	}
	for i := range l.Gates {
		q.Gates[i] = q.gateStage(i)
	}
}

func (q *Quest) gateStage(i int) Stage {
	if w := &q.world; w.Prizes.Opens(w.Level.Gates[i].To) {
		return Open
	}
	return Waiting
}

// touchFixtures lets the dogs take toys and enter gates.
func (q *Quest) touchFixtures() {
	w := &q.world
	for _, dog := range w.Dogs() {
		from := dog.Base.Sub(dog.Step)
		for i := range w.Level.Toys {
			at := w.Level.Toys[i].At
			if q.Toys[i] == Waiting && collide.Passes(from, dog.Base, at, ToyReach) && !w.Field.Blocked(dog.Middle(), at.Raised(1)) {
				q.Toys[i] = Open
				w.signal(ToyFound, i, dog.Seat, level.Ref{Sort: level.SortToy, Index: i})
				q.award(level.PrizeToy+level.Prize(i), dog.Seat)
			}
		}
		for i, gate := range w.Level.Gates {
			if q.Gates[i] != Absent {
				q.Gates[i] = q.gateStage(i)
			}
			// He must come from outside, or one who starts in a gateway would never see the level.
			if q.Gates[i] == Open && from.Distance(gate.At) > GateRadius && collide.Passes(from, dog.Base, gate.At, GateRadius) {
				w.signal(GateEntered, i, dog.Seat, level.Ref{Sort: level.SortGate, Index: i})
				w.Travel(gate.To)
			}
		}
	}
}

// NearestMound returns the mound that can be dug or entered whose rim is nearest to a dog's feet, and how near.
func (q *Quest) NearestMound(feet motion.Vec) (mound int, gap float64, found bool) {
	for i, m := range q.world.Level.Mounds {
		usable := q.Mounds[i] == Waiting || q.Mounds[i] == Open && m.Tunnel.Sort != level.SortNone
		if apart := max(0, m.At.Distance(feet)-MoundRadius); usable && (!found || apart < gap) {
			mound, gap, found = i, apart, true
		}
	}
	return mound, gap, found
}

// Dig has the dog in a seat dig up a mound, or go through the tunnel under one that is dug.
func (q *Quest) Dig(mound, seat int) {
	w := &q.world
	if tunnel := w.Level.Mounds[mound].Tunnel; q.Mounds[mound] == Waiting {
		q.Mounds[mound], w.diggers[mound] = Open, int8(seat)
		w.signal(Dug, mound, seat, level.Ref{Sort: level.SortMound, Index: mound})
	} else if q.Mounds[mound] == Open && tunnel.Sort != level.SortNone {
		exit := w.Spot(tunnel)
		w.PutDog(seat, exit)
		w.Report(Signal{Kind: Tunnelled, Index: mound}, seat, exit)
	}
}
