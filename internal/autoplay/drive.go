package autoplay

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// push rolls or shoves a thing along its lane, from behind.
func (p *Pilot) push(w *scene.World) wish {
	const sight = 20
	body := w.Quest.Locate(p.task.What)
	return p.shove(w, body, p.laneAhead(w, body, sight), p.task.To)
}

// roll keeps a ball that is to grow rolling over open ground, as straight on as that allows.
func (p *Pilot) roll(w *scene.World) wish {
	const sight, every = 25, 30 // ticks
	body, l := w.Quest.Locate(p.task.What), &p.lane
	if p.seconds == 0 || w.Ticks >= l.looked+every {
		from, way := body.Base.Flat().Raised(p.live.Ground(body.Middle()).Height), body.Base.Sub(p.dog.Position).Flat().Unit()
		l.looked, l.ahead = w.Ticks, w.Level.Things[p.task.What.Index].At
		for _, turn := range turns {
			if to, ok := p.standNear(from.Add(way.Turn(motion.Heading(turn)).Scale(sight))); ok && p.live.walkable(from, to, body.Radius) {
				l.ahead = to
				break
			}
		}
	}
	return p.shove(w, body, l.ahead, l.ahead)
}

// turns are those that he tries, in radians, when straight on will not do.
var turns = [...]float64{0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6, 2.2, -2.2}

// shove pushes the task's thing toward a point, more gently as it nears its end.
func (p *Pilot) shove(w *scene.World, body condition.Body, toward, end motion.Vec) wish {
	const fastest, nudge, berth = 11, 4.5, 2.2
	r, thing := &p.dog, &w.Things.List[p.task.What.Index]
	ahead := toward.Sub(body.Base).Flat()
	velocity := body.Step.Flat().Scale(1 / tick)
	// A ball keeps what it was given, so he pushes toward what it lacks.
	aside := velocity.Sub(ahead.Unit().Scale(velocity.Dot(ahead.Unit())))
	way := ahead.Unit().Scale(fastest).Sub(aside.Scale(1.2)).Unit()
	body.Base = body.Base.Add(velocity.Scale(r.lookSeconds / 2))
	contact := thing.Extent(way) + rules.DogRadius

	way, open := p.openSide(body.Base, way, contact+0.3)
	if want, behind := p.getBehind(w, body, way, contact+berth, 0.8); !behind {
		want.press = only(!open && r.Position.Distance(body.Base) < contact+2*spacing, p.press(input.Bark))
		return want
	}
	offset := body.Base.Sub(r.Position).Flat()
	gap, stray := offset.Len()-contact, offset.Sub(way.Scale(offset.Dot(way)))
	speed := min(max(velocity.Dot(way), 0)+nudge, fastest, nudge+end.Distance(body.Base)/2) + r.braking*max(gap-1, 0)
	if thing.Weight > 1 {
		speed = r.cruise(false) // he only leans on it
	}
	want := wish{velocity: way.Scale(speed).Add(stray.Scale(r.braking))}
	if p.trying += tick; velocity.Len() > 1 {
		p.trying = 0
	}
	if p.trying > 2 { // it is stuck at a sill, or in a corner
		want.press, want.zoom, want.velocity = p.press(input.Bark), true, want.velocity.Unit().Scale(r.cruise(true))
	}
	return want
}

// herd drives a creature along its lane, from behind, and barks if it dawdles.
func (p *Pilot) herd(w *scene.World) wish {
	const heel, mostBerth = 3, 13
	r, body := &p.dog, w.Quest.Locate(p.task.What)
	contact, notice := body.Radius+rules.DogRadius, mindOf(w, p.task.What).Notice
	way, _ := p.openSide(body.Base, p.laneAhead(w, body, 25).Sub(body.Base).Flat().Unit(), contact+heel)
	if want, behind := p.getBehind(w, body, way, contact+min(notice+1, mostBerth), 0.7); !behind {
		return want
	}
	offset, velocity := body.Base.Sub(r.Position).Flat(), body.Step.Flat().Scale(1/tick)
	gap, stray := offset.Len()-contact, offset.Sub(way.Scale(offset.Dot(way)))
	speed := motion.Clamp(velocity.Dot(way)+2*(gap-heel), plainWalk/2, r.cruise(false))
	want := wish{velocity: way.Scale(speed).Add(stray.Scale(r.braking / 2))}
	if gap < barkGap && velocity.Dot(way) < plainWalk/2 && offset.Unit().Dot(way) > 0.9 {
		want.press = p.press(input.Bark)
	}
	return want
}

// lead walks a little ahead of a creature along its lane, and so waits or goes back for it.
func (p *Pilot) lead(w *scene.World) wish {
	const mostLead = 18
	body, mind := w.Quest.Locate(p.task.What), mindOf(w, p.task.What)
	trail := mind.Range + body.Radius + rules.DogRadius
	if p.dog.Position.Distance(body.Base) > mind.Notice {
		return p.goTo(w, beside(body, mind.Notice/2, false))
	}
	lead := max(min(mind.Notice*0.6, mostLead), trail+2)
	to := p.laneAhead(w, body, lead)
	if left := p.task.To.Sub(body.Base).Flat(); to == p.task.To && left.Len() < lead {
		// It stays behind him, so he goes past its place, or round it where there is no room.
		away, _ := p.openSide(to, left.Unit().Scale(-1), trail)
		to = to.Sub(away.Scale(trail))
	}
	return p.runTo(w, to, motion.Vec{})
}

func mindOf(w *scene.World, creature level.Ref) *level.Mind {
	if a := w.Actors.ByID(creature.Index); a != nil {
		return &w.Level.Minds[a.Mind]
	}
	return &w.Level.Minds[w.Level.Creatures[creature.Index].Mind]
}

// openSide returns the direction nearest to one wanted in which he can drive something: there is room for him some way
// behind it. It reports whether that is the one wanted.
func (p *Pilot) openSide(at, wanted motion.Vec, behind float64) (way motion.Vec, open bool) {
	for _, turn := range turns {
		way = wanted.Turn(motion.Heading(turn))
		if stand, ok := p.standNear(at.Sub(way.Scale(behind))); ok && !p.live.Blocked(at.Raised(1.5), stand.Raised(1.5)) {
			return way, turn == 0
		}
	}
	return wanted, false
}

// standNear returns where he could stand, at about a point's height.
func (p *Pilot) standNear(at motion.Vec) (motion.Vec, bool) {
	stand := at.Flat().Raised(p.live.Support(at.Raised(1.5), p.live.body).Height)
	inside := max(math.Abs(at.X), math.Abs(at.Z)) <= p.live.Reach
	return stand, inside && at.Y-stand.Y < 2*brinkDepth && p.live.Fits(stand, p.live.body) && !p.live.Hazardous(stand)
}

// getBehind takes him round a body, keeping a berth from its middle, until he faces a way over it as closely as a cosine says.
func (p *Pilot) getBehind(w *scene.World, body condition.Body, way motion.Vec, berth, cosine float64) (want wish, behind bool) {
	const stride, slack = 0.8, 0.2 // radians round it; of the cosine, once he is behind
	r := &p.dog
	from := r.Position.Sub(body.Base).Flat()
	near := from.Len() < berth+4*spacing && math.Abs(r.Position.Y-body.Base.Y) < berth
	if p.behind {
		cosine -= slack
	}
	g := beside(body, hitGap, true)
	if p.behind = near && -from.Unit().Dot(way) > cosine && p.straightTo(w, p.footOf(&g)); p.behind {
		p.dropRoute()
		return want, true
	}
	turn := motion.WrapAngle(way.Scale(-1).Yaw() - from.Yaw())
	tangent := max(math.Acos(min(berth/from.Len(), 1)), stride)
	side := motion.Heading(from.Yaw() + motion.Clamp(turn, -tangent, tangent))
	for _, share := range [...]float64{1, 0.7, 0.45} {
		if to, ok := p.standNear(body.Base.Add(side.Scale(berth * share))); ok && !p.live.Blocked(body.Base.Raised(1.5), to.Raised(1.5)) {
			return p.runTo(w, to, body.Step.Flat().Scale(1/tick)), false
		}
	}
	if to, ok := p.standNear(body.Base.Sub(way.Scale(body.Radius + rules.DogRadius + 1))); ok {
		return p.runTo(w, to, motion.Vec{}), false
	}
	return p.chase(w, g, true), false
}

// runTo takes him to a point that moves on as he gets nearer.
func (p *Pilot) runTo(w *scene.World, to, drift motion.Vec) wish {
	const sight = 40
	r := &p.dog
	if to.Distance(r.Position) > sight || !p.straightTo(w, to) {
		return p.goTo(w, pointGoal(to, spacing))
	}
	p.dropRoute()
	velocity := r.toward(to, r.cruise(false)).Add(drift)
	return wish{velocity: velocity, zoom: velocity.Len() > 1.3*r.cruise(false) && p.live.roomy(r.Position)}
}
