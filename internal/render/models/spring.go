package models

import "math"

// spring is a value that follows a goal late and overshoots it, as ears and bellies do.
type spring struct{ value, speed float64 }

// springTuning is how a spring rings.
type springTuning struct {
	rate    float64 // radians per second
	damping float64 // 1 would not overshoot
}

func (s *spring) step(goal float64, kind springTuning, dt float64) {
	const longestStep = 1.0 / 55 // seconds; a longer one would make a stiff spring blow up
	steps := math.Ceil(dt / longestStep)
	for range int(steps) {
		s.speed += (kind.rate*kind.rate*(goal-s.value) - 2*kind.damping*kind.rate*s.speed) * dt / steps
		s.value += s.speed * dt / steps
	}
}

// ease moves a value toward a goal at a rate per second.
func ease(value *float64, goal, rate, dt float64) { *value += (goal - *value) * min(1, rate*dt) }

// oneIf returns 1 for true and 0 for false.
func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// during rises to 1 over fade seconds from start, and has fallen back to 0 at end.
func during(time, start, end, fade float64) float64 {
	return ramp(time, start, start+fade) * ramp(time, end, end-fade)
}
