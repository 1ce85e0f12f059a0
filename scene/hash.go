package scene

import (
	"rudi-foodi/internal/sim/digest"
)

// RulesVersion is the revision of the rules at the first release. Setup.Rules says which revision a World runs.
const RulesVersion = 1

// Hash returns a digest of the simulation. It covers the fields written below, and no debris or other scenery.
func (w *World) Hash() uint64 {
	var d digest.Digest
	random := w.random
	d.Ints(int(w.Mode), w.Level.Number, w.Score, w.Totals.Ticks, w.Totals.Treats, int(w.Setup.Difficulty))
	d.Ints(int(w.Ending), int(w.passage.to), int(random.Uint64()>>33))
	d.Floats(w.ModeTime, w.LevelTime, w.Bonus, w.Meteor.Height)
	d.Flags(w.Dancing, w.Star.Present)
	d.Vecs(w.Star.At)
	for i := range w.Actors {
		d = actorKinds[w.Actors[i].Kind].hash(w, &w.Actors[i], d)
	}
	if w.rules.SolidThings {
		d.Ints(int(w.Things.Hash()))
	}
	if w.rules.Jobs {
		w.Quest.Hash(&d)
	}
	for _, player := range w.Players {
		player.hash(&d)
	}
	for _, treat := range w.Treats.Items {
		d.Flags(treat.Present)
		d.Vecs(treat.At)
	}
	for _, powerUp := range w.PowerUps.Items {
		d.Flags(powerUp.Present)
		d.Ints(int(powerUp.Tag))
		d.Vecs(powerUp.At)
	}
	return uint64(d)
}

func (p *Player) hash(d *digest.Digest) {
	d.Ints(p.Seat, p.Eaten, p.Powers.Stacks, int(p.Powers.Size), int(p.Powers.Form), len(p.Pack.Clones))
	d.Floats(p.Heading, p.Boost, p.Powers.SizeLeft, p.SpinLeft)
	d.Flags(p.Zooming, p.Grounded, p.Pack.Flown)
	d.Vecs(p.Position, p.Velocity, p.Powers.Scale)
	p.Moves.Hash(d)
	for _, clone := range p.Pack.Clones {
		d.Vecs(clone.Position)
	}
}
