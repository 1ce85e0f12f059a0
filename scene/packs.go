package scene

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/pack"
	"rudi-foodi/internal/sim/rules"
)

// formation is how clones keep up with their dog, and what they take.
type formation struct {
	gather  func(w *World, player *Player)
	follow  func(w *World, player *Player, leader *entities.Dog, dt float64)
	collect func(w *World, player *Player)
}

var formations = [...]formation{
	rules.Rings: {
		gather: func(w *World, p *Player) { p.Pack.Gather(p.Position, w.Time) },
		follow: func(w *World, p *Player, leader *entities.Dog, dt float64) {
			p.Pack.Follow(leader.Position, w.Time, dt)
		},
		collect: (*World).collectByRings,
	},
	rules.Runners: {
		gather:  func(_ *World, p *Player) { p.runners.Gather(&p.Pack, &p.Dog) },
		follow:  (*World).followOnFoot,
		collect: (*World).collectByDash,
	},
}

func (w *World) formation() *formation { return &formations[w.rules.Pack] }

func (w *World) collectByRings(player *Player) {
	// Clones that a power-up adds on the way have not moved yet, and wait for the next tick.
	for _, clone := range player.Pack.Ring() {
		if !w.contested() {
			return
		}
		w.sweep(player, clone.Previous, clone.Position, true)
	}
}

// followOnFoot also starts dashes, so that a guest sees them. Only the host's collectByDash eats anything.
func (w *World) followOnFoot(player *Player, leader *entities.Dog, dt float64) {
	player.runners.Follow(&player.Pack, leader, w.Terrain, w.Time, dt)
	if clone, treat := player.runners.Fetching(&player.Pack); clone != nil && len(w.Treats.Along(treat, treat, samePlace)) == 0 {
		player.runners.Recall()
	}
	if player.runners.Idle() && leader.Grounded && w.contested() {
		if treat, found := w.strayTreat(leader); found {
			player.runners.Fetch(&player.Pack, treat)
		}
	}
}

const samePlace = 0.01 // two places this near are one

// strayTreat returns a treat that is in plain view of a dog, on his level, and not one that he is about to eat himself.
func (w *World) strayTreat(dog *entities.Dog) (motion.Vec, bool) {
	const levelWithin = 2
	eyes, ahead := dog.Position.Raised(TreatHeight), dog.Velocity.Flat().Unit().Scale(pack.DashReach)
	for _, id := range w.Treats.Along(eyes, eyes, pack.DashReach) {
		at := w.Treats.Items[id].At
		if math.Abs(at.Y-eyes.Y) <= levelWithin && !collide.Passes(eyes, eyes.Add(ahead), at, TreatReach) && !w.Terrain.Blocked(eyes, at) {
			return at, true
		}
	}
	return motion.Vec{}, false
}

func (w *World) collectByDash(player *Player) {
	clone, treat := player.runners.Fetching(&player.Pack)
	if clone == nil || !w.contested() || !collide.Passes(clone.Previous, clone.Position, treat, TreatReach) {
		return
	}
	for _, id := range w.Treats.Along(treat, treat, samePlace) {
		w.eat(player, w.Treats.take(id), true)
	}
	player.runners.Recall()
}
