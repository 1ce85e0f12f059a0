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

// Truce reports whether the catcher is to leave the dogs alone.
func (q *Quest) Truce() bool {
	return q.Showing() || q.Job.Done || q.Job.Steps > 0 && !q.Job.Active
}

// TaskFor returns what the dog in a seat is to do next. After the job that is a toy, and then dinner.
// On a guest it is that of his own dog, as the host last told it.
func (q *Quest) TaskFor(seat int) job.Task {
	switch {
	case q.told != nil:
		return *q.told
	case q.Job.Done:
		return q.PrizeTaskFor(seat)
	case q.Job.Steps == 0:
		return q.guide().Prize(nil, nil, q.hungry(), q.world.dog(seat))
	}
	return q.job.Task(q.guide(), q.world.dog(seat))
}

// PrizeTaskFor returns what the dog in a seat is to do for a toy or for dinner, whether or not the job is done.
func (q *Quest) PrizeTaskFor(seat int) job.Task {
	var missing []level.Ref
	for i := range q.world.Level.Toys {
		if q.Toys[i] != Open {
			missing = append(missing, level.Ref{Sort: level.SortToy, Index: i})
		}
	}
	return q.guide().Prize(missing, q.toyWays, q.hungry(), q.world.dog(seat))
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
