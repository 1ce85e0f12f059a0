package things

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// How many seconds a thing lies before it comes back.
const (
	lostSeconds      = 0.8 // any thing: in a hazard, or inside a solid
	wedgedSeconds    = 5   // a Needed one: in a corner, or too high
	forgottenSeconds = 45  // a Needed one: anywhere else that no dog is known to get it from
)

const (
	reachUp     = 6 // how far above his feet a dog gets at a thing, with a jump
	reachAcross = 4
)

// watch is what is known of whether a thing can still be used.
type watch struct {
	scalded bool    // it has touched a hazard
	buried  bool    // its middle is inside a solid or beyond a wall in this step
	trouble float64 // seconds for which it has been lost
	idle    float64 // seconds since it was touched
	reached float64 // the height of the feet that last touched it
	visited bool    // a dog has been beside it where it now lies
	kept    bool
}

func (w *watch) touched(feet motion.Vec) { w.idle, w.reached, w.kept = 0, feet.Y, false }

// Keep says that a Needed thing is where it should be. It stays, however long it lies there, until it is moved.
func (w *World) Keep(i int) { w.List[i].watch.kept = true }

func (t *Thing) atHome() bool {
	home := t.refuge.Position
	return t.Position.Sub(home).Flat().Len() < 1 && t.Position.Y > home.Y-reachUp
}

// rescue brings back a thing that is lost. Once one has touched a hazard, bouncing out does not save it.
func (w *World) rescue(i int32, dt float64) {
	t := &w.List[i]
	watch := &t.watch
	if t.nearZone && w.room.Zone(t.Base()).Kind == collide.Hazard {
		watch.scalded = true
	}
	if t.atHome() {
		watch.scalded, watch.buried = false, false
	}
	if watch.scalded || watch.buried {
		watch.trouble += dt
	} else {
		watch.trouble = 0
	}
	watch.buried, watch.visited = false, watch.visited && t.calm > 0
	if watch.trouble > lostSeconds {
		w.comeBack(i)
	}
}

func (w *World) comeBack(i int32) {
	t := &w.List[i]
	w.report(Lost, i, NoThing, t.Position, 0)
	w.moveTo(i, t.refuge)
	w.report(Returned, i, NoThing, t.Position, 0)
}

// watchNeeded brings back the Needed things that are wedged or out of reach.
func (w *World) watchNeeded(pushers []Pusher, dt float64) {
	for _, i := range w.needed {
		t := &w.List[i]
		if !t.Loose() || t.atHome() || t.watch.kept {
			t.watch.idle = 0
			continue
		}
		if t.Portable && t.State == Asleep && !t.watch.visited {
			t.watch.visited = t.beside(pushers)
		}
		before := t.watch.idle
		t.watch.idle += dt
		everyWhile := int(before/wedgedSeconds) != int(t.watch.idle/wedgedSeconds)
		if !t.watch.visited && (t.watch.idle > forgottenSeconds || everyWhile && t.State == Asleep && w.wedged(t)) {
			w.comeBack(i)
		}
	}
}

// beside reports whether a dog is close enough to pick a thing up.
func (t *Thing) beside(pushers []Pusher) bool {
	for k := range pushers {
		if p := &pushers[k]; p.Fetches && t.Nearest(p.To).Distance(p.To) < reachAcross {
			return true
		}
	}
	return false
}

// wedged reports whether a thing lies too high, or has no side from which it can be pushed to somewhere free.
func (w *World) wedged(t *Thing) bool {
	const sides, dogWidth = 4, 3
	if t.Base().Y > max(t.watch.reached, t.refuge.Position.Y)+reachUp {
		return true
	}
	if t.Portable {
		return false
	}
	free := func(way motion.Vec) bool {
		to := t.Position.AddScaled(way, t.Extent(way)+dogWidth/2.0)
		return max(to.X, -to.X, to.Z, -to.Z) < w.room.Walls && !w.room.Blocked(t.Position, to)
	}
	for side := range 2 * sides {
		if way := motion.Heading(motion.Mul(float64(side), motion.FullTurn/(4*sides))); free(way) && free(way.Scale(-1)) {
			return false
		}
	}
	return true
}
