package scene

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
)

const (
	titleTurn    = 1.8 // radians per second
	titleBob     = 0.12
	titleBobRate = 3 // radians per second
)

func (w *World) showTitle() {
	w.furnish(w.book.Level(w.Setup.Level).Bare())
	w.switchTo(ModeTitle)
}

func (w *World) updateTitle(_ input.Commands, dt float64) {
	for _, player := range w.Players {
		player.Previous = player.Position
		player.Position.Y = motion.Snap(titleBob * motion.Sin(titleBobRate*w.ModeTime))
		player.Heading = motion.Snap(motion.WrapAngle(player.Heading + motion.Mul(titleTurn, dt)))
	}
}
