// Package quest plays a level's script. It joins the rules, the job, the groups, the mounds, toys and gates, the hints and
// the prizes, and reaches the dogs and the pickups through a [Host].
package quest

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/creatures"
	"rudi-foodi/internal/sim/groups"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/script"
	"rudi-foodi/internal/sim/things"
)

const celebrationSeconds = 3

// Host is the game around a Quest.
type Host interface {
	Now() float64 // seconds since the level began
	Dogs() []condition.Dog
	Difficulty() int // 0 is the easiest
	// Greeter returns the seat of the dog who greeted a creature in this tick, or condition.NoSeat.
	Greeter(creature int) int
	PutDog(seat int, at motion.Vec)
	ThrowDog(seat int, to motion.Vec, height float64)
	SendDogsBack()
	GivePowerUp(seat int, kind level.PowerUpKind)
	DropThing(thing int)

	Eaten() int
	LayTreat(ground motion.Vec)
	// Pickup returns the stage of a listed treat or power-up.
	Pickup(ref level.Ref) Stage
	ShowPickup(ref level.Ref, shown bool)
	NearestTreat(to motion.Vec) (motion.Vec, bool)
	NearestPowerUp(to motion.Vec, kinds job.PowerUpKinds) (motion.Vec, bool)

	Travel(level int)
	Report(signal Signal, seat int, at motion.Vec)
}

// Place is the level that a Quest plays in, as it is now.
type Place struct {
	Level     *level.Level
	Field     *collide.Field
	Groups    *groups.Set
	Things    *things.World
	Creatures *creatures.Crowd
	Prizes    *prizes.Won
}

// Quest is one level's script as it is played.
type Quest struct {
	State

	world   world
	rules   *script.Rules
	job     *job.Job
	hints   []hint
	toyWays []*condition.Watch // by toy
	tick    condition.Tick
	restart motion.Vec
	told    *[input.Seats]job.Task // on a guest: the host's word

	celebrating, cleared bool
}

// New returns a level's script before its first tick.
func New(host Host, place Place) *Quest {
	l := place.Level
	q := &Quest{rules: script.New(l), job: job.New(l), hints: newHints(l), restart: l.Start}
	q.world = world{Host: host, Place: place, quest: q, zoneGone: make([]bool, len(l.Zones)), launches: make([]int, len(l.Things))}
	q.Job.Steps = len(l.Job)
	q.setOutFixtures()
	for _, ref := range l.Absent {
		if ref.Sort != level.SortThing && ref.Sort != level.SortCreature { // which are made absent
			q.world.setPresent(ref, false)
		}
	}
	return q
}

// Step plays one tick, after everything has moved. It reports true once: when the celebration is over.
func (q *Quest) Step(dt float64) (cleared bool) {
	w := &q.world
	q.touchFixtures()

	t := &q.tick
	*t = condition.Tick{Facts: w, Seconds: dt, Met: t.Met[:0], Placed: t.Placed[:0]}
	q.rules.Watch(t)
	q.job.Watch(t)
	for _, placed := range t.Placed {
		w.settle(placed)
	}
	if t.Erred {
		w.signal(OrderBroken, 0, condition.NoSeat, level.Ref{})
	}
	q.watchHints(t)
	for _, way := range q.toyWays {
		way.Update(t)
	}

	q.rules.Act(w, t.Met, dt)
	q.noteJob(q.job.Act(w, dt))
	q.noteDinner()
	return q.runCelebration()
}

func (q *Quest) noteJob(change job.Change, seat int) {
	w := &q.world
	q.Job.Step, q.Job.Active = q.job.Done(), q.job.Active()
	if change != job.Unchanged {
		q.Job.Progressed = motion.Snap(w.Now())
	}
	switch change {
	case job.Began, job.BeganAgain:
		if place := w.Level.Job[q.Job.Step].Restart; place.Sort != level.SortNone {
			q.restart = w.Spot(place)
		}
		w.signal(StepBegan, q.Job.Step, seat, level.Ref{})
	case job.Progressed:
		w.signal(StepProgressed, q.TaskFor(seat).Have, seat, level.Ref{})
	case job.Failed:
		w.signal(StepFailed, q.Job.Step, seat, level.Ref{})
	case job.Finished:
		q.restart = w.dog(seat).Safe
		w.signal(StepDone, q.Job.Step-1, seat, level.Ref{})
		if q.Job.Step == q.Job.Steps {
			q.finish(seat)
		}
	case job.Ended:
		q.celebrate()
	}
}

// noteDinner awards dinner, which is also the job of a level that has no steps. At home there is nothing to win.
func (q *Quest) noteDinner() {
	w := &q.world
	if w.Eaten() < w.Level.Goal || w.Level.Number == level.Home {
		return
	}
	q.award(level.PrizeDinner, condition.NoSeat)
	if q.Job.Steps == 0 && !q.Job.Done {
		q.finish(condition.NoSeat)
		q.celebrate()
	}
}

func (q *Quest) finish(seat int) {
	q.Job.Done = true
	q.world.signal(JobDone, 0, seat, level.Ref{})
	q.award(level.PrizeJob, seat)
}

func (q *Quest) award(prize level.Prize, seat int) {
	if w := &q.world; w.Prizes.Add(w.Level.Number, prize) {
		w.signal(PrizeWon, int(prize), seat, level.Ref{})
	}
}

// celebrate begins the celebration once the finale's last shot is over.
func (q *Quest) celebrate() {
	from := motion.Snap(max(q.world.Now(), q.Shot.To))
	q.Celebration = Span{from, from + celebrationSeconds}
}

func (q *Quest) runCelebration() (justEnded bool) {
	switch now := q.world.Now(); {
	case q.Celebration.To == 0 || q.cleared || now < q.Celebration.From:
	case !q.celebrating:
		q.celebrating = true
		q.world.signal(CelebrationBegan, 0, condition.NoSeat, level.Ref{})
	case now >= q.Celebration.To:
		q.cleared = true
		return true
	}
	return false
}
