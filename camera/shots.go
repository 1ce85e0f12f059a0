package camera

import (
	"math"

	"rudi-foodi/internal/motion"
)

// The fly-away shot, relative to where the dog stood.
var (
	flyAwayCut  = motion.Vec{X: 14, Y: 7, Z: 14}
	flyAwayRest = motion.Vec{X: 12, Y: 6.2, Z: 12}

	// flyAwayRate closes 8% of the gap per 60 Hz frame.
	flyAwayRate = motion.RatePerSecond(0.08)
)

const flyAwayCloses = 1.2 // seconds

// Title looks past a dog who stands at the origin, so that he is right of the middle and under the logo.
func Title() View {
	return View{Eye: motion.Vec{X: -2.1, Y: 4.2, Z: 13.5}, Target: motion.Vec{X: -2.1, Y: 2.35}, FOV: 30 * math.Pi / 180}
}

// CloseUp looks a dog in the face from a little above. His size is 1 in the normal form.
func CloseUp(feet motion.Vec, heading, size float64) View {
	const aside = 0.3 // radians
	from := motion.Heading(heading + aside).Scale(8).Raised(5)
	return View{Eye: feet.Add(from.Scale(size)), Target: feet.Raised(2.1 * size), FOV: 38 * math.Pi / 180}
}

// Meteor watches from across the room as the meteor falls through a height.
func Meteor(height float64) View {
	const below = 15
	return View{Eye: motion.Vec{Y: 70, Z: 280}, Target: motion.Vec{Y: height - below}, FOV: fieldOfView}
}

// Blast backs away and up from where Meteor ended, some seconds after the strike, to keep the room's pieces in view.
func Blast(height, seconds float64) View {
	const move = 3.6 // seconds
	wide := View{Eye: motion.Vec{X: 130, Y: 215, Z: 380}, Target: motion.Vec{Y: 110}, FOV: fieldOfView}
	return Meteor(height).Lerp(wide, motion.EaseInOut(motion.Progress(seconds, 0, move)))
}

// FlyAway closes in on where a dog stood and then watches him go, some seconds into the ending.
func FlyAway(stood, dog motion.Vec, seconds float64) View {
	offset := flyAwayRate.ApproachVec(flyAwayCut, flyAwayRest, min(seconds, flyAwayCloses))
	return View{Eye: stood.Add(offset), Target: dog.Raised(lookHeight), FOV: fieldOfView}
}

// Boss shows the stage from the side, with the dog and the catcher on it, and tilts to follow the star.
func Boss(stage, star motion.Vec) View {
	middle := stage.Add(motion.Vec{Y: 6, Z: 22})
	return View{Eye: stage.Add(motion.Vec{X: -34, Y: 12, Z: 2}), Target: middle.Lerp(star, 0.35), FOV: fieldOfView}
}
