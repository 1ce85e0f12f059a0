package things

import "rudi-foodi/internal/sim/motion"

const (
	padding       = 0.3  // round a thing in its sphere
	lookahead     = 1.5  // a moving thing's sphere lies so many steps ahead of it, and is that much larger
	mostLookahead = 0.75 // in units, unless a single step is longer
)

// pair is a thing and something close to it. There is one exactly while their bounds meet.
type pair struct {
	a, b    int32   // b is a thing, or the still body
	solid   int32   // for the still body: which of the field's solids, or below 0, of the planes
	contact int32   // 1 + its place among the contacts, or 0
	slack   float64 // how far the two may move against each other before they need another look
}

// neighbors is the broad phase. It only has work for things that have left their spheres.
type neighbors struct {
	pairs  []pair
	movers []mover // those pairs whose solid moves

	refiled []int32  // the things whose spheres have changed since the pairs were made
	listed  []bool   // by thing: it is in refiled
	was     []sphere // by thing: its sphere when the pairs were made; nowhere if it has been put elsewhere
	solids  []int32
}

type mover struct{ thing, solid int32 }

func newNeighbors(things int) neighbors {
	const pairsEach = 12 // as in a heap
	return neighbors{
		pairs: make([]pair, 0, pairsEach*things), refiled: make([]int32, 0, things),
		listed: make([]bool, things+1), was: make([]sphere, things),
	}
}

func (w *World) stillBody() int32 { return int32(len(w.List)) }

func (w *World) refile(i int32, s sphere) {
	w.index.file(i, s)
	if n := &w.neighbors; !n.listed[i] {
		n.listed[i], n.refiled = true, append(n.refiled, i)
	}
}

// findNeighbors gives a new sphere to each thing that could leave its own in this step, and brings the pairs up to date.
func (w *World) findNeighbors(dt float64) {
	n := &w.neighbors
	for _, i := range w.awake {
		t, bound := &w.List[i], &w.index.entries[i]
		way := w.bodies[i].velocity.Scale(dt)
		room := bound.radius - t.radius - margin
		if t.State == Awake && max(t.Position.Distance(bound.center), t.Position.Add(way).Distance(bound.center)) > room {
			step := way.Len()
			ahead := way.Scale(lookahead).Limit(max(mostLookahead, motion.Mul(step, 0.5)))
			w.refile(i, sphere{t.Position.Add(ahead), t.radius + padding + ahead.Len()})
		}
	}
	if len(n.refiled) == 0 {
		return
	}
	w.dropPairs()
	for _, i := range n.refiled {
		if w.List[i].Loose() {
			w.pairWithThings(i)
			w.pairWithSolids(i)
		}
	}
	for _, i := range n.refiled {
		n.listed[i], n.was[i] = false, w.index.entries[i].sphere
	}
	n.refiled, n.movers = n.refiled[:0], n.movers[:0]
	for k := range n.pairs {
		if p := &n.pairs[k]; p.b == w.stillBody() && p.solid >= 0 && w.room.Moves(p.solid) {
			n.movers = append(n.movers, mover{p.a, p.solid})
		}
	}
}

func (w *World) dropPairs() {
	n := &w.neighbors
	kept := n.pairs[:0]
	for _, p := range n.pairs {
		if (n.listed[p.a] || n.listed[p.b]) && !w.stillNeighbors(p) {
			w.separate(&p)
		} else {
			kept = append(kept, p)
		}
	}
	n.pairs = kept
}

func (w *World) stillNeighbors(p pair) bool {
	was, now := w.neighbors.was, &w.index.entries[p.a].sphere
	if p.b == w.stillBody() {
		return was[p.a].radius > 0 && w.mayReach(p.solid, now)
	}
	return was[p.a].radius > 0 && was[p.b].radius > 0 && now.meets(&w.index.entries[p.b].sphere)
}

func (w *World) pairWithThings(i int32) {
	n := &w.neighbors
	for _, other := range w.index.search(w.index.entries[i].sphere) {
		if (other < i || !n.listed[other]) && !n.was[i].meets(&n.was[other]) {
			n.pairs = append(n.pairs, pair{a: i, b: other})
		}
	}
}

func (w *World) pairWithSolids(i int32) {
	n, t, now := &w.neighbors, &w.List[i], &w.index.entries[i].sphere
	n.solids = w.room.Around(n.solids[:0], now.center, now.radius)
	for plane := int32(floor); plane >= -int32(len(planeNormals)); plane-- {
		if w.mayReach(plane, now) {
			n.solids = append(n.solids, plane)
		}
	}
	t.nearZone = false
	for _, solid := range n.solids {
		if solid >= 0 && w.room.IsZone(solid) {
			t.nearZone = true
		} else if !w.mayReach(solid, &n.was[i]) {
			n.pairs = append(n.pairs, pair{a: i, b: w.stillBody(), solid: solid})
		}
	}
}

func (w *World) mayReach(solid int32, s *sphere) bool {
	if solid < 0 {
		normal, offset := w.plane(solid)
		return s.radius > 0 && s.center.Dot(normal)+offset < s.radius
	}
	return s.radius > 0 && w.room.MayReach(solid, s.center, s.radius)
}

// The floor and the four walls are planes, numbered down from −1.
const floor = -1

var planeNormals = [...]motion.Vec{{Y: 1}, {X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

// plane returns what makes p·normal + offset a point's distance from a plane.
func (w *World) plane(number int32) (normal motion.Vec, offset float64) {
	if number != floor {
		offset = w.room.Walls
	}
	return planeNormals[floor-number], offset
}
