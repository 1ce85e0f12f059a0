package particles

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/level"
)

// Trail is something given off all the time.
type Trail uint8

// The trails.
const (
	PawDust  Trail = iota
	ZoomDust       // thicker
	Music          // in dance mode
	Stardust       // behind whatever flies
	Fire           // behind the meteor, whose radius is the source's scale
	Embers
	SkidDust
	SkidMarks
	Earth      // from digging
	Slipstream // off the tip of a spread ear
	Wake
	Droplets // from paddling
	Scent    // drawn in to his nose
	Fondness
)

// In a trail's recipe, the count is for a second.
var trails = [...]burst{
	PawDust:    {shape: Dust, count: 22, above: 0.2, spread: 0.5, out: span{0.3, 1}, up: span{0.4, 1.2}, radius: span{0.25, 0.45}, life: span{0.2, 0.3}, inherit: 0.55, twirl: 2, sheer: 0.2, glow: 0.2},
	ZoomDust:   {shape: Dust, count: 36, above: 0.3, spread: 0.6, out: span{0.5, 2}, up: span{0.8, 2.5}, radius: span{0.28, 0.48}, life: span{0.18, 0.28}, drag: 2, twirl: 3, sheer: 0.15, glow: 0.2, inherit: 0.6},
	SkidDust:   {shape: Dust, count: 28, above: 0.3, spread: 1, out: span{1, 3}, up: span{1, 3}, radius: span{0.25, 0.45}, life: span{0.2, 0.34}, drag: 3, twirl: 3, sheer: 0.2, glow: 0.2, inherit: 0.45},
	SkidMarks:  {shape: Haze, count: 60, colors: []level.Color{0x302040}, above: 0.07, radius: span{0.7, 0.6}, life: span{0.8, 0.8}, sheer: 0.84, flat: true},
	Earth:      {shape: Puff, count: 70, colors: earthy, above: 0.5, spread: 0.5, out: span{2, 7}, up: span{9, 17}, radius: span{0.36, 0.24}, life: span{0.55, 0.85}, gravity: 38, twirl: 6, inherit: 1},
	Slipstream: {shape: Haze, count: 60, colors: white, radius: span{0.14, 0.24}, life: span{0.35, 0.35}, sheer: 0.3},
	Wake:       {shape: Wave, count: 4, colors: white, above: 0.78, radius: span{1.5, 4.2}, life: span{0.9, 0.9}, sheer: 0.3, flat: true},
	Droplets:   {shape: Blot, count: 22, colors: watery, above: 0.8, spread: 0.9, out: span{2, 4}, up: span{5, 9}, radius: span{0.24, 0.12}, life: span{0.35, 0.5}, gravity: 36, twirl: 1, inherit: 0.7},
	Scent:      {shape: Haze, count: 22, colors: starry, above: 0.6, spread: 3, out: span{-8, -7}, up: span{-0.5, 0.5}, radius: span{0.55, 0.3}, life: span{0.35, 0.4}, inherit: 1},
	Fondness:   {shape: Heart, count: 7, colors: []level.Color{0xff4d6d, 0xff8fb0}, above: 3, spread: 1.4, out: span{1, 2}, up: span{2.5, 4}, radius: span{0.3, 0.65}, life: span{0.7, 0.9}, drag: 1},
	Music:      {shape: Note, count: 2, colors: models.Rainbow[:], above: 3.4, spread: 1.1, out: span{0.8, 1.5}, up: span{1.8, 2.6}, radius: span{0.3, 0.55}, life: span{0.9, 1.1}, inherit: 1},
	Stardust:   {shape: Sparkle, count: 70, colors: models.Rainbow[:], spread: 0.5, out: span{0, 2}, up: span{-2, 1}, radius: span{1.1, 0.15}, life: span{0.9, 1.8}, gravity: 2, twirl: 3, glow: 0.1},
	Fire:       {shape: Flame, count: 44, above: -0.1, spread: 0.85, out: span{-0.35, -0.1}, up: span{1.1, 1.9}, radius: span{0.42, 0.3}, life: span{1, 1.6}, twirl: 1.5, glow: 0.2, cools: true},
	Embers:     {shape: Streak, count: 45, colors: []level.Color{0xffd75e, 0xfff1cf}, above: -0.3, spread: 1, out: span{0.05, 0.6}, up: span{0.4, 1.5}, radius: span{0.02, 0.008}, life: span{0.8, 1.6}, streak: 0.09, glow: 0.5},
}

// EmitTrail gives off dt seconds' worth of a trail.
func (s *System) EmitTrail(trail Trail, from Source, dt float64) {
	s.emitSteadily(s.recipe(&trails[trail]), from, dt)
}

func (s *System) emitSteadily(b *burst, from Source, dt float64) {
	perSecond := float64(b.count)
	s.emit(b, int((s.time+dt)*perSecond)-int(s.time*perSecond), from)
}
