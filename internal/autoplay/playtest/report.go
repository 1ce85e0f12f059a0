package playtest

import (
	"fmt"
	"slices"
	"strings"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/pack"
	"rudi-foodi/scene"
)

// Report is how a Trial went. Its times are seconds since the pilots took over.
type Report struct {
	Finished bool
	Seconds  float64
	Lull     Lull

	Rescues  []motion.Vec // where each hazard was
	Setbacks []motion.Vec // where the first pilot gave a route up
	End      string       // where he was at the end, and what he was trying

	// Over the ticks in which their dog is on the ground: all clones, and those that are on the ground too.
	Clones, GroundedClones int

	stirred float64 // when something last happened
}

// Lull is the longest stretch with nothing happening.
type Lull struct {
	Seconds, Until float64
	At             motion.Vec // where it ended
}

// happenings are the events that count as something happening. Merely getting about does not.
var happenings = []scene.EventKind{scene.Ate, scene.PoweredUp, scene.Sprang, scene.Burst, scene.Knocked, scene.Bounced, scene.PickedUp}

// note takes in the last tick.
func (r *Report) note(w *scene.World) {
	for _, event := range w.Events {
		if event.Kind == scene.Rescued {
			r.Rescues = append(r.Rescues, event.At)
		}
		if slices.Contains(happenings, event.Kind) {
			r.stirred = r.Seconds
		}
	}
	if quiet := r.Seconds - r.stirred; quiet > r.Lull.Seconds {
		r.Lull = Lull{Seconds: quiet, Until: r.Seconds, At: w.Players[0].Position}
	}
	for _, player := range w.Players {
		if player.Grounded {
			r.countClones(w, player)
		}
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

func (r *Report) close(w *scene.World, first *autoplay.Pilot) {
	r.Setbacks = first.Setbacks()
	r.End = fmt.Sprintf("at %s, %s, with %d of %d treats", point(w.Players[0].Position), first.Doing(), w.Score, w.Goal)
}

// String returns the report as one line.
func (r *Report) String() string {
	var b strings.Builder
	if r.Finished {
		fmt.Fprintf(&b, "done in %.0f s", r.Seconds)
	} else {
		fmt.Fprintf(&b, "NOT DONE after %.0f s, %s", r.Seconds, r.End)
	}
	fmt.Fprintf(&b, "; lull %.0f s until %.0f s at %s", r.Lull.Seconds, r.Lull.Until, point(r.Lull.At))
	fmt.Fprintf(&b, "; rescues %s; stuck %s", places(r.Rescues), places(r.Setbacks))
	return b.String()
}

func point(at motion.Vec) string { return fmt.Sprintf("[%.0f, %.0f, %.0f]", at.X, at.Y, at.Z) }

// places counts some places, and names the first few that are well apart, each with how many are near it.
func places(all []motion.Vec) string {
	const apart, most = 12, 4
	text := fmt.Sprint(len(all))
	left := slices.Clone(all)
	for named := 0; named < most && len(left) > 0; named++ {
		first, before := left[0], len(left)
		left = slices.DeleteFunc(left, func(at motion.Vec) bool { return at.Distance(first) < apart })
		text += fmt.Sprintf(" %s×%d", point(first), before-len(left))
	}
	return text
}
