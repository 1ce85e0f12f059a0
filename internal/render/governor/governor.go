// Package governor is the automatic quality. It watches how long frames take, and chooses the finest picture that keeps
// up. It knows no clock and no OpenGL.
//
// Late frames lower the scale at once, and the preset only when the scale has run out. The picture rises one step at a
// time, and each step that has to be taken back makes the next wait longer, so that it comes to rest.
package governor

import (
	"time"

	"rudi-foodi/internal/settings"
)

const (
	spanTime, spanFrames = time.Second / 2, 4 // frames are judged together, at least so many

	// Shares of the budget.
	late     = 1.025
	veryLate = 1.25 // one span of this is enough to act on
	roomy    = 0.88 // what a new picture is meant to take
	idle     = 0.5  // late frames with less work than this are held up by something else, such as a compositor

	leastPatience, mostPatience = 2 * time.Second, 10 * time.Minute
	trialTime                   = 20 * time.Second // a step up that is taken back within this has failed
	blindly                     = 4                // times the patience, before a step for which no room can be seen
	presetSpans                 = 3                // late in a row, before a preset is given up
)

// Frame is how one frame went.
type Frame struct {
	Interval time.Duration // from its start to the next one's
	Work     time.Duration // of the processor or the GPU, whichever took longer, or 0 if that is not known
	Budget   time.Duration // the interval to hold
	Synced   bool          // vsync is on, and the wait for it may pass for work
	InPlay   bool          // a title or a menu says nothing of how much room there is
}

// Governor chooses the picture. Its zero value begins with the medium preset at full scale.
type Governor struct {
	climbed int // rungs above firstRung
	span    span

	lateSpans int           // in a row
	spare     time.Duration // of play in a row that may have had room for the next rung
	trial     time.Duration // of play that this rung has yet to last, if it was reached from below
	failures  int           // of steps up, less those that lasted
	earned    bool          // the next preset is to be tried at the next Rest
	givenUp   [settings.QualityHigh + 1]int
}

// span sums up frames. Its slowest is left out, so that a single hitch changes nothing.
type span struct {
	frames           int
	interval, work   time.Duration
	slowest, itsWork time.Duration
}

// Picture returns what to draw with.
func (g *Governor) Picture() Picture { return g.above(0) }

func (g *Governor) above(rungs int) Picture { return ladder[firstRung+g.climbed+rungs] }

func (g *Governor) has(rungs int) bool {
	rung := firstRung + g.climbed + rungs
	return rung >= 0 && rung < len(ladder)
}

func (g *Governor) move(rungs int) {
	g.climbed += rungs
	g.span, g.lateSpans, g.spare, g.trial, g.earned = span{}, 0, 0, 0, false
	if rungs > 0 {
		g.trial = trialTime
	}
}

// Observe takes note of a frame that was drawn with Picture.
func (g *Governor) Observe(f Frame) {
	s := &g.span
	s.frames, s.interval, s.work = s.frames+1, s.interval+f.Interval, s.work+f.Work
	if f.Interval > s.slowest {
		s.slowest, s.itsWork = f.Interval, f.Work
	}
	lasted := s.interval - s.slowest
	if s.frames < spanFrames || lasted < spanTime {
		return
	}
	budget := float64(f.Budget) * float64(s.frames-1)
	interval, work := float64(lasted)/budget, float64(s.work-s.itsWork)/budget
	*s = span{}
	switch {
	case interval > late && (work == 0 || work > idle):
		g.fall(interval, work)
	case f.InPlay:
		g.lateSpans, g.spare = 0, g.spare+lasted
		g.serveTrial(lasted)
		g.climb(work, f.Synced && (work == 0 || work > 0.95*interval))
	default:
		g.lateSpans = 0
	}
}

// fall answers a late span. Its times are shares of the budget.
func (g *Governor) fall(interval, work float64) {
	g.lateSpans, g.spare, g.earned = g.lateSpans+1, 0, false
	onTrial := g.trial > 0
	if !g.has(-1) || g.lateSpans < 2 && interval < veryLate && !onTrial {
		return
	}
	from, to := g.Picture(), g.above(-1).Quality
	if to != from.Quality {
		if g.lateSpans < presetSpans {
			return
		}
		g.givenUp[from.Quality]++
	}
	rungs := -1
	if onTrial {
		g.failures++
	}
	// Vsync rounds an interval up, so the work tells better how far to go. A failed step is only taken back.
	affordable := from.cost() * roomy / min(interval, max(work, late))
	for !onTrial && g.has(rungs-1) && g.above(rungs-1).Quality == to && g.above(rungs).cost() > affordable {
		rungs--
	}
	g.move(rungs)
}

func (g *Governor) serveTrial(lasted time.Duration) {
	if g.trial > 0 && g.trial <= lasted {
		g.failures = max(0, g.failures-1)
	}
	g.trial = max(0, g.trial-lasted)
}

// climb answers a span of play that was in time. If the work is hidden, the only way to find room is to try.
func (g *Governor) climb(work float64, hidden bool) {
	if !g.has(1) {
		return
	}
	now, next := g.Picture(), g.above(1)
	room, patience := roomy, g.patience()
	if next.Quality != now.Quality {
		room /= float64(1 + g.givenUp[next.Quality])
		hidden = hidden && g.givenUp[next.Quality] == 0
	}
	switch fits := work > 0 && work*next.cost()/now.cost() < room; {
	case !fits && !hidden:
		g.spare, g.earned = 0, false
	case !fits && g.spare < blindly*patience, g.spare < patience:
	case next.Quality != now.Quality:
		g.earned = true
	default:
		g.move(1)
	}
}

func (g *Governor) patience() time.Duration {
	return min(mostPatience, leastPatience<<(2*min(g.failures, 5)))
}

// Rest says that a stall would not be noticed now. Only then does the preset rise, since it has shaders to compile.
func (g *Governor) Rest() {
	if g.earned {
		g.move(1)
	}
}
