package scene

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const (
	bossTurns = 2  // that he spins with the star
	bossArc   = 28 // the height of the throw
	bossHold  = 3  // the star is this far from him while he spins
)

// Where things stand, relative to the stage. The scene cuts to the level's start, since that is always open ground.
var (
	bossSpinPlace    = motion.Vec{Z: 14}
	bossCatcherPlace = motion.Vec{Z: 44}
)

// BossPlace returns where the catcher stands in the boss ending.
func (w *World) BossPlace() motion.Vec { return w.Stage.Add(bossCatcherPlace) }

func (w *World) startBoss() {
	w.Stage = w.Level.Start
	for _, player := range w.Players {
		w.admit(player, w.Stage)
	}
	at := w.BossPlace()
	w.setCatcher(&entities.Catcher{Position: at, Previous: at, Heading: bossCatcherPlace.Scale(-1).Yaw()})
	w.Star = entities.Star{At: w.heldStar(0), Present: true}
	w.switchTo(ModeBoss)
}

func (w *World) updateBoss(_ input.Commands, dt float64) {
	for _, player := range w.Players {
		w.standBy(player, player.Safe, dt)
	}
	hero := w.Players[0]
	run := motion.EaseInOut(motion.Progress(w.ModeTime, 0, rules.BossSpins))
	hero.Position = hero.Safe.Lerp(w.Stage.Add(bossSpinPlace), run).Snap()
	hero.Velocity = hero.Position.Sub(hero.Previous).Scale(1 / dt).Snap()

	spin := motion.Progress(w.ModeTime, rules.BossSpins, rules.BossThrows)
	hero.Heading = motion.Snap(motion.WrapAngle(bossTurns * motion.FullTurn * spin * spin))

	flight := motion.Progress(w.ModeTime, rules.BossThrows, rules.BossHits)
	target := w.BossPlace().Raised(StarHeight)
	w.Star.At = w.heldStar(hero.Heading).Lerp(target, flight).Raised(motion.Mul(4*bossArc*flight, 1-flight)).Snap()

	w.reportIf(w.reached(rules.BossThrows, dt), StarThrown, hero)
	if w.Star.Present && w.ModeTime >= rules.BossHits {
		w.explodeCatcher()
		w.report(Event{Kind: CatcherBlasted, Seat: hero.Seat, At: target})
		w.setCatcher(nil)
		w.Star.Present = false
	}
	switch {
	case w.ModeTime < rules.BossEnds:
	case w.rules.WholeEnding:
		w.startFlyAway()
	default:
		w.end(Victorious)
	}
}

func (w *World) heldStar(heading float64) motion.Vec {
	return w.Stage.Add(bossSpinPlace).Add(motion.Heading(heading).Scale(bossHold)).Raised(StarHeight)
}
