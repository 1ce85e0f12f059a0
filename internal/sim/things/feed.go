package things

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

const (
	// ReportEvery is the ticks from one Report to the next.
	ReportEvery = 3

	// A Report holds about reportBytes, so however many things move, a guest gets some 22 kB of them a second.
	reportBytes = 1100
	fineBytes   = 20 // of one update
	coarseBytes = 16
)

// Feed tells one guest of a World's things. Its zero value has told him nothing yet.
// It relies on every Report arriving, and so never speaks again of a thing that lies still.
type Feed struct {
	told    []told
	changes int  // the World's count when he was last up to date
	owing   bool // he has yet to be told of some change
	due     []due
}

// told is what a guest believes of a thing.
type told struct {
	Pose
	holder, puts int
	since        int // the last tick at which that was true
}

type due struct {
	thing   int
	urgency float64
}

// Report returns the changes within a radius of a guest's dogs that most need telling. The first Report holds all of them, everywhere.
func (f *Feed) Report(w *World, tick int, dogs []motion.Vec, radius float64) Report {
	first := f.told == nil
	if first {
		f.begin(w)
		radius = math.Inf(1)
	} else if tick%ReportEvery != 0 || f.changes == w.changes && !f.owing {
		return Report{}
	}
	f.findDue(w, tick, dogs, radius)
	report, spent := Report{tick: tick}, 0
	crowded := !first && len(f.due)*fineBytes > reportBytes
	for _, due := range f.due {
		t, told := &w.List[due.thing], &f.told[due.thing]
		grid, bytes := fineRotation, fineBytes
		if crowded && t.State == Awake {
			grid, bytes = coarseRotation, coarseBytes
		}
		if spent += bytes; spent > reportBytes && !first {
			f.owing = true
			break
		}
		u := update{thing: due.thing, holder: holderOf(t), span: min(tick-told.since, longestSpan)}
		if first || t.puts != told.puts || told.holder == absent {
			u.span = 0
		}
		u.setPose(t.Pose, float64(grid))
		told.Pose, told.holder, told.puts, told.since = u.pose(), u.holder, t.puts, upToDate
		report.updates = append(report.updates, u)
	}
	return report
}

const upToDate = math.MaxInt

// begin starts from what the guest knows by himself, which is the level's file.
func (f *Feed) begin(w *World) {
	f.told = make([]told, len(w.List))
	for i := range w.List {
		f.told[i] = told{Pose: w.List[i].home(), holder: loose, since: upToDate}
		if w.List[i].Absent {
			f.told[i].holder = absent
		}
	}
}

// findDue lists the things that the guest is wrong about, most urgent first: the near, the needed and the long neglected.
func (f *Feed) findDue(w *World, tick int, dogs []motion.Vec, radius float64) {
	const closeBy, favor = 10, 8
	f.due, f.changes, f.owing = f.due[:0], w.changes, false
	for i := range w.List {
		t, told := &w.List[i], &f.told[i]
		if told.matches(t) {
			told.since, told.puts = upToDate, t.puts
			continue
		}
		told.since = min(told.since, tick-ReportEvery)
		distance := min(t.Position.DistanceToNearest(dogs), told.Position.DistanceToNearest(dogs))
		if distance > radius {
			f.owing, told.puts = true, -1 // it jumps once he comes near
			continue
		}
		urgency := float64(tick-told.since) / (distance + closeBy)
		if t.Needed || holderOf(t) != told.holder {
			urgency *= favor
		}
		f.due = append(f.due, due{i, urgency})
	}
	slices.SortFunc(f.due, func(a, b due) int { return cmp.Or(cmp.Compare(b.urgency, a.urgency), a.thing-b.thing) })
}

// matches reports whether what was told is as good as true. A guest puts a carried thing in its carrier's mouth by himself.
func (t *told) matches(thing *Thing) bool {
	const samePlace, sameTurn = 0.02, 1 - 2e-6 // a little above the rounding; the second is a quarter of a degree
	if holder := holderOf(thing); holder != t.holder || holder != loose {
		return holder == t.holder
	}
	return t.Position.Distance(thing.Position) < samePlace && math.Abs(t.Rotation.Dot(thing.Rotation)) > sameTurn &&
		math.Abs(t.Scale-thing.Scale) < 1.0/scaleGrid
}
