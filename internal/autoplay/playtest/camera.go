package playtest

import (
	"fmt"
	"math"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/game/chasecam"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// CameraWork is how well the first player's camera did.
type CameraWork struct {
	Ticks    int     // in which it followed him, and of which the next four are a part
	Blocked  int     // a solid hid his head
	Lost     int     // his head was outside the circle that touches the picture's top and bottom
	Steep    int     // the horizon was above the picture
	Cramped  int     // he filled more than a third of its height
	Shudders int     // the eye was jerked one way, back, and that way again in three ticks
	Jolt     float64 // the most that the eye's step changed from one tick to the next

	seen      int // ticks
	eye, step motion.Vec
	jerks     [2]motion.Vec
}

func (c *CameraWork) note(g *game.Game) {
	const noticeable = 0.05
	if g.World.Mode != scene.ModePlay {
		return
	}
	camera, dog := &g.Cameras[0], g.World.Players[0]
	step := camera.Eye.Sub(c.eye)
	jerk := step.Sub(c.step)
	reverses := func(a, b motion.Vec) bool { return a.Dot(b) < -noticeable*noticeable }
	shudders := reverses(jerk, c.jerks[0]) && reverses(c.jerks[0], c.jerks[1])
	c.eye, c.step, c.jerks = camera.Eye, step, [2]motion.Vec{jerk, c.jerks[0]}
	if c.seen++; step.Len() > chasecam.Cut { // a cut is no jolt
		c.seen = 1
	}
	if c.seen > 2+len(c.jerks) {
		c.Jolt = max(c.Jolt, jerk.Len())
		if shudders {
			c.Shudders++
		}
	}
	if !camera.Chasing(g.World) {
		return
	}
	c.Ticks++
	if camera.Blocked(g.World, dog) {
		c.Blocked++
	}
	gaze, toHead := camera.Target.Sub(camera.Eye).Unit(), chasecam.Head(&dog.Dog).Sub(camera.Eye)
	if gaze.Dot(toHead.Unit()) < math.Cos(camera.FOV/2) {
		c.Lost++
	}
	if math.Asin(-gaze.Y) > camera.FOV/2 {
		c.Steep++
	}
	if 3*dog.Height > 2*math.Tan(camera.FOV/2)*toHead.Len() {
		c.Cramped++
	}
}

// Add takes in the figures of another play.
func (c *CameraWork) Add(other CameraWork) {
	c.Ticks, c.Blocked, c.Lost = c.Ticks+other.Ticks, c.Blocked+other.Blocked, c.Lost+other.Lost
	c.Steep, c.Cramped = c.Steep+other.Steep, c.Cramped+other.Cramped
	c.Shudders, c.Jolt = c.Shudders+other.Shudders, max(c.Jolt, other.Jolt)
}

// String returns the figures as a part of a line.
func (c CameraWork) String() string {
	percent := 100 / float64(max(c.Ticks, 1))
	return fmt.Sprintf("camera blocked %.2f%%, off him %.2f%%, steep %.2f%%, cramped %.2f%%, jolt %.2f, %d shudders",
		float64(c.Blocked)*percent, float64(c.Lost)*percent, float64(c.Steep)*percent, float64(c.Cramped)*percent, c.Jolt, c.Shudders)
}
