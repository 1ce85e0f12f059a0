package camera

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// The fly-away shot, relative to where the dog stood.
var (
	flyAwayCut  = motion.Vec{X: 14, Y: 7, Z: 14}
	flyAwayRest = motion.Vec{X: 12, Y: 6.2, Z: 12}

	// flyAwayRate closes 8% of the gap per 60 Hz frame.
	flyAwayRate = motion.RatePerSecond(0.08)
)

// Title looks past a dog who stands at the origin, so that he is right of the middle and clear of the menu.
func Title() View {
	return View{Eye: motion.Vec{X: -1.9, Y: 3.7, Z: 12}, Target: motion.Vec{X: -1.9, Y: 1.65}, FOV: 30 * math.Pi / 180}
}

// CloseUp looks a dog in the face from a little above. His size is 1 in the normal form.
func CloseUp(feet motion.Vec, heading, size float64) View {
	const aside = 0.3 // radians
	from := motion.Heading(heading + aside).Scale(7.5).Raised(3.9)
	return View{Eye: feet.Add(from.Scale(size)), Target: feet.Raised(2.2 * size), FOV: 46 * math.Pi / 180}
}

// Meteor watches from across the room as the meteor falls through a height.
func Meteor(height float64) View {
	const below = 15
	return View{Eye: motion.Vec{Y: 70, Z: rules.MeteorCameraZ}, Target: motion.Vec{Y: height - below}, FOV: fieldOfView}
}

// Blast backs away and up from where Meteor ended, some seconds after the strike, to keep the room's pieces in view.
func Blast(height, seconds float64) View {
	const move = 3.6 // seconds
	wide := View{Eye: motion.Vec{X: 130, Y: 215, Z: 380}, Target: motion.Vec{Y: 110}, FOV: fieldOfView}
	return Meteor(height).Lerp(wide, glide(seconds, 0, move))
}

// FlyAway closes in on where a dog stood and then watches him go, some seconds into the ending. The lens is long for
// his last look, opens as he leaves, and is long again to keep him in sight.
func FlyAway(stood, dog motion.Vec, seconds float64) View {
	const long, lookBegins, leaves, gone = 26 * math.Pi / 180, 1.6, rules.FlyAwayLeaves, rules.FlyAwayEnds - 0.5
	offset := flyAwayRate.ApproachVec(flyAwayCut, flyAwayRest, min(seconds, rules.FlyAwayTurns))
	zoom := glide(seconds, 0.3, lookBegins) - 0.7*glide(seconds, leaves-0.1, leaves+0.3) + 0.8*glide(seconds, leaves+0.4, gone)
	return View{Eye: stood.Add(offset), Target: dog.Raised(lookHeight), FOV: motion.Lerp(fieldOfView, long, zoom)}
}

// BossWidest is the moment of the boss ending, in seconds, whose view holds the whole stage.
const BossWidest = 2.75

// bossMarks are where the camera is at moments of the boss ending, relative to its stage. It runs beside the dog,
// backs off for the throw, closes on the catcher, and ends with the dog low enough to show under the end card.
var bossMarks = [...]struct {
	seconds     float64
	eye, target motion.Vec
}{
	{0, motion.Vec{X: -13, Y: 5, Z: -7}, motion.Vec{Y: 2.5, Z: 5}},
	{rules.BossSpins, motion.Vec{X: -12, Y: 4.5, Z: 8}, motion.Vec{Y: 2.8, Z: 17}},
	{rules.BossThrows - 0.1, motion.Vec{X: -12, Y: 4.5, Z: 7}, motion.Vec{Y: 3, Z: 17}},
	{BossWidest, motion.Vec{X: -32, Y: 7, Z: 10}, motion.Vec{Y: 16, Z: 30}},
	{rules.BossHits - 0.1, motion.Vec{X: -14, Y: 5, Z: 27}, motion.Vec{Y: 6, Z: 44}},
	{rules.BossHits + 0.05, motion.Vec{X: -14, Y: 5, Z: 27}, motion.Vec{Y: 6, Z: 44}},
	{4.5, motion.Vec{X: -4.5, Y: 3, Z: 3}, motion.Vec{X: 1.5, Y: 6, Z: 30}},
	{rules.BossEnds, motion.Vec{X: -2.5, Y: 2.8, Z: -1}, motion.Vec{X: 2.5, Y: 11, Z: 30}},
}

// Boss follows the boss ending, some seconds into it.
func Boss(stage motion.Vec, seconds float64) View {
	view := View{Eye: bossMarks[0].eye, Target: bossMarks[0].target, FOV: fieldOfView}
	for i, mark := range bossMarks[1:] {
		view = view.Lerp(View{mark.eye, mark.target, fieldOfView}, glide(seconds, bossMarks[i].seconds, mark.seconds))
	}
	view.Eye, view.Target = view.Eye.Add(stage), view.Target.Add(stage)
	return view
}

// glide rises gently from 0 at one moment to 1 at another.
func glide(seconds, from, until float64) float64 {
	return motion.EaseInOut(motion.Progress(seconds, from, until))
}
