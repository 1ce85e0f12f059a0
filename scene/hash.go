package scene

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// RulesVersion names the rules and the list of fields in the hash. Raise it with any change that makes the same
// commands give another hash: replays of another version still open, but are not run again.
const RulesVersion = 1

// Hash returns a digest of the simulation. It covers the fields written below, and no debris or other scenery.
func (w *World) Hash() uint64 {
	var d digest
	random := w.random
	d.ints(int(w.Mode), w.Level.Number, w.Score, w.Totals.Ticks, w.Totals.Treats, int(w.Setup.Difficulty))
	d.ints(int(w.Ending), int(w.passage.to), int(random.Uint64()>>33))
	d.floats(w.ModeTime, w.LevelTime, w.Bonus, w.Meteor.Height)
	d.flags(w.Dancing, w.Star.Present)
	d.vecs(w.Star.At)
	if w.Catcher != nil {
		d.vecs(w.Catcher.Position)
	}
	for _, player := range w.Players {
		d.player(player)
	}
	for _, treat := range w.Treats.Items {
		d.flags(treat.Present)
		d.vecs(treat.At)
	}
	for _, powerUp := range w.PowerUps.Items {
		d.flags(powerUp.Present)
		d.ints(int(powerUp.Tag))
		d.vecs(powerUp.At)
	}
	return uint64(d)
}

// digest takes a whole word at a time and allocates nothing, since a replay hashes every tick.
type digest uint64

func (d *digest) add(word uint64) {
	const golden = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio: odd, and without a pattern
	mixed := (uint64(*d) ^ word + 1) * golden
	*d = digest(mixed ^ mixed>>32)
}

func (d *digest) player(p *Player) {
	d.ints(p.Seat, p.Eaten, p.Powers.Stacks, int(p.Powers.Size), int(p.Powers.Form), len(p.Pack.Clones))
	d.floats(p.Heading, p.Boost, p.Powers.SizeLeft, p.SpinLeft)
	d.flags(p.Zooming, p.Grounded, p.Pack.Flown)
	d.vecs(p.Position, p.Velocity, p.Powers.Scale)
	for _, clone := range p.Pack.Clones {
		d.vecs(clone.Position)
	}
}

func (d *digest) ints(values ...int) {
	for _, value := range values {
		d.add(uint64(value))
	}
}

func (d *digest) floats(values ...float64) {
	for _, value := range values {
		d.add(math.Float64bits(motion.Snap(value)))
	}
}

func (d *digest) vecs(values ...motion.Vec) {
	for _, v := range values {
		d.floats(v.X, v.Y, v.Z)
	}
}

func (d *digest) flags(values ...bool) {
	for _, value := range values {
		if value {
			d.ints(1)
		} else {
			d.ints(0)
		}
	}
}
