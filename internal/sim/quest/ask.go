package quest

import (
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Restart returns where a dog who is caught comes back.
func (q *Quest) Restart() motion.Vec { return q.restart }

// Showing reports whether a camera shot or the celebration is on, during which the dogs stand still.
func (q *Quest) Showing() bool {
	return q.Shot.Covers(q.world.Now()) || q.Celebration.Covers(q.world.Now())
}

// FramingAt returns how the zones that are there want a dog framed.
func (q *Quest) FramingAt(feet motion.Vec) level.Framing {
	return q.world.Level.FramingAt(feet, q.world.zoneGone)
}

// Truce reports whether the catcher is to leave the dogs alone.
func (q *Quest) Truce() bool {
	return q.Showing() || q.Job.Done || q.Job.Steps > 0 && !q.Job.Active
}

// TaskFor returns what the dog in a seat is to do next. After the job that is a toy, and then dinner.
// On a guest only his own dogs have one, as the host last told it.
func (q *Quest) TaskFor(seat int) job.Task { return q.ChosenTask(seat, nil) }

// ChosenTask is TaskFor for a player who counts some tasks as further away than they are.
func (q *Quest) ChosenTask(seat int, handicap func(job.Task) float64) job.Task {
	guide := q.guide()
	guide.Handicap = handicap
	switch {
	case q.told != nil:
		return q.told[seat]
	case q.Job.Done:
		return q.prizeTask(guide, seat)
	case q.Job.Steps == 0:
		return guide.Prize(nil, nil, q.hungry(), q.world.dog(seat))
	}
	return q.job.Task(guide, q.world.dog(seat))
}

func (q *Quest) prizeTask(guide job.Guide, seat int) job.Task {
	var missing []level.Ref
	for i := range q.world.Level.Toys {
		if q.Toys[i] != Open {
			missing = append(missing, level.Ref{Sort: level.SortToy, Index: i})
		}
	}
	return guide.Prize(missing, q.toyWays, q.hungry(), q.world.dog(seat))
}

// Spot returns where a dog would stand to be in, on or at something.
func (q *Quest) Spot(ref level.Ref) motion.Vec { return q.world.Spot(ref) }

// Armed reports whether a dog's visit to something would fire a rule: it is there, the rule can fire again, and its
// "while" holds.
func (q *Quest) Armed(rule int, trigger level.Ref) bool {
	if _, there := q.world.Body(trigger); !there {
		return false
	}
	spec, watch := &q.world.Level.Rules[rule], q.rules.Awaited(rule)
	if watch == nil {
		return spec.Repeat || len(spec.Undo) > 0
	}
	return watch.Pending() == watch
}

func (q *Quest) hungry() bool { return q.world.Eaten() < q.world.Level.Goal }

func (q *Quest) guide() job.Guide {
	return job.Guide{World: &q.world, Level: q.world.Level, Rules: q.rules}
}

// Locate returns the room that something takes up now, for a camera, a bubble or a marker that follows it.
// A Ref of SortRudi means the dog in the seat of its Index.
func (q *Quest) Locate(ref level.Ref) condition.Body {
	body, _ := q.world.Body(ref)
	return body
}
