package scene

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/things"
)

const (
	mouthAhead = 1.9 // before his Scale
	mouthAbove = 1.5
	packAbove  = 2.2 // the heads of the clones who carry a heavy thing
	carryPull  = 0.3 // the share of its way to his mouth that a thing makes in a tick
)

func (p *Player) chest() motion.Vec { return p.Position.Raised(motion.Mul(p.Height, 0.5)) }

// thingToCarry offers Nose what he carries, to drop before all else, or the nearest thing that he could pick up.
func (w *World) thingToCarry(player *Player) (noseTarget, bool) {
	if w.Things.CarriedBy(player.Seat) != things.NoThing {
		return noseTarget{gap: math.Inf(-1), action: moves.Grabbing, do: func() { w.drop(player) }}, true
	}
	thing, gap := w.Things.NearestPortable(player.chest(), moves.NoseReach, w.packStrength())
	if thing == things.NoThing {
		return noseTarget{}, false
	}
	t := &w.Things.List[thing]
	return noseTarget{gap: gap, action: moves.Grabbing, top: t.Position.Raised(t.Extent(motion.Up)), do: func() { w.pickUp(player, thing) }}, true
}

func (w *World) pickUp(player *Player, thing int) {
	t := &w.Things.List[thing]
	w.Things.Carry(thing, player.Seat, t.Position, t.Rotation)
	w.report(Event{Kind: PickedUp, Seat: player.Seat, At: t.Position})
}

// drop lets go of what a player carries. At a run, he throws it ahead.
func (w *World) drop(player *Player) {
	const toss = 3 // per second, forward and up
	thing := w.Things.CarriedBy(player.Seat)
	if thing == things.NoThing {
		return
	}
	velocity := player.Velocity.Flat().AddScaled(motion.Heading(player.Heading), toss).Raised(toss)
	w.Things.Drop(thing, player.chest(), velocity)
	w.report(Event{Kind: Dropped, Seat: player.Seat, At: w.Things.List[thing].Position})
}

// dropUnheld lets a thing fall whose dog has left the game, or is no longer strong enough.
func (w *World) dropUnheld() {
	for seat := range things.Carriers {
		switch thing, player := w.Things.CarriedBy(seat), w.Player(seat); {
		case thing == things.NoThing:
		case player == nil:
			w.Things.Drop(thing, w.Things.List[thing].Position, motion.Vec{})
		case w.Things.List[thing].Weight > w.packStrength():
			w.drop(player)
		}
	}
}

// carryThings moves what the players carry along with them. It swings round after a dog as his body does.
func (w *World) carryThings() {
	for _, player := range w.Players {
		if thing := w.Things.CarriedBy(player.Seat); thing != things.NoThing {
			t := &w.Things.List[thing]
			place, rotation := w.holdOf(player, t)
			along := t.Position.Add(player.Position.Sub(player.Previous))
			if along.Distance(place) > t.Size.Len()+4*moves.NoseReach {
				along = place // he has been put somewhere
			}
			w.Things.Carry(thing, player.Seat, along.Lerp(place, carryPull), t.Rotation.Lerp(rotation, carryPull))
		}
	}
}

// holdOf returns where a thing rides: across a dog's mouth or, if it is too heavy for that, on the backs of his pack.
func (w *World) holdOf(player *Player, t *things.Thing) (motion.Vec, motion.Rotation) {
	const bite, offGround = 0.3, 0.4
	half, yaw := t.Size.Scale(motion.Mul(t.Scale, 0.5)), player.Heading
	if half.Z > half.X {
		yaw += motion.FullTurn / 4
	}
	rotation := motion.RotationAbout(motion.Up, yaw)
	if ring := player.Pack.Ring(); t.Weight > w.strength(player) && len(ring) > 0 {
		var sum motion.Vec
		bearers := ring[:min(len(ring), int(math.Ceil(t.Weight))-1)]
		for i := range bearers {
			sum = sum.Add(bearers[i].Position)
		}
		return sum.Scale(1 / float64(len(bearers))).Raised(packAbove + half.Y), rotation
	}
	scale := player.Powers.Scale
	ahead := motion.Mul(mouthAhead, scale.X) + min(half.X, half.Z) - bite
	return player.Position.AddScaled(motion.Heading(player.Heading), ahead).Raised(max(motion.Mul(mouthAbove, scale.Y), half.Y+offGround)), rotation
}
