package scene

import (
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// noseTarget is something that a press of Nose would act on.
type noseTarget struct {
	gap    float64 // from his feet to its edge; the least wins
	action moves.NoseAction
	top    motion.Vec // zero for what he has in his mouth
	do     func()
}

// noseFinders each offer their nearest target, if they have any.
var noseFinders = []func(*World, *Player) (noseTarget, bool){
	(*World).thingToCarry,
	(*World).creatureToGreet,
	(*World).moundToDig,
}

// barked reports whether he barked in this tick. Whatever is within moves.BarkReach answers.
func (p *Player) barked() bool { return p.trip.Began.Has(moves.Bark) }

// nearestNoseTarget returns what Nose would act on now.
func (w *World) nearestNoseTarget(player *Player) (nearest noseTarget, found bool) {
	for _, find := range noseFinders {
		if target, ok := find(w, player); ok && target.gap <= moves.NoseReach && (!found || target.gap < nearest.gap) {
			nearest, found = target, true
		}
	}
	return nearest, found
}

// NoseTarget returns what a press of Nose would do to something near a player, if anything, and the top of that.
func (w *World) NoseTarget(player *Player) (moves.NoseAction, motion.Vec) {
	if target, found := w.nearestNoseTarget(player); found && target.top != (motion.Vec{}) {
		return target.action, target.top
	}
	return moves.NoNose, motion.Vec{}
}

// useNose does what a dog would do here. With nothing near, he sniffs.
func (w *World) useNose(player *Player) {
	if !player.trip.Began.Has(moves.Nose) {
		return
	}
	target, found := w.nearestNoseTarget(player)
	if !found {
		w.reportOf(Sniffed, player)
		return
	}
	player.Moves.Act(target.action)
	target.do()
}
