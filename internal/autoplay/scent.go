package autoplay

import (
	"math"

	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// Scent finds the way to the mark of one dog's task, for the scent trail. It only reads the World. Its zero value is ready.
type Scent struct {
	pilot  *Pilot
	points []motion.Vec // of the last way found
	mark   motion.Vec   // where that led
	shown  []motion.Vec
	due    float64 // the level's time before which no new search begins
}

// Way does a bounded share of the search, and returns points from the dog's feet to the mark, at most 3 apart. They lie on the
// ground, or on the arc of a leap. It returns nil while no way is known. The next call reuses the slice.
func (s *Scent) Way(w *scene.World, seat int) []motion.Vec {
	const stray = 3 * spacing
	player := w.Player(seat)
	if player == nil || w.Mode != scene.ModePlay || !w.Setup.Rules.Table().Jobs {
		return nil
	}
	if s.pilot == nil || s.pilot.seat != seat || s.pilot.level != w.Level || w.LevelTime < s.due-2*rescentSeconds {
		*s = Scent{pilot: New(seat)}
	}
	p := s.pilot
	p.look(w, player)
	if p.task = w.Quest.TaskFor(seat); !p.task.HasMark() || p.task.Verb == job.None {
		s.points, p.searching = nil, false
		return nil
	}
	at, mark := player.Position, p.task.Mark
	nearest, moved := nearestOf(s.points, at), s.mark.Distance(mark)
	stale := nearest < 0 || s.points[nearest].Distance(at) > stray || moved > spacing || w.LevelTime > s.due+rescentSeconds
	if stale && !p.searching && w.LevelTime >= s.due {
		s.begin(w)
	}
	if p.searching && p.search.proceedWithin(frameShare) {
		s.finish(w)
	}
	if nearest = nearestOf(s.points, at); nearest < 0 || s.points[nearest].Distance(at) > 2*stray || s.mark.Distance(mark) > stray+mark.Distance(at)/2 {
		return nil
	}
	next := min(nearest+1, len(s.points)-1)
	s.shown = append(s.lay(append(s.shown[:0], at), at, s.points[next], 0), s.points[next+1:]...)
	return s.shown
}

// Searching reports whether a way may be about to be found.
func (s *Scent) Searching() bool { return s.pilot != nil && s.pilot.searching }

// rescentSeconds is how long a way is kept, and how long he waits after a search that found none.
const rescentSeconds = 2

func (s *Scent) begin(w *scene.World) {
	p := s.pilot
	p.route = p.route[:0]
	here, ok := p.foothold()
	if !ok {
		return
	}
	size := w.Player(p.seat).Powers.Size
	p.chart = p.Atlas.chartNow(w, builds[size], p.obstacles(w, math.Inf(1)))
	p.goal = markGoal(w, &p.task)
	p.goal.aloft, p.planned = p.chart.aloft(p.goal), p.task.Mark
	p.beginSearch(w, here, append(p.goals[:0], p.goal))
	s.due = w.LevelTime + 2*thinkSeconds
}

// finish lays points along the way that the search has found. Without one it tries a glide, and then leads as near as it got.
func (s *Scent) finish(w *scene.World) {
	p := s.pilot
	p.searching = false
	stops := p.search.best.stops
	if len(stops) == 0 && p.means == onFoot {
		p.means, s.due = byGlide, 0
		return
	}
	p.means, s.points, s.mark = onFoot, s.points[:0], p.planned
	if len(stops) == 0 {
		stops, s.due = p.search.stopsTo(p.search.nearest), w.LevelTime+rescentSeconds
	}
	p.straighten(w, p.search.from, stops)
	for _, l := range p.route {
		if len(s.points) == 0 {
			s.points = append(s.points, l.from.at)
		}
		if through := p.chart.passageOf(l.to); l.to.exit && through.kind == tunnel {
			return // it goes down the hole
		}
		s.points = s.lay(s.points, l.from.at, l.to.at, s.arch(l))
	}
	if found := p.search.best; len(found.stops) > 0 && len(s.points) > 0 {
		last := leg{from: p.route[len(p.route)-1].to, to: place{at: s.mark}}
		last.leap = found.glides || math.Abs(last.to.at.Y-last.from.at.Y) > brinkDepth
		s.points = s.lay(s.points, last.from.at, last.to.at, s.arch(last))
	}
}

// arch returns how far above the straight line the middle of a leg is.
func (s *Scent) arch(l leg) float64 {
	if !l.leap {
		return 0
	}
	const least = 2
	rise := l.to.at.Y - l.from.at.Y
	return max(min(s.pilot.chart.arcFrom(l.from).apex-l.from.at.Y-rise/2, math.Abs(rise)/2+l.to.at.Distance(l.from.at)/4), least)
}

// lay appends the points after one place, up to another: on an arch of some height or, for none, on the ground.
func (s *Scent) lay(points []motion.Vec, from, to motion.Vec, arch float64) []motion.Vec {
	const apart = 2
	count := max(math.Ceil((to.Distance(from)+3*arch)/apart), 1)
	height := from.Y
	for i := 1.0; i <= count; i++ {
		share := i / count
		at := from.Lerp(to, share).Raised(4 * arch * share * (1 - share))
		if ground := s.pilot.live.Ground(at.Flat().Raised(height + apart)).Height; arch == 0 && i < count && height-ground < apart {
			at.Y = ground
		}
		points, height = append(points, at), at.Y
	}
	return points
}
