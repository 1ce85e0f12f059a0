package particles

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// closeAir is the block of air in which the weather of a close camera wraps round. Most of it is in focus.
var closeAir = motion.Vec{X: 56, Y: 26, Z: 56}

// closeWeather returns what a level's weather is made of when it is seen from nearby.
func closeWeather(look *level.Look) weatherStyle {
	const pure, warmer = 0xffffff, 80
	r, _, b := look.WeatherColor.RGB()
	switch look.Weather {
	case level.Falling:
		if look.WeatherColor == pure {
			return weatherStyle{shape: Flake, count: 70, drift: motion.Vec{X: 0.8, Y: -2.6}, sway: 1, radius: 0.24, twirl: 0.8}
		}
		return weatherStyle{shape: Leaf, count: 60, drift: motion.Vec{X: 1.6, Y: -2}, sway: 1.3, radius: 0.26, twirl: 1.7}
	case level.Rising:
		switch {
		case int(r) > int(b)+warmer:
			return weatherStyle{shape: Streak, count: 80, drift: motion.Vec{X: 1, Y: 4}, sway: 1, radius: 0.09, streak: 0.05, glow: 0.4}
		case look.Stars == 0:
			return weatherStyle{shape: Bubble, count: 36, drift: motion.Vec{Y: 1.8}, sway: 1, radius: 0.42}
		}
		return weatherStyle{shape: Star, count: 44, drift: motion.Vec{Y: 1.6}, sway: 1, radius: 0.2, twirl: 0.6}
	case level.Hanging:
		return weatherStyle{shape: Sparkle, count: 40, drift: motion.Vec{X: 0.4, Y: 0.2}, sway: 1.8, radius: 0.28, glow: 0.5}
	case level.Blowing:
		return weatherStyle{shape: Streak, count: 40, drift: motion.Vec{X: 24, Y: -1, Z: 7}, sway: 0.8, radius: 0.05, streak: 0.05}
	}
	return weatherStyle{}
}

// appendDrift adds the weather of a close camera. Nothing drifts before the dog's own distance, where it would be dirt on the lens.
func (s *System) appendDrift(sprites []Packed, lens Lens, look *level.Look) []Packed {
	const inTheLens, whole = 9, 13
	c, random := closeWeather(look), motion.NewRandom(stream, 0)
	middle := lens.Eye.Add(lens.Forward.Flat().Scale(closeAir.Z / 2))
	for range c.count {
		at, pace, edge := s.speck(&c, &random, middle, closeAir)
		sprite := Sprite{
			Shape: c.shape, At: at, Stretch: c.drift.Scale(c.streak), Color: look.WeatherColor, Glow: c.glow, Opacity: 1,
			Radius: c.radius * pace * motion.Progress(edge, 1, 0.85) * motion.Progress(at.Distance(lens.Eye), inTheLens, whole),
			Angle:  c.twirl * (s.time*(pace-0.9)*3 + 40*pace),
		}
		switch beat := math.Sin(2.2*s.time*pace + 90*pace); c.shape {
		case Leaf:
			sprite.Fold = 0.55 * beat * beat
		case Sparkle:
			sprite.Radius *= 0.65 + 0.35*beat
		}
		sprites = lens.Append(sprites, sprite)
	}
	return sprites
}
