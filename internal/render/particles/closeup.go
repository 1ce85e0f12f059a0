package particles

import (
	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// Adventure's camera stands close enough to show each particle, so it has fewer of them, with solid shapes.

var (
	sunny   = []level.Color{0xffd83a, 0xffe873}
	blades  = []level.Color{0x8fdc4a, 0xb4ec62, 0x6cc440}
	aqua    = []level.Color{0xbfeeff, 0x8fdcff, 0xe4f8ff}
	loam    = []level.Color{0xd8ac78, 0xc4935e, 0xe6c496}
	rainbow = []level.Color{0xff7d9c, 0xffe14d, 0x7fe0ff}
)

var (
	starFan   = burst{shape: Star, count: 3, colors: sunny, above: 2.2, spread: 1.5, out: span{7, 10}, radius: span{0.34, 0.28}, life: span{0.32, 0.4}, drag: 6, twirl: 3, inherit: 1, fan: 2.6}
	glintFan  = burst{shape: Sparkle, count: 4, colors: golden, above: 2.2, spread: 1.5, out: span{9, 15}, radius: span{0.42, 0.26}, life: span{0.28, 0.38}, drag: 6, inherit: 1, glow: 0.3, fan: 3.9}
	powerFan  = burst{shape: Star, count: 6, colors: rainbow, above: 2.2, spread: 1.5, out: span{9, 11}, radius: span{0.4, 0.32}, life: span{0.42, 0.5}, drag: 6, twirl: 3, inherit: 1, fan: 3.4}
	woof      = burst{shape: Drop, count: 5, colors: sunny, above: 2.5, spread: 1.7, out: span{8, 9}, radius: span{0.55, 0.45}, life: span{0.36, 0.4}, drag: 8, inherit: 1, fan: 2.2, points: true}
	hop       = burst{shape: Cloud, count: 4, above: 0.3, spread: 1.3, out: span{4, 6}, up: span{0.3, 1}, radius: span{0.26, 0.38}, life: span{0.24, 0.3}, drag: 6, twirl: 1, inherit: 0.6, low: true}
	touchdown = burst{shape: Cloud, count: 6, above: 0.3, spread: 1.7, out: span{7, 9}, up: span{0.5, 1.5}, radius: span{0.26, 0.4}, life: span{0.24, 0.3}, drag: 7, twirl: 1, inherit: 0.8, low: true}
	poof      = burst{shape: Cloud, count: 5, colors: white, above: 0.5, spread: 1.2, out: span{6, 9}, up: span{-1, 5}, radius: span{0.4, 0.5}, life: span{0.22, 0.3}, drag: 6, twirl: 1, inherit: 0.8}
	spatter   = burst{shape: Drop, count: 12, colors: aqua, above: 0.7, spread: 1.4, out: span{4, 7}, up: span{8, 14}, radius: span{0.36, 0.28}, life: span{0.45, 0.65}, gravity: 42, inherit: 0.5, points: true, low: true}
	fountain  = burst{shape: Drop, count: 22, colors: aqua, spread: 1.2, out: span{3, 10}, up: span{10, 25}, radius: span{0.5, 0.35}, life: span{0.7, 1.1}, gravity: 40, points: true}
	spill     = burst{shape: Drop, count: 14, spread: 0.9, out: span{3, 10}, up: span{9, 22}, radius: span{0.55, 0.35}, life: span{0.6, 0.9}, gravity: 42, points: true}
	heave     = burst{shape: Cloud, count: 8, colors: loam, above: 0.4, spread: 1.4, out: span{5, 9}, up: span{1, 6}, radius: span{0.5, 0.85}, life: span{0.4, 0.6}, drag: 5, twirl: 1, low: true}
	prize     = burst{shape: Star, count: 5, colors: sunny, spread: 2, out: span{10, 14}, radius: span{0.45, 0.36}, life: span{0.45, 0.55}, drag: 4, twirl: 3, fan: 4}
	smoulder  = burst{shape: Cloud, count: 8, colors: sooty, spread: 1, out: span{1, 5}, up: span{3, 10}, radius: span{0.9, 1.6}, life: span{0.7, 1.2}, gravity: -2, drag: 2.2, twirl: 1}
)

// closeBursts stand in for others wherever those are used.
var closeBursts = map[*burst]*burst{
	&scuff: &hop, &thud: &touchdown, &cloud: &poof, &shout: &woof, &plop: &spatter, &spray: &fountain, &splash: &spill,
	&soil: &heave, &dirt: &heave, &stars: &prize, &billow: &smoulder, &swirl: &powerFan, &updraft: &hop,
	&grit: nil, &whump: nil, &halo: nil,

	&trails[PawDust]:    {shape: Cloud, count: 16, above: 0.25, spread: 0.1, out: span{0.1, 0.4}, up: span{0.4, 1}, radius: span{0.26, 0.32}, life: span{0.3, 0.34}, twirl: 1, inherit: 0.66, low: true},
	&trails[ZoomDust]:   {shape: Cloud, count: 22, above: 0.28, spread: 0.1, out: span{0.2, 0.6}, up: span{0.4, 1.2}, radius: span{0.3, 0.37}, life: span{0.28, 0.32}, twirl: 1, inherit: 0.76, low: true},
	&trails[SkidDust]:   {shape: Cloud, count: 14, above: 0.3, spread: 1, out: span{1.5, 3.5}, up: span{0.5, 2}, radius: span{0.28, 0.42}, life: span{0.25, 0.34}, drag: 3, twirl: 1, inherit: 0.6, low: true},
	&trails[Earth]:      {shape: Cloud, count: 26, colors: loam, above: 0.4, spread: 0.9, out: span{2, 5}, up: span{4, 9}, radius: span{0.22, 0.36}, life: span{0.4, 0.55}, gravity: 18, drag: 2, twirl: 1, inherit: 0.8, low: true},
	&trails[Droplets]:   {shape: Drop, count: 20, colors: aqua, above: 0.7, spread: 1.1, out: span{3, 5}, up: span{6, 10}, radius: span{0.3, 0.22}, life: span{0.35, 0.5}, gravity: 36, inherit: 0.75, points: true, low: true},
	&trails[Slipstream]: {shape: Star, count: 10, colors: sunny, radius: span{0.26, 0.2}, life: span{0.55, 0.55}, gravity: 3, twirl: 3, inherit: 0.55},
	&trails[Music]:      {shape: Note, count: 1, colors: rainbow, above: 4.4, spread: 1.6, out: span{0.8, 1.5}, up: span{1.2, 1.8}, radius: span{0.3, 0.42}, life: span{0.7, 0.8}, inherit: 1},
	&trails[Scent]:      {shape: Sparkle, count: 12, colors: starry, above: 0.6, spread: 3, out: span{-7, -6}, radius: span{0.4, 0.25}, life: span{0.35, 0.4}, inherit: 1},
}

// closeEvents replace all of an event's bursts.
var closeEvents = [scene.EventKinds][]*burst{
	scene.Ate:       {&starFan, &glintFan},
	scene.PoweredUp: {&powerFan, &glintFan},
}

// kicks is what running paws throw up from each kind of ground. The count is for a second.
var kicks = [observe.Stuffs]burst{
	observe.Grass: {shape: Leaf, count: 13, colors: blades, above: 0.4, spread: 1.2, out: span{3, 5}, up: span{5, 8}, radius: span{0.28, 0.28}, life: span{0.45, 0.6}, gravity: 22, twirl: 9, inherit: 0.65},
	observe.Snow:  {shape: Flake, count: 9, colors: aqua, above: 0.4, spread: 1.2, out: span{3, 5}, up: span{4, 7}, radius: span{0.28, 0.28}, life: span{0.45, 0.6}, gravity: 16, twirl: 4, inherit: 0.65},
	observe.Ice:   {shape: Flake, count: 9, colors: white, above: 0.3, spread: 0.8, out: span{2, 4}, up: span{3, 6}, radius: span{0.26, 0.26}, life: span{0.4, 0.5}, gravity: 16, twirl: 4, inherit: 0.65},
}

// EmitKicks gives off dt seconds' worth of what a running dog throws up from the ground.
func (s *System) EmitKicks(ground observe.Stuff, from Source, dt float64) {
	if s.Close {
		s.emitSteadily(&kicks[ground], from, dt)
	}
}

// recipe returns the burst to use in place of one, which may be none.
func (s *System) recipe(b *burst) *burst {
	if other, replaced := closeBursts[b]; replaced && s.Close {
		return other
	}
	return b
}

// EmitNibble shows a treat being eaten by one of the pack.
func (s *System) EmitNibble(from Source) { s.emit(&starFan, 2, from) }
