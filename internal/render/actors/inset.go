package actors

import (
	"rudi-foodi/camera"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// Seconds.
const (
	insetOpens  = 0.5 // after the star is taken
	insetCloses = 2.9 // after the strike
	insetMoves  = 0.3
)

// Inset returns the close-up of the first dog that goes with the meteor, whose own camera is too far away to show him,
// and how far its window has opened, from 0 for none to 1. After the strike it flies along with his pieces.
func Inset(w *scene.World, alpha float64) (view camera.View, open float64) {
	if w.Mode != scene.ModeMeteor {
		return camera.View{}, 0
	}
	player := w.Players[0]
	feet, size := player.Position, player.Powers.Scale.Y/powerups.FormNormal.Scale().Y
	if w.Meteor.Struck {
		const bodyHeight, retreat = 1.3, 0.2 // the camera backs away by this share a second
		field, body := &w.Debris, w.Meteor.DogPiece
		feet = field.Position[body].Add(field.Velocity[body].Scale((alpha - 1) * field.LastStep)).Raised(-bodyHeight)
		size = 1 + retreat*w.Meteor.BlastTime
	}
	open = motion.Progress(w.ModeTime, insetOpens, insetOpens+insetMoves) *
		motion.Progress(w.Meteor.BlastTime, insetCloses+insetMoves, insetCloses)
	return camera.CloseUp(feet, player.FacingMeteor(), size), open
}
