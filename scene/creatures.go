package scene

import (
	"math"

	"rudi-foodi/debris"
	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/creatures"
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/rules"
)

// voiceReach is how far from a dog a creature's voice is heard.
const voiceReach = 60

// spawnCreatures makes the level's creatures its first actors, so that each one's id is its index in Level.Creatures.
func (w *World) spawnCreatures() {
	w.creatures = creatures.New(w.Level, w.Terrain.Field, uint64(w.Setup.Seed))
	for i := range w.creatures.All {
		w.spawn(w.creatures.All[i].Actor)
	}
}

// asCreaturesSee returns what creatures know of a player's dog.
func (p *Player) asCreaturesSee() creatures.Dog {
	return creatures.Dog{Position: p.Position, Velocity: p.Velocity, Height: p.Height}
}

// stepCreatures moves the whole crowd on, and reports the voices that a dog is near enough to hear.
func (w *World) stepCreatures(dt float64) {
	if w.Mode != ModePlay {
		return // an ending has just stopped everyone
	}
	var dogs [input.Seats]creatures.Dog
	for i, player := range w.Players {
		dogs[i] = player.asCreaturesSee()
		if player.barked() {
			w.creatures.Bark(player.Position, moves.BarkReach)
		}
	}
	w.creatures.Step(dogs[:len(w.Players)], dt)
	for _, i := range w.creatures.Called {
		at, spec := w.creatures.All[i].Position, &w.Level.Creatures[i]
		if hearer := w.nearestPlayer(at); hearer.Position.Distance(at) <= voiceReach+spec.Radius {
			w.report(Event{Kind: Called, Seat: hearer.Seat, At: at, Index: int(spec.Voice), Force: spec.Pitch})
		}
	}
}

// creatureToGreet offers Nose the nearest creature.
func (w *World) creatureToGreet(player *Player) (noseTarget, bool) {
	i, gap := w.creatures.Nearest(player.asCreaturesSee())
	if math.IsInf(gap, 1) {
		return noseTarget{}, false
	}
	top := w.creatures.All[i].Position.Raised(w.creatures.All[i].Height)
	greet := func() { w.creatures.Greet(i, player.Position) }
	return noseTarget{gap: gap + rules.DogRadius, action: moves.Greeting, top: top, do: greet}, true
}

// showCreature brings a creature's actor up to date.
func (w *World) showCreature(a *actor.Actor, _ float64) {
	if w.Mode == ModePlay {
		*a = w.creatures.All[a.ID].Actor
	}
}

func (w *World) hashCreature(a *actor.Actor, d digest.Digest) digest.Digest {
	if w.rules.CreaturesMatter {
		w.creatures.All[a.ID].Hash(&d)
	}
	return d
}

// stopAtCreatures keeps a dog out of heavy creatures, where the rules let them stop him.
func (w *World) stopAtCreatures(player *Player) {
	const stride, mostStrides = 0.6, 5 // short enough that he is never pushed through a wall
	if !w.rules.CreaturesMatter {
		return
	}
	for i := range w.creatures.All {
		c, spec := &w.creatures.All[i], &w.Level.Creatures[i]
		for strides := 0; spec.Heavy && !c.Absent && strides < mostStrides; strides++ {
			push := creatures.PushOut(spec, c.Position, player.asCreaturesSee()).Limit(stride)
			if push == (motion.Vec{}) {
				break
			}
			to, _, fits := w.Terrain.Settle(player.Position.Add(push), entities.DogBody(player.Height), stride)
			if !fits || max(math.Abs(to.X), math.Abs(to.Z)) > w.Level.Reach {
				break
			}
			outward := push.Unit()
			player.Position, player.Velocity = to, player.Velocity.Sub(outward.Scale(min(player.Velocity.Dot(outward), 0))).Snap()
		}
	}
}

// explodeCreature makes a piece of debris of each of a creature's larger parts.
func (w *World) explodeCreature(a *actor.Actor) {
	const mostPieces, smallest = 12, 0.2 // of its height
	if a.Absent {
		return
	}
	spec, pieces := &w.Level.Creatures[a.ID], 0
	for _, part := range w.Level.Models[spec.Model].Parts {
		size := part.Size.Scale(spec.Scale)
		if pieces == 0 || pieces < mostPieces && size.Len() > smallest*spec.Height {
			at := a.Position.Add(part.Center.Scale(spec.Scale).Turn(motion.Heading(a.Heading)))
			w.throw(debris.Piece{Position: at, Angle: motion.Vec{Y: a.Heading}, Was: size, Color: part.Material.Color}, roomBurst)
			pieces++
		}
	}
}

// placeCreatures appends a guest's creatures to his actors, each where he takes it to be by now.
func (m *Mirror) placeCreatures(into actor.List, dt float64) actor.List {
	crowd := &m.World.creatures
	crowd.Guess(dt)
	for i := range crowd.All {
		into = append(into, crowd.All[i].Actor)
	}
	return into
}
