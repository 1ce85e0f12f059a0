package autoplay

import (
	"slices"

	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

// Aim is what a pilot wants from a level with a job before he goes on.
type Aim uint8

// The aims.
const (
	TheJob     Aim = iota
	Everything     // all five prizes
)

const (
	taskHysteresis      = 40  // how much nearer another task must be for him to drop the one that he has begun
	unreachableHandicap = 150 // for each time that he found no way to a task
	forgetSeconds       = 40  // after which he forgets his mishaps: he may have to work in one place for long
)

// duty is the task that a pilot is at.
type duty struct {
	task        job.Task
	seconds     float64 // that he has been at it
	trying      float64 // seconds for which he has been near enough to do it
	hurried     bool    // the step can be failed
	outdated    bool    // his route is for the task before, and he is only finishing a leap
	still       standstill
	restless    float64 // seconds left for which he only gets away from where he got nowhere
	unreachable map[level.Ref]int

	cargo        job.Task // that for which he last carried something
	sincePress   float64
	sinceRing    float64
	forgotAt     float64   // the level's time
	mound        level.Ref // that he digs up for its treats
	lane         lane
	behind       bool // what he drives
	stayed, left bool
}

// Satisfied reports whether he has all that he wants from the level.
func (p *Pilot) Satisfied(w *scene.World) bool {
	won := w.Prizes.In(w.Level.Number)
	wanted := prizes.Set(1<<(int(level.PrizeToy)+len(w.Level.Toys)) - 1)
	return w.Quest.Job.Done && (p.Aim == TheJob || won&wanted == wanted)
}

// Edit returns the choice that he makes before the next tick, if any: to stay in a level, or to go on from it.
func (p *Pilot) Edit(w *scene.World) (edit scene.Edit, due bool) {
	if p.level != w.Level || w.Mode != scene.ModePlay || !w.Quest.Job.Done {
		return edit, false
	}
	over := w.Quest.Celebration.To > 0 && w.LevelTime > w.Quest.Celebration.To+tick
	switch satisfied := p.Satisfied(w); {
	case !satisfied && !p.stayed:
		p.stayed = true
		return scene.Edit{Kind: scene.Stay}, true
	case satisfied && over && !p.left && w.Fade() == 0:
		p.left = true
		return scene.Edit{Kind: scene.Travel}, true
	}
	return edit, false
}

// work returns the wish of a pilot in a level with a job.
func (p *Pilot) work(w *scene.World) wish {
	p.sincePress += tick
	if w.Quest.Showing() || p.dog.Daze > 0 {
		p.dropRoute()
		return wish{}
	}
	p.chooseTask(w)
	p.meetObstacles(w)
	defer w.Terrain.Include(nil)

	want, busy := p.inTheAir(w)
	if !busy {
		want = p.dodgeCatcher(w, p.perform(w))
	}
	want.press |= p.barkIfNear(w) | p.keepUp(w)
	return want
}

// inTheAir returns the wish that goes before any task, if there is one.
func (p *Pilot) inTheAir(w *scene.World) (want wish, busy bool) {
	const tries = 6 // ticks between two
	r := &p.dog
	switch {
	case p.flight != nil:
		return p.fly(w), true
	case p.glide != nil:
		return p.soar(), true
	case p.boarding > 0 && len(p.route) > 0:
		return p.follow(w), true
	case p.carriedOff(w):
		p.dropRoute()
		return wish{}, true
	case r.Grounded || len(p.route) > 0 && (r.Flow(w.Terrain).Y > 0 || !p.live.overHazard(r.Position)):
		return wish{}, false
	}
	high := r.Position.Y-p.live.Support(r.Position, r.Body()).Height > 3*spacing || p.live.overHazard(r.Position)
	if g, exists := p.taskGoal(w); exists && high && w.Ticks%tries == 0 {
		if g.aloft = p.chart.aloft(g); p.tryGlide(w.Star, g) {
			return p.soar(), true
		}
	}
	if high && r.Moves.Gliding && p.seconds < 2*tries*tick {
		return wish{velocity: r.Velocity.Flat(), hold: true}, true
	}
	return p.saveFall()
}

// chooseTask asks the level what to do next.
func (p *Pilot) chooseTask(w *scene.World) {
	var task job.Task
	if !p.Satisfied(w) {
		task = w.Quest.ChosenTask(p.seat, func(t job.Task) float64 { return p.handicapOf(w, &t) })
	}
	if p.seconds += tick; !sameTask(&task, &p.task) {
		p.seconds, p.trying, p.need, p.means, p.lane.points = 0, 0, noNeed, onFoot, nil
		p.outdated = true
	}
	if p.outdated && p.flight == nil && p.boarding == 0 {
		p.outdated = false
		p.dropRoute()
	}
	status := w.Quest.Job
	p.hurried = status.Active && w.Level.Job[status.Step].Fail != nil
	if p.task = task; task.Held {
		p.cargo = task
	}
	if w.LevelTime > p.forgotAt+forgetSeconds {
		p.forgotAt, p.forgotten = w.LevelTime, len(p.mishaps)
		for at := range p.mishapsAt {
			p.mishapsAt[at] /= 2
		}
	}
}

func sameTask(a, b *job.Task) bool {
	return a.Verb == b.Verb && a.What == b.What && a.Where == b.Where && a.Held == b.Held && a.Action == b.Action
}

// handicapOf makes him keep to his task, leave a partner's to him, and put off what he found no way to.
func (p *Pilot) handicapOf(w *scene.World, t *job.Task) float64 {
	handicap := unreachableHandicap*float64(p.unreachable[t.What]) + p.jitter(w, t.At)
	if t.What != p.task.What {
		handicap += taskHysteresis
	}
	if t.Dogs == 0 && p.partnerIsNearer(w, t.At) {
		handicap += partnerHandicap + taskHysteresis/2
	}
	return handicap
}

// perform returns the wish that gets on with the task.
func (p *Pilot) perform(w *scene.World) wish {
	if gate, exists := nextGate(w); exists {
		return p.visit(w, pointGoal(gate, spacing))
	}
	if p.breaksOut() {
		want := p.escape
		want.hold = true
		return want
	}
	if p.leftToPartner(w) {
		return p.graze(w)
	}
	if want, needed := p.freeMouth(w); needed {
		return want
	}
	switch t := &p.task; t.Verb {
	case job.Go, job.Stand:
		return p.visit(w, placeGoal(w, t.What, t.At, t.Radius))
	case job.Bark:
		return p.barkAt(w)
	case job.Dig, job.Greet, job.Take:
		return p.nose(w)
	case job.Carry:
		return p.carry(w)
	case job.Push:
		return p.push(w)
	case job.Herd:
		return p.herd(w)
	case job.Lead:
		return p.lead(w)
	case job.Hit:
		if t.What.Sort == level.SortThing && w.Level.Things[t.What.Index].Grows > 1 {
			return p.roll(w)
		}
		return p.hit(w)
	case job.Collect:
		return p.collect(w)
	case job.Do:
		return p.show(t.Action)
	}
	return p.idle(w)
}

// breaksOut reports whether he is leaving a place where he has tried for long and got nowhere, to come at it afresh.
func (p *Pilot) breaksOut() bool {
	const patience, seconds = 12, 0.9
	verb := p.task.Verb
	waits := verb == job.None || verb == job.Wait || verb == job.Stand || verb == job.Lead || len(p.route) > 0 && p.route[0].to.passage != 0
	if waits || p.lost > 0 || p.seconds == 0 {
		p.still = standstill{}
	}
	if p.restless -= tick; p.still.lasts(p.dog.Position, patience) {
		p.giveUp(p.dog.Position)
		p.restless, p.trying, p.escape = seconds, 0, p.flee(p.dog.Position, p.random.Heading(), wish{})
	}
	return p.restless > 0
}

// nextGate returns, at home, the gate to the first job that is open and not yet done.
func nextGate(w *scene.World) (at motion.Vec, exists bool) {
	first := level.Home
	for i, gate := range w.Level.Gates {
		if w.Level.Number == level.Home && w.Quest.Gates[i] == quest.Open && gate.To < first && !w.Prizes.In(gate.To).Has(level.PrizeJob) {
			at, first = gate.At, gate.To
		}
	}
	return at, first != level.Home
}

// taskGoal returns the place or the toy that his task is to get to, if it is no more than that.
func (p *Pilot) taskGoal(w *scene.World) (g goal, exists bool) {
	switch t := &p.task; {
	case t.Verb == job.Go || t.Verb == job.Stand:
		return placeGoal(w, t.What, t.At, t.Radius), true
	case t.Verb == job.Carry && t.Held:
		return placeGoal(w, t.Where, t.To, t.Within), true
	case t.Verb == job.Collect && t.What.Sort == level.SortToy:
		return toyGoal(t.At), true
	case t.Verb == job.Collect && t.What.Sort == level.SortTreat:
		return pointGoal(t.At, scene.TreatReach-1), true
	case t.Verb == job.Collect && t.What.Sort == level.SortPowerUp:
		return pointGoal(t.At, spacing), true
	}
	return g, false
}

// leftToPartner reports whether he would only be in another dog's way.
func (p *Pilot) leftToPartner(w *scene.World) bool {
	t := &p.task
	return slices.ContainsFunc(w.Players, func(other *scene.Player) bool {
		if other.Seat == p.seat {
			return false
		}
		if kind, is := powerUpAt(w, t); is && kind.Clones() > 0 { // a pack that is split carries nothing
			own, others := len(w.Player(p.seat).Pack.Clones), len(other.Pack.Clones)
			return others > own || others == own && other.Seat < p.seat
		}
		lead := other.Position.Distance(t.At) - p.dog.Position.Distance(t.At)
		return (t.Verb == job.Push && t.Dogs == 0 || t.Verb == job.Lead) && other.Seat < p.seat && lead < taskHysteresis
	})
}

// idle is what he does while the level asks nothing of him.
func (p *Pilot) idle(w *scene.World) wish {
	switch t := &p.task; {
	case t.Verb == job.Wait && t.HasMark():
		return p.visit(w, markGoal(w, t))
	case t.Verb == job.None && w.Quest.Job.Done && !p.Satisfied(w),
		t.Verb == job.None && w.Quest.Job.Steps == 0 && !w.Quest.Job.Done:
		return p.digForTreats(w)
	case t.Verb == job.Wait && p.partnerCarries(w):
		return p.graze(w)
	}
	p.dropRoute()
	return wish{}
}

func (p *Pilot) partnerCarries(w *scene.World) bool {
	return slices.ContainsFunc(w.Players, func(other *scene.Player) bool { return other.Seat != p.seat && w.Things.CarriedBy(other.Seat) >= 0 })
}
