package autoplay

import (
	"cmp"
	"fmt"

	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Setbacks returns the places in this level at which he gave a route up.
func (p *Pilot) Setbacks() []motion.Vec { return p.mishaps }

// Doing says what he is trying now, for whoever tests a level.
func (p *Pilot) Doing() string {
	var doing string
	switch {
	case p.glide != nil:
		doing = "gliding"
	case len(p.route) > 0 && p.route[0].from.passage+p.route[0].to.passage != 0:
		doing = "waiting for a ride to " + point(p.route[0].to.at)
	case p.flight != nil:
		doing = "leaping to " + point(p.flight.to.at)
	case len(p.route) > 0 && p.route[0].leap:
		doing = "waiting to leap to " + point(p.route[0].to.at)
	case len(p.route) > 0:
		doing = "running to " + point(p.route[0].to.at)
	case p.lost > 0 && (p.searching || p.wandering > 0):
		doing = "FINDING NO WAY (he gets no nearer than " + point(p.miss) + ")"
	case p.searching:
		doing = "looking for a way"
	case p.wandering > 0:
		doing = "FINDING NO WAY"
	default:
		doing = "on the spot"
	}
	switch {
	case len(p.route) == 0 && p.jobs && p.lost == 0:
	case p.need != noNeed:
		doing += " for " + point(p.goal.at) + ", on a way that needs him " + p.need.kind.String()
	default:
		doing += " for " + point(p.goal.at)
	}
	if p.jobs {
		doing = describe(p.level, &p.task) + ": " + doing
	}
	return doing
}

// describe puts a task into words.
func describe(l *level.Level, t *job.Task) string {
	words := t.Verb.String()
	switch t.Verb {
	case job.None, job.Wait:
		return words
	case job.Do:
		return words + " " + t.Action.String()
	}
	words += " " + nameOf(l, t.What) + point(t.At)
	if t.Where.Sort != level.SortNone {
		words += " to " + nameOf(l, t.Where) + point(t.To)
	}
	if t.Held {
		words += " (held)"
	}
	return words
}

func nameOf(l *level.Level, ref level.Ref) string {
	var name string
	switch ref.Sort {
	case level.SortNone, level.SortPlace:
		return ""
	case level.SortGroup:
		name = l.Groups[ref.Index].Name
	case level.SortZone:
		name = l.Zones[ref.Index].Name
	case level.SortThing:
		name = l.Things[ref.Index].Name
	case level.SortCreature:
		name = l.Creatures[ref.Index].Name
	case level.SortToy:
		name = l.Toys[ref.Index].Title
	}
	return cmp.Or(name, ref.Sort.String()) + " "
}

func point(at motion.Vec) string { return fmt.Sprintf("[%.0f, %.0f, %.0f]", at.X, at.Y, at.Z) }
