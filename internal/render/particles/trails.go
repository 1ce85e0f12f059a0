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
)

// In a trail's recipe, the count is for a second.
var trails = [...]burst{
	PawDust:  {shape: Puff, count: 9, above: 0.35, spread: 0.5, out: span{0.3, 1}, up: span{0.6, 1.6}, radius: span{0.45, 0.15}, life: span{0.35, 0.55}, twirl: 2, sheer: 0.25},
	ZoomDust: {shape: Puff, count: 34, above: 0.55, spread: 0.7, out: span{1, 3.5}, up: span{0.8, 3}, radius: span{0.66, 0.15}, life: span{0.35, 0.6}, drag: 2, twirl: 3, sheer: 0.15, inherit: 0.3},
	Music:    {shape: Note, count: 2, colors: models.Rainbow[:], above: 3.4, spread: 1.1, out: span{0.8, 1.5}, up: span{1.8, 2.6}, radius: span{0.3, 0.55}, life: span{0.9, 1.1}, inherit: 1},
	Stardust: {shape: Sparkle, count: 70, colors: models.Rainbow[:], spread: 0.5, out: span{0, 2}, up: span{-2, 1}, radius: span{1.1, 0.15}, life: span{0.9, 1.8}, gravity: 2, twirl: 3, glow: 0.1},
	Fire:     {shape: Flame, count: 44, above: -0.1, spread: 0.85, out: span{-0.35, -0.1}, up: span{1.1, 1.9}, radius: span{0.42, 0.3}, life: span{1, 1.6}, twirl: 1.5, glow: 0.2, cools: true},
	Embers:   {shape: Streak, count: 45, colors: []level.Color{0xffd75e, 0xfff1cf}, above: -0.3, spread: 1, out: span{0.05, 0.6}, up: span{0.4, 1.5}, radius: span{0.02, 0.008}, life: span{0.8, 1.6}, streak: 0.09, glow: 0.5},
}

// EmitTrail gives off dt seconds' worth of a trail.
func (s *System) EmitTrail(trail Trail, from Source, dt float64) {
	s.emitSteadily(&trails[trail], from, dt)
}

func (s *System) emitSteadily(b *burst, from Source, dt float64) {
	perSecond := float64(b.count)
	s.emit(b, int((s.time+dt)*perSecond)-int(s.time*perSecond), from)
}
