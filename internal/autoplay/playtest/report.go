package playtest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/pack"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

// Report is how a Trial went. Its times are seconds since the pilots took over.
type Report struct {
	Finished bool
	Seconds  float64
	Steps    []float64 // how long each step took that was done
	Prizes   []Won
	Failures int // of steps, which then began again
	Treats   int
	Lull     Lull
	Camera   CameraWork

	Rescues  []motion.Vec // where each hazard was
	Setbacks []motion.Vec // where the first pilot gave a route up
	End      string       // where he was at the end, and what he was trying

	// Over the ticks in which their dog is on the ground: all clones, and those that are on the ground too.
	Clones, GroundedClones int

	goal       int
	messed     string  // what the random play before left done
	lastEvent  float64 // when something last happened
	progressed float64
	stepBegan  float64
}

// Won is a prize, and when it was won.
type Won struct {
	Prize   level.Prize
	Seconds float64
}

// Lull is the longest stretch with nothing happening.
type Lull struct {
	Seconds, Until float64
	At             motion.Vec // where it ended
}

func newReport(w *scene.World, messed bool) *Report {
	r := &Report{goal: w.Goal}
	if messed {
		r.messed = fmt.Sprintf("after a mess that did %d of %d steps, ", w.Quest.Job.Step, w.Quest.Job.Steps)
	}
	return r
}

// happens reports whether an event counts as something happening. Merely getting about does not, nor does what a level
// does far from the dogs.
func happens(w *scene.World, event scene.Event) bool {
	const sight = 40
	switch event.Kind {
	case scene.Ate, scene.PoweredUp, scene.Sprang, scene.Burst, scene.PickedUp:
		return true
	case scene.Scripted, scene.Knocked, scene.Bounced:
		return slices.ContainsFunc(w.Players, func(p *scene.Player) bool { return p.Position.Distance(event.At) < sight })
	}
	return false
}

// note takes in the last tick.
func (r *Report) note(g *game.Game) {
	w := g.World
	r.Seconds += clock.Step
	r.Camera.note(g)
	for _, event := range g.Events() {
		switch event.Kind {
		case scene.Rescued:
			r.Rescues = append(r.Rescues, event.At)
		case scene.Scripted:
			r.noteSignal(event.Signal)
		case scene.Ate:
			if w.Score <= w.Goal && (w.Quest.Job.Done || w.Quest.Job.Steps == 0) {
				r.progressed = r.Seconds
			}
		}
		if happens(w, event) {
			r.lastEvent = r.Seconds
		}
	}
	if w.Quest.Showing() || busy(w) {
		r.lastEvent = r.Seconds
	}
	if quiet := r.Seconds - r.lastEvent; quiet > r.Lull.Seconds {
		r.Lull = Lull{Seconds: quiet, Until: r.Seconds, At: w.Players[0].Position}
	}
	for _, player := range w.Players {
		if player.Grounded && w.Ticks%samplesEvery == 0 {
			r.countClones(w, player)
		}
	}
}

// samplesEvery is how many ticks lie between two looks at what changes slowly.
const samplesEvery = 6

// busy reports whether the first dog is moving a thing or a creature to its place.
func busy(w *scene.World) bool {
	const near = 25
	if w.Ticks%samplesEvery != 0 {
		return false
	}
	task := w.Quest.TaskFor(0)
	return task.Where.Sort != level.SortNone && !task.Held && task.At.Distance(w.Players[0].Position) < near &&
		w.Quest.Locate(task.What).Step.Len() > 2*clock.Step
}

func (r *Report) noteSignal(s quest.Signal) {
	switch s.Kind {
	case quest.StepDone:
		r.Steps, r.stepBegan, r.progressed = append(r.Steps, r.Seconds-r.stepBegan), r.Seconds, r.Seconds
	case quest.StepProgressed:
		if r.Failures == 0 {
			r.progressed = r.Seconds
		}
	case quest.StepFailed:
		r.Failures++
	case quest.PrizeWon:
		r.Prizes, r.progressed = append(r.Prizes, Won{level.Prize(s.Index), r.Seconds}), r.Seconds
	}
}

func (r *Report) countClones(w *scene.World, player *scene.Player) {
	for _, clone := range player.Pack.Ring() {
		r.Clones++
		if pack.Grounded(clone.Position, w.Terrain) {
			r.GroundedClones++
		}
	}
}

func (r *Report) close(w *scene.World, first *autoplay.Pilot, random bool) {
	r.Treats, r.Setbacks = w.Score, first.Setbacks()
	r.End = "at " + Point(w.Players[0].Position)
	if job := w.Quest.Job; job.Step < job.Steps {
		task := w.Quest.TaskFor(0)
		r.End += fmt.Sprintf(" in step %d, %q (%d of %d)", job.Step+1, w.Level.Job[job.Step].Say, task.Have, task.Need)
	}
	switch {
	case w.Mode != scene.ModePlay:
		r.End += ", in mode " + w.Mode.String()
	case !random:
		r.End += ", task " + first.Doing()
	}
}

// String returns the report as one line.
func (r *Report) String() string {
	var b strings.Builder
	if b.WriteString(r.messed); r.Finished {
		fmt.Fprintf(&b, "done in %.0f s", r.Seconds)
	} else {
		fmt.Fprintf(&b, "NOT DONE after %.0f s, %s", r.Seconds, r.End)
	}
	fmt.Fprintf(&b, "; steps %.0f", r.Steps)
	if r.Failures > 0 {
		fmt.Fprintf(&b, ", failed %d times", r.Failures)
	}
	b.WriteString("; prizes [")
	for i, won := range r.Prizes {
		fmt.Fprintf(&b, "%s%s %.0f", strings.Repeat(", ", min(i, 1)), won.Prize, won.Seconds)
	}
	fmt.Fprintf(&b, "]; treats %d of %d; lull %.0f s until %.0f s at %s", r.Treats, r.goal, r.Lull.Seconds, r.Lull.Until, Point(r.Lull.At))
	fmt.Fprintf(&b, "; rescues %s; setbacks %s", places(r.Rescues), places(r.Setbacks))
	return b.String()
}

// Point writes a place as a level's file would, in whole units.
func Point(at motion.Vec) string {
	return fmt.Sprintf("[%d, %d, %d]", int(math.Round(at.X)), int(math.Round(at.Y)), int(math.Round(at.Z)))
}

// places counts some places, and names the first few that are well apart, each with how many are near it.
func places(all []motion.Vec) string {
	const apart, most = 12, 4
	text := fmt.Sprint(len(all))
	left := slices.Clone(all)
	for named := 0; named < most && len(left) > 0; named++ {
		first, before := left[0], len(left)
		left = slices.DeleteFunc(left, func(at motion.Vec) bool { return at.Distance(first) < apart })
		text += fmt.Sprintf(" %s×%d", Point(first), before-len(left))
	}
	return text
}
