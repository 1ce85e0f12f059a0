// Package survey has the built-in player play a level, finds what spoils it, and draws a map of that.
package survey

import (
	"fmt"
	"slices"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/autoplay/playtest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

const (
	tries    = 3   // seeds, of which one must get everything
	longest  = 900 // seconds of one play
	patience = 120 // seconds without progress
)

// Survey is what was found in one level.
type Survey struct {
	Level *level.Level
	Play  *playtest.Report // the best of the tries

	Faults   []Finding // the goal or a prize is out of reach, or a place has no way back
	Warnings []Finding

	world  *scene.World // at the end of that play
	route  []motion.Vec
	ground []autoplay.Range // at its start, and at its end if the level may have changed
}

// Finding is one sentence about some places.
type Finding struct {
	Words  string
	Places []motion.Vec
}

// Of surveys one of a book's levels under a set of rules.
func Of(book *level.Book, number int, set rules.Set) *Survey {
	s := &Survey{Level: book.LevelFor(set, number)}
	s.play(playtest.Trial{Book: book, Level: number, Classic: set == rules.Classic})
	s.ground = []autoplay.Range{autoplay.Explore(scene.New(book, scene.Setup{Rules: rules.Rules{Set: set}, Level: number}))}
	if s.world.Mode == scene.ModePlay && len(s.Level.Groups) > 0 {
		s.ground = append(s.ground, autoplay.Explore(s.world))
	}
	if !s.Play.Finished {
		s.blame()
	}
	s.findTraps()
	s.findStrays("treats", s.Level.Treats, scene.TreatHeight, scene.TreatReach)
	s.findStrays("power-ups", s.Level.PowerUps, scene.PowerUpHeight, scene.PowerUpReach)
	return s
}

// play keeps the first play that is finished, or else the one that got furthest.
func (s *Survey) play(trial playtest.Trial) {
	trial.Aim, trial.Seconds, trial.Patience, trial.Atlas = autoplay.Everything, longest, patience, &autoplay.Atlas{}
	headway := func(r *playtest.Report) int { return len(r.Steps) + len(r.Prizes) }
	for ; trial.Seed < tries && (s.Play == nil || !s.Play.Finished); trial.Seed++ {
		var route []motion.Vec
		var world *scene.World
		trial.Watch = func(w *scene.World, _ []*autoplay.Pilot) {
			if world = w; w.Mode == scene.ModePlay {
				route = append(route, w.Players[0].Position)
			}
		}
		if report := trial.Play(); s.Play == nil || report.Finished || headway(report) > headway(s.Play) {
			s.Play, s.route, s.world = report, route, world
		}
	}
}

func (s *Survey) fault(places []motion.Vec, format string, details ...any) {
	s.Faults = append(s.Faults, Finding{fmt.Sprintf(format, details...), places})
}

func (s *Survey) won(prize level.Prize) bool {
	return slices.ContainsFunc(s.Play.Prizes, func(w playtest.Won) bool { return w.Prize == prize })
}

// blame names what kept the play from being finished. He seeks the other prizes only after the job.
func (s *Survey) blame() {
	l, job := s.Level, s.world.Quest.Job
	if job.Step < job.Steps && s.world.Mode == scene.ModePlay {
		task, end := s.world.Quest.TaskFor(0), s.route[len(s.route)-1]
		if task.Held {
			task.At = task.To
		}
		s.fault([]motion.Vec{task.At}, "Rudi could not do step %d, %q: he was making for %s, and gave up at %s",
			job.Step+1, l.Job[job.Step].Say, playtest.Point(task.At), playtest.Point(end))
		return
	}
	if s.Play.Treats < l.Goal && !s.won(level.PrizeDinner) {
		s.fault(nil, "the goal is out of reach: Rudi could eat only %d treats of %d", s.Play.Treats, l.Goal)
	}
	for i, toy := range l.Toys {
		if job.Done && !s.won(level.PrizeToy+level.Prize(i)) {
			s.fault([]motion.Vec{toy.At}, "Rudi could not get the toy %q at %s", toy.Title, playtest.Point(toy.At))
		}
	}
	if len(s.Faults) == 0 {
		s.fault(nil, "Rudi could not finish: he gave up %s", s.Play.End)
	}
}

// findTraps goes by the level as the play left it, since a door may have opened. Where he has been and come away from
// is no trap, however he did it.
func (s *Survey) findTraps() {
	for _, trap := range clusters(s.ground[len(s.ground)-1].Traps()) {
		inside := func(at motion.Vec) bool { return near(trap, at, 3) }
		if last := len(s.route) - 1; slices.ContainsFunc(s.route, inside) && !near(trap, s.route[last], 3*clusterGap) && s.Play.Finished {
			continue
		}
		s.fault(trap, "there is no way back from the place at %s", playtest.Point(middle(trap)))
	}
}

// findStrays warns of the pickups that he neither came by nor could get to.
func (s *Survey) findStrays(what string, places []motion.Vec, height, reach float64) {
	strays := slices.DeleteFunc(slices.Clone(places), func(at motion.Vec) bool {
		return near(s.route, at, reach+height) ||
			slices.ContainsFunc(s.ground, func(r autoplay.Range) bool { return r.Takes(at.Raised(height), reach) })
	})
	if len(strays) > 0 {
		words := fmt.Sprintf("%d of the %s cannot be reached without help, such as the one at %s", len(strays), what, playtest.Point(strays[0]))
		s.Warnings = append(s.Warnings, Finding{words, strays})
	}
}

func near(places []motion.Vec, at motion.Vec, distance float64) bool {
	return slices.ContainsFunc(places, func(p motion.Vec) bool { return p.Distance(at) < distance })
}

// clusterGap is the widest gap between two places that count as one.
const clusterGap = 7

// clusters sorts places into those that hang together.
func clusters(places []motion.Vec) (all [][]motion.Vec) {
	for len(places) > 0 {
		cluster := []motion.Vec{places[0]}
		places = places[1:]
		for i := 0; i < len(cluster); i++ {
			places = slices.DeleteFunc(places, func(at motion.Vec) bool {
				joins := at.Distance(cluster[i]) < clusterGap
				if joins {
					cluster = append(cluster, at)
				}
				return joins
			})
		}
		all = append(all, cluster)
	}
	return all
}

func middle(places []motion.Vec) (sum motion.Vec) {
	for _, at := range places {
		sum = sum.Add(at)
	}
	return sum.Scale(1 / float64(len(places)))
}
