package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// How near he goes to do something: the gap between the two bodies.
const (
	barkGap = moves.BarkReach - 4
	noseGap = 1.6
	hitGap  = 1.6
)

// visit takes him to a goal, and once he is there to its middle.
func (p *Pilot) visit(w *scene.World, g goal) wish {
	r := &p.dog
	riding := g.target.mover != 0 && r.Footing.Mover == g.target.mover
	if !r.Grounded && len(p.route) > 0 || !riding && !p.live.isAt(r.Position, &g) {
		return p.goTo(w, g)
	}
	p.dropRoute()
	p.trying += tick
	return p.edgeToward(p.footOf(&g), p.dog.slack)
}

// edgeToward steers straight for a point close by, for as long as there is ground to go on.
func (p *Pilot) edgeToward(at motion.Vec, slack float64) wish {
	r := &p.dog
	way := at.Sub(r.Position).Flat()
	if way.Len() <= slack || r.Grounded && !p.live.firm(r.Position.Add(way.Limit(2))) {
		return wish{}
	}
	return wish{velocity: r.toward(at, r.cruise(false))}
}

// barkIfNear barks at what his task names, also in passing.
func (p *Pilot) barkIfNear(w *scene.World) input.Buttons {
	if p.task.Verb != job.Bark {
		return 0
	}
	gap := w.Quest.Locate(p.task.What).Gap(condition.Body{Base: p.dog.Position, Height: p.dog.Height})
	if gap > barkGap+rules.DogRadius+1 {
		return 0
	}
	return p.press(input.Bark)
}

func (p *Pilot) barkAt(w *scene.World) wish {
	return p.visit(w, beside(w.Quest.Locate(p.task.What), barkGap, false))
}

// nose takes him to something and uses his nose on it.
func (p *Pilot) nose(w *scene.World) wish { return p.noseAt(w, p.task.What) }

func (p *Pilot) noseAt(w *scene.World, what level.Ref) wish {
	const closeEnough = moves.NoseReach - 1
	r, body := &p.dog, w.Quest.Locate(what)
	g := beside(body, noseGap, what.Sort == level.SortThing)
	gap := g.target.gap(r.Position, r.Height/2)
	if gap > closeEnough || g.target.inSight && !p.live.sees(r.Position, body) {
		return p.chase(w, g, false)
	}
	p.dropRoute()
	p.trying += tick
	var want wish
	if gap > rules.DogRadius+1 || p.trying > 1 {
		// Something else may be nearer to his nose, so he works his way round.
		want = p.edgeToward(body.Base.Add(motion.Heading(p.trying).Scale(min(p.trying, body.Radius+1))), 0)
	}
	thing, apart := w.Things.NearestPortable(r.Position.Raised(r.Height/2), moves.NoseReach, p.strength(w))
	wanted := what.Sort == level.SortThing && thing >= 0 && w.Level.Things[thing].Name == w.Level.Things[what.Index].Name
	if wanted || what.Sort != level.SortThing && (thing < 0 || apart > gap) || p.trying > 4 {
		want.press = p.press(input.Nose)
	}
	return want
}

// strength returns how many dogs he and his pack are.
func (p *Pilot) strength(w *scene.World) float64 {
	const big = 3
	player := w.Player(p.seat)
	dogs := 1 + len(player.Pack.Ring())
	if player.Powers.Size == powerups.SizeBig {
		dogs += big - 1
	}
	return float64(dogs)
}

// chase goes for a goal that may be running away. Where nothing is in the way he heads it off.
func (p *Pilot) chase(w *scene.World, g goal, charge bool) wish {
	const sight, longestLead = 30, 0.8
	r, body := &p.dog, g.target.body
	velocity, distance := body.Step.Flat().Scale(1/tick), g.at.Distance(r.Position)-g.girth
	moving := velocity.Len() > plainWalk/2
	if !moving && !charge || distance > sight || !p.straightTo(w, p.footOf(&g)) || !p.live.isAt(p.footOf(&g), &g) {
		return p.goTo(w, g)
	}
	p.dropRoute()
	way := g.at.Add(velocity.Scale(min(max(distance, 0)/r.cruise(false), longestLead))).Sub(r.Position).Flat()
	speed := r.approach(max(distance, 0), max(velocity.Dot(way.Unit()), 0)+plainWalk)
	if charge {
		speed = r.cruise(true)
	}
	return wish{velocity: way.Unit().Scale(speed), zoom: speed > r.cruise(false) && p.live.roomy(r.Position)}
}

// straightTo reports whether he can run straight to a point. It looks only now and then.
func (p *Pilot) straightTo(w *scene.World, to motion.Vec) bool {
	const every = 8 // ticks
	if l := &p.looked; p.dog.Grounded && (w.Ticks >= l.tick+every || to.Distance(l.to) > spacing) {
		*l = look{tick: w.Ticks, to: to, clear: !nearStar(w.Star, p.dog.Position, to) && p.live.walkable(p.dog.Position, to, 0)}
	}
	return p.looked.clear
}

// look is the last answer of straightTo.
type look struct {
	tick  int
	to    motion.Vec
	clear bool
}

// hit runs into something. If that changes nothing he backs off for another go, and barks.
func (p *Pilot) hit(w *scene.World) wish {
	const shove, round = 1.2, 2.2 // seconds
	r, body := &p.dog, w.Quest.Locate(p.task.What)
	g := beside(body, hitGap, p.task.What.Sort != level.SortGroup)
	if p.trying == 0 && !p.live.isAt(r.Position, &g) {
		return p.chase(w, g, p.task.What.Sort == level.SortThing)
	}
	p.dropRoute()
	way := body.Base.Sub(r.Position).Flat().Unit()
	if p.trying += tick; p.trying < shove {
		want := p.edgeToward(r.Position.Add(way.Scale(zoomStretch)), 0)
		want.hold = body.Base.Y > r.Position.Y+r.Height/2
		return want
	}
	if p.trying > round {
		p.trying = 0
	}
	want := p.flee(r.Position, way.Scale(-1), wish{})
	want.press = only(p.task.What.Sort == level.SortThing, p.press(input.Bark))
	return want
}

// carry fetches a thing and takes it to its place.
func (p *Pilot) carry(w *scene.World) wish {
	t := &p.task
	switch {
	case t.Held:
		return p.deliver(w, t)
	case p.strength(w) < float64(t.Dogs):
		return p.fetch(w, isClone)
	}
	return p.nose(w)
}

// deliver takes what he holds to its place, and lets go if holding it there is not enough.
func (p *Pilot) deliver(w *scene.World, t *job.Task) wish {
	const mouth, settle = 3, 0.5 // ahead of his feet; seconds
	r, g := &p.dog, placeGoal(w, t.Where, t.To, t.Within)
	place := w.Quest.Locate(t.Where)
	if g.target.zone == nil && t.Where.Sort != level.SortGroup || p.aloft(g) {
		g = beside(place, max(g.reach-rules.DogRadius, noseGap), false)
	}
	if !p.live.isAt(r.Position, &g) || !r.Grounded {
		return p.goTo(w, g)
	}
	p.dropRoute()
	way := t.To.Sub(r.Position).Flat()
	want := p.edgeToward(t.To, mouth)
	facing := motion.Heading(r.Heading).Dot(way.Unit()) > 0.7 || way.Len() < t.Within-mouth-1
	if want.velocity == (motion.Vec{}) && !facing {
		want.velocity = way.Unit().Scale(2)
	}
	if r.Speed() < plainWalk/2 {
		p.trying += tick
	}
	if p.trying > settle {
		want.hold = t.To.Y > r.Position.Y+r.Height
		if !want.hold || p.trying > 2*settle {
			want.press = p.press(input.Nose)
		}
	}
	return want
}

// aloft is chart.aloft, remembered for as long as the goal stays where it is.
func (p *Pilot) aloft(g goal) bool {
	if p.hung.at != g.at {
		p.hung.at, p.hung.aloft = g.at, p.chart.aloft(g)
	}
	return p.hung.aloft
}

// freeMouth puts down what he holds, if his task needs his nose for something else.
func (p *Pilot) freeMouth(w *scene.World) (want wish, needed bool) {
	t, held := &p.task, w.Things.CarriedBy(p.seat)
	usesNose := t.Verb == job.Dig || t.Verb == job.Greet || t.Verb == job.Take || t.Verb == job.Carry
	if held < 0 || !usesNose || t.What == (level.Ref{Sort: level.SortThing, Index: held}) {
		return want, false
	}
	if p.cargo.What.Index == held && p.cargo.Held && p.cargo.To.Distance(p.dog.Position) < p.cargo.Within+3*spacing && p.seconds < 5 {
		return p.deliver(w, &p.cargo), true // it counts already, but only while it stays there
	}
	p.dropRoute()
	return wish{press: p.press(input.Nose)}, true
}

// collect goes for a toy, a power-up or any treat.
func (p *Pilot) collect(w *scene.World) wish {
	if g, named := p.taskGoal(w); named {
		if p.live.isAt(p.dog.Position, &g) {
			p.dropRoute()
			return p.edgeToward(g.at, 0)
		}
		return p.goTo(w, g)
	}
	switch kind, is := powerUpAt(w, &p.task); {
	case is && kind.Clones() > 0:
		return p.fetch(w, isClone)
	case is:
		return p.fetch(w, func(k powerups.Kind) bool { return k == kind })
	case p.unreachable[level.Ref{}] > 0 && slices.Contains(w.Quest.Mounds[:], quest.Waiting):
		return p.digForTreats(w)
	}
	return p.graze(w)
}

func isClone(kind powerups.Kind) bool { return kind.Clones() > 0 }

// powerUpAt returns the kind of power-up that a task is to collect, if it is one.
func powerUpAt(w *scene.World, t *job.Task) (kind powerups.Kind, is bool) {
	if t.Verb == job.Collect && t.What.Sort == level.SortNone {
		for _, item := range w.PowerUps.Items {
			if item.Present && item.At.Distance(t.At.Raised(scene.PowerUpHeight)) < hair {
				return item.Tag, true
			}
		}
	}
	return kind, false
}

// digForTreats digs up the mounds, when no treat is left within his reach.
func (p *Pilot) digForTreats(w *scene.World) wish {
	best, least := level.Ref{}, math.Inf(1)
	for i, mound := range w.Level.Mounds {
		ref := level.Ref{Sort: level.SortMound, Index: i}
		distance := mound.At.Distance(p.dog.Position) + unreachableHandicap*float64(p.unreachable[ref])
		if ref == p.mound {
			distance -= taskHysteresis
		}
		if w.Quest.Mounds[i] == quest.Waiting && distance < least {
			best, least = ref, distance
		}
	}
	if best != p.mound {
		delete(p.unreachable, level.Ref{})
		p.mound, p.trying = best, 0
	}
	if best.Sort == level.SortNone {
		return wish{}
	}
	return p.noseAt(w, best)
}
