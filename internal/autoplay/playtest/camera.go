package playtest

import (
	"fmt"
	"math"

	"rudi-foodi/internal/clock"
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

	Tangled, Cropped, Sunk, Hemmed int // ticks with each of chasecam.Flaws

	Sway float64 // radians through which the eye went round him, other than by the yaw

	Away, Floored int // ticks in a level's shot or a glide, and those of them with the horizon above the picture

	bearing   motion.Vec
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
	gaze, toHead := camera.Target.Sub(camera.Eye).Unit(), chasecam.Head(&dog.Dog).Sub(camera.Eye)
	steep := math.Asin(-gaze.Y) > camera.FOV/2
	if !camera.Chasing(g.World) {
		c.Away, c.Floored, c.bearing = c.Away+1, c.Floored+oneIf(steep), motion.Vec{}
		return
	}
	c.Ticks++
	c.noteFlaws(camera)
	bearing := toHead.Unit().Unturn(motion.Heading(camera.Yaw))
	if c.bearing != (motion.Vec{}) {
		c.Sway += bearing.Distance(c.bearing)
	}
	c.bearing = bearing
	if camera.Blocked(g.World, dog) {
		c.Blocked++
	}
	if gaze.Dot(toHead.Unit()) < math.Cos(camera.FOV/2) {
		c.Lost++
	}
	if steep {
		c.Steep++
	}
	if 3*dog.Height > 2*math.Tan(camera.FOV/2)*toHead.Len() {
		c.Cramped++
	}
}

// noteFlaws judges one picture in a few, and lets it stand for the others.
func (c *CameraWork) noteFlaws(camera *game.Camera) {
	const every = 4
	if c.Ticks%every != 0 {
		return
	}
	flaws := camera.Flaws()
	c.Tangled, c.Cropped = c.Tangled+every*oneIf(flaws.Tangled), c.Cropped+every*oneIf(flaws.Cropped)
	c.Sunk, c.Hemmed = c.Sunk+every*oneIf(flaws.Sunk), c.Hemmed+every*oneIf(flaws.Hemmed)
}

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}

// Add takes in the figures of another play.
func (c *CameraWork) Add(other CameraWork) {
	c.Ticks, c.Blocked, c.Lost = c.Ticks+other.Ticks, c.Blocked+other.Blocked, c.Lost+other.Lost
	c.Steep, c.Cramped = c.Steep+other.Steep, c.Cramped+other.Cramped
	c.Tangled, c.Cropped, c.Sunk, c.Hemmed = c.Tangled+other.Tangled, c.Cropped+other.Cropped, c.Sunk+other.Sunk, c.Hemmed+other.Hemmed
	c.Sway, c.Away, c.Floored = c.Sway+other.Sway, c.Away+other.Away, c.Floored+other.Floored
	c.Shudders, c.Jolt = c.Shudders+other.Shudders, max(c.Jolt, other.Jolt)
}

// String returns the figures as a part of a line.
func (c CameraWork) String() string {
	percent := 100 / float64(max(c.Ticks, 1))
	return fmt.Sprintf("camera blocked %.2f%%, off him %.2f%%, steep %.2f%%, cramped %.2f%%, jolt %.2f, %d shudders",
		float64(c.Blocked)*percent, float64(c.Lost)*percent, float64(c.Steep)*percent, float64(c.Cramped)*percent, c.Jolt, c.Shudders) +
		fmt.Sprintf("; tangled %.1f%%, cropped %.1f%%, sunk %.1f%%, hemmed %.1f%%, floored %.1f%%, sway %.1f°/s",
			float64(c.Tangled)*percent, float64(c.Cropped)*percent, float64(c.Sunk)*percent, float64(c.Hemmed)*percent,
			100*float64(c.Floored)/float64(max(c.Away, 1)), c.Sway*180/math.Pi*clock.StepsPerSecond/float64(max(c.Ticks, 1)))
}
