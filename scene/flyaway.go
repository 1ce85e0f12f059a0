package scene

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const towardCamera = math.Pi / 4 // the heading that faces the ending's shot

var (
	flyAwaySpeed    = motion.Vec{X: 24, Y: 18, Z: -30} // per second
	flyAwayTurnRate = motion.RatePerSecond(0.1)
)

func (w *World) startFlyAway() {
	for _, player := range w.Players {
		player.Rest(w.Terrain)
	}
	w.holdStill()
	w.Stage = w.Players[0].Position
	w.switchTo(ModeFlyAway)
}

func (w *World) updateFlyAway(_ input.Commands, dt float64) {
	for _, player := range w.Players {
		w.standBy(player, player.Safe, dt) // the pack stays behind, where he stood
		w.reportIf(w.reached(rules.FlyAwayLeaves, dt), TookOff, player)
		switch {
		case w.ModeTime >= rules.FlyAwayLeaves:
			player.Velocity, player.Grounded = flyAwaySpeed, false
			player.Position = player.Position.Add(flyAwaySpeed.Scale(min(dt, w.ModeTime-rules.FlyAwayLeaves))).Snap()
		case w.ModeTime > rules.FlyAwayTurns:
			player.Heading = motion.Snap(flyAwayTurnRate.ApproachAngle(player.Heading, towardCamera, dt))
		}
	}
	if w.ModeTime >= rules.FlyAwayEnds {
		w.end(Bored)
	}
}
