// Package job takes the players through the steps of a level's job, and turns a step's condition into the [Task] that the
// HUD, the marker, the scent trail and the built-in player all follow.
package job

import (
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/script"
)

// Job is the steps of one level as it is played.
type Job struct {
	steps []level.Step
	done  int
	phase phase

	when, how, fail *condition.Watch
	effects         script.Sequence // those between two steps
	opening         script.Sequence // those with which a step begins, and beside which it runs
	best            int             // the most progress that the present step has had
}

type phase uint8

const (
	between  phase = iota // before a step, while the last one's effects run
	retrying              // likewise, after it failed
	active
	over
)

// Change is what a tick did to a Job.
type Change uint8

// The changes.
const (
	Unchanged  Change = iota
	Began             // a step
	BeganAgain        // a step that had failed
	Progressed        // within a step
	Failed            // a step
	Finished          // a step
	Ended             // the finale
)

// New returns a level's job, whose first step begins with the first tick. Without steps it is over at once.
func New(l *level.Level) *Job {
	if len(l.Job) == 0 {
		return &Job{phase: over}
	}
	return &Job{steps: l.Job}
}

// Done returns how many steps are done.
func (j *Job) Done() int { return j.done }

// Active reports whether a step waits for the players.
func (j *Job) Active() bool { return j.phase == active }

// Watch is the first half of a tick.
func (j *Job) Watch(t *condition.Tick) {
	if j.phase != active {
		return
	}
	if j.how.Holds() {
		j.how.Reset()
	}
	j.when.Update(t)
	j.how.Update(t)
	j.fail.Update(t)
}

// Act is the second half of a tick. It also returns the seat of the dog who caused the change, or condition.NoSeat.
func (j *Job) Act(p script.Performer, dt float64) (change Change, seat int) {
	if seat = condition.NoSeat; j.phase == active {
		change, seat = j.judge()
	}
	j.effects.Run(p, dt)
	if change == Unchanged && j.phase < active && !j.effects.Running() {
		change = j.next()
	}
	j.opening.Run(p, dt)
	return change, seat
}

func (j *Job) judge() (Change, int) {
	step := &j.steps[j.done]
	have, _ := j.when.Progress()
	switch {
	case j.when.Holds():
		j.done, j.phase = j.done+1, between
		j.effects.Start(step.Do, j.when.Seat())
		return Finished, j.when.Seat()
	case j.fail.Holds():
		j.phase = retrying
		j.effects.Start(step.Retry, j.fail.Seat())
		return Failed, j.fail.Seat()
	case have > j.best:
		j.best = have
		return Progressed, j.when.Seat()
	}
	return Unchanged, condition.NoSeat
}

// next begins a step or ends the job. A new step waits for the effects with which the last one began.
func (j *Job) next() Change {
	change := Began
	switch {
	case j.phase == retrying:
		change = BeganAgain
		j.when.Reset()
		j.how.Reset()
		j.fail.Reset()
	case j.opening.Running():
		return Unchanged
	case j.done == len(j.steps):
		j.phase = over
		return Ended
	default:
		step := &j.steps[j.done]
		j.when, j.how, j.fail = condition.New(step.When), condition.New(step.How), condition.New(step.Fail)
	}
	j.phase, j.best = active, 0
	j.opening.Start(j.steps[j.done].Begin, condition.NoSeat)
	return change
}

// Task returns what a dog is to do for the present step. Its Verb is None between steps.
func (j *Job) Task(g Guide, dog condition.Dog) Task {
	if j.phase != active {
		return Task{}
	}
	guiding := j.when
	if j.how != nil {
		guiding = j.how
	}
	task := g.Task(guiding, dog)
	task.Have, task.Need = j.when.Progress()
	task.TimeLeft = j.when.TimeLeft()
	return task
}

// Hash adds the job to a digest.
func (j *Job) Hash(d *digest.Digest) {
	d.Ints(j.done, int(j.phase))
	j.when.Hash(d)
	j.fail.Hash(d)
	j.effects.Hash(d)
	j.opening.Hash(d)
}
