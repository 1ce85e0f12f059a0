// Package camera works out where the camera is: the rig that follows a dog, and the shots of the title and the endings.
package camera

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// fieldOfView is the usual vertical angle.
const fieldOfView = 60 * math.Pi / 180

// View is a camera at one moment.
type View struct {
	Eye, Target motion.Vec
	FOV         float64 // vertical, in radians
}

// Lerp returns the view that lies the share t of the way from v to w.
func (v View) Lerp(w View, t float64) View {
	return View{Eye: v.Eye.Lerp(w.Eye, t), Target: v.Target.Lerp(w.Target, t), FOV: motion.Lerp(v.FOV, w.FOV, t)}
}
