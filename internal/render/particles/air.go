package particles

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Weather and speed lines keep no state: each speck's place follows from its number and the time.

// weatherStyle is how one kind of weather moves and looks.
type weatherStyle struct {
	shape  Shape
	count  int
	drift  motion.Vec // per second
	sway   float64
	radius float64
	streak float64 // seconds of drift over which a speck is drawn out
	glow   float64
	twirl  float64 // radians a second
}

var weatherStyles = [...]weatherStyle{
	level.Still:   {},
	level.Falling: {shape: Blot, count: 320, drift: motion.Vec{X: 1, Y: -4.5}, sway: 1.2, radius: 0.2},
	level.Rising:  {shape: Haze, count: 200, drift: motion.Vec{Y: 4}, sway: 1, radius: 0.32, glow: 0.5},
	level.Hanging: {shape: Haze, count: 170, drift: motion.Vec{X: 0.4, Y: 0.2}, sway: 1.8, radius: 0.26, glow: 0.5},
	level.Blowing: {shape: Streak, count: 200, drift: motion.Vec{X: 30, Y: -1.5, Z: 9}, sway: 0.8, radius: 0.07, streak: 0.035},
}

// airBox is the size of the block of air, just ahead of the eye, in which specks wrap round.
var airBox = motion.Vec{X: 100, Y: 44, Z: 100}

// AppendWeather adds a level's specks to a list of sprites.
func (s *System) AppendWeather(sprites []Packed, lens Lens, look *level.Look) []Packed {
	if s.Close {
		return s.appendDrift(sprites, lens, look)
	}
	c, random := weatherStyles[look.Weather], motion.NewRandom(stream, 0)
	middle := lens.Eye.Add(lens.Forward.Flat().Scale(airBox.Z / 3))
	for range c.count {
		at, pace, edge := s.speck(&c, &random, middle, airBox)
		sprites = lens.Append(sprites, Sprite{
			Shape: c.shape, At: at, Radius: c.radius * pace, Stretch: c.drift.Scale(c.streak),
			Color: look.WeatherColor, Glow: c.glow,
			Opacity: 0.85 * motion.Progress(edge, 1, 0.75) * motion.Progress(at.Distance(lens.Eye), 13, 26), // near ones would be blots
		})
	}
	return sprites
}

// speck returns the place and pace of the next speck in a block of air, and how near it is to a side, from 0 to 1.
func (s *System) speck(c *weatherStyle, random *motion.Random, middle, box motion.Vec) (at motion.Vec, pace, edge float64) {
	home := motion.Vec{X: random.Between(0, 1), Y: random.Between(0, 1), Z: random.Between(0, 1)}.Times(box)
	pace = random.Between(0.6, 1.4)
	sin, cos := math.Sincos(s.time*pace + home.X)
	off := home.Add(c.drift.Scale(s.time * pace)).Add(motion.Vec{X: sin, Y: sin * cos, Z: cos}.Scale(c.sway)).Sub(middle)
	off = motion.Vec{X: math.Remainder(off.X, box.X), Y: math.Remainder(off.Y, box.Y), Z: math.Remainder(off.Z, box.Z)}
	edge = 2 * max(math.Abs(off.X)/box.X, math.Abs(off.Y)/box.Y, math.Abs(off.Z)/box.Z)
	return middle.Add(off), pace, edge
}

// AppendSpeedLines adds streaks that rush past the edges of the view, at a strength from 0 to 1.
func (s *System) AppendSpeedLines(sprites []Packed, lens Lens, strength float64, color level.Color) []Packed {
	const (
		lines        = 12
		passesPerSec = 2.4
		far, near    = 9, 3.5 // ahead of the eye
	)
	if strength == 0 {
		return sprites
	}
	right, up := lens.Axes()
	for i := range lines {
		pass, along := math.Modf(s.time*passesPerSec + float64(i)*math.Phi)
		random := motion.NewRandom(uint64(pass), uint64(i))
		way := random.Heading().Scale(random.Between(1, 1.3))
		out := right.Scale(way.X * 5).Add(up.Scale(way.Z * 3.1))
		sprites = append(sprites, Sprite{
			Shape: Haze, At: lens.Eye.Add(out).Add(lens.Forward.Scale(motion.Lerp(far, near, along))),
			Radius: 0.3, Stretch: lens.Forward.Scale(random.Between(1.6, 2.4)),
			Color: color, Opacity: 0.55 * strength * strength * math.Sin(math.Pi*along),
		}.Pack())
	}
	return sprites
}
