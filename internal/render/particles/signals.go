package particles

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
)

var (
	golden = []level.Color{0xffd43c, 0xfff1b0}
	sooty  = []level.Color{0xe8e4f4, 0xd0c8e8, 0xffffff}
)

// The recipes for what a level's script does.
var (
	halo     = burst{shape: Wave, count: 1, colors: golden[:1], radius: span{1, 4}, life: span{0.3, 0.3}, glow: 0.4, bright: true}
	beckon   = burst{shape: Wave, count: 1, colors: golden[:1], above: -1, radius: span{1.5, 5}, life: span{0.3, 0.3}, glow: 0.4, flat: true}
	stars    = burst{shape: Sparkle, count: 12, colors: golden, spread: 1.8, out: span{8, 16}, up: span{3, 16}, radius: span{0.8, 0.25}, life: span{0.7, 1.1}, gravity: 10, drag: 2.5, twirl: 4}
	flakes   = burst{shape: Chip, count: 36, colors: models.Rainbow[:], above: 1, spread: 2.2, out: span{10, 26}, up: span{8, 32}, radius: span{0.2, 0.18}, life: span{1.1, 1.8}, gravity: 14, drag: 2.6, twirl: 9}
	soil     = burst{shape: Chip, count: 34, above: 0.3, spread: 1, out: span{2, 9}, up: span{9, 23}, radius: span{0.5, 0.36}, life: span{0.7, 1.15}, gravity: 38, twirl: 8}
	dirt     = burst{shape: Chip, count: 30, colors: []level.Color{0x9a6a3c, 0x6f4a2a}, spread: 1, out: span{2, 9}, up: span{9, 23}, radius: span{0.5, 0.36}, life: span{0.7, 1.15}, gravity: 38, twirl: 8}
	billow   = burst{shape: Puff, count: 11, colors: sooty, spread: 1, out: span{1, 5}, up: span{3, 10}, radius: span{0.8, 1.5}, life: span{0.7, 1.2}, gravity: -2, drag: 2.2, twirl: 1.5, glow: 0.12}
	gloom    = burst{shape: Puff, count: 6, colors: sooty, above: 2.6, spread: 0.8, out: span{1, 2}, up: span{1, 2}, radius: span{0.9, 0.6}, life: span{0.8, 1.1}, drag: 2, twirl: 1}
	spray    = burst{shape: Blot, count: 70, colors: []level.Color{0xd9f3ff, 0x8fd4ff, 0xffffff}, spread: 1.2, out: span{2, 10}, up: span{10, 27}, radius: span{0.3, 0.14}, life: span{0.7, 1.2}, gravity: 40, twirl: 1, streak: 0.02, glow: 0.3}
	hearts   = burst{shape: Heart, count: 5, colors: []level.Color{0xff4d6d, 0xff8fb1}, above: 1, spread: 1.3, out: span{2, 5}, up: span{4, 9}, radius: span{0.25, 0.45}, life: span{0.8, 1.2}, gravity: -1, drag: 1.8}
	blaze    = burst{shape: Flame, count: 18, colors: []level.Color{0xff7a1c}, spread: 0.8, out: span{1, 6}, up: span{3, 13}, radius: span{1.1, 1.7}, life: span{0.6, 1.1}, gravity: -5, drag: 2.5, twirl: 2, glow: 0.15, cools: true}
	firework = burst{shape: Sparkle, count: 22, spread: 0.2, out: span{3, 13}, up: span{-10, 13}, radius: span{1.1, 0.3}, life: span{0.7, 1.1}, gravity: 5, drag: 2.6, twirl: 4, glow: 0.1}
	shower   = burst{shape: Chip, count: 90, colors: models.Rainbow[:], above: 13, spread: 4, out: span{-8, 26}, up: span{-6, 0}, radius: span{0.2, 0.18}, life: span{1.8, 2.6}, gravity: 11, drag: 2, twirl: 9}
)

// signalEffects has none for a line or a sound, and a puff has its own.
var signalEffects = [quest.SignalKinds][]*burst{
	quest.StepBegan:        {&beckon},
	quest.StepProgressed:   {&halo, &stars},
	quest.StepDone:         {&halo, &stars, &flakes},
	quest.StepFailed:       {&gloom},
	quest.OrderBroken:      {&gloom},
	quest.JobDone:          {&beckon, &swirl},
	quest.CelebrationBegan: {&confetti, &beckon},
	quest.PrizeWon:         {&swirl},
	quest.Dug:              {&soil, &thud},
	quest.Tunnelled:        {&soil, &cloud},
	quest.ToyFound:         {&halo, &stars, &flakes},
	quest.GateEntered:      {&halo, &swirl},
	quest.Appeared:         {&cloud, &twinkles},
	quest.Vanished:         {&cloud},
	quest.GroupMoved:       {&thud},
	quest.Lit:              {&twinkles},
	quest.Launched:         {&cloud, &updraft},
}

var puffEffects = [level.Puffs][]*burst{
	level.PuffConfetti: {&confetti},
	level.PuffSparkles: {&stars, &twinkles},
	level.PuffSmoke:    {&billow},
	level.PuffSplash:   {&spray, &ripple},
	level.PuffEarth:    {&dirt, &thud},
	level.PuffHearts:   {&hearts},
	level.PuffFire:     {&blaze},
}

// EmitSignal shows what a level's script did.
func (s *System) EmitSignal(signal quest.Signal, from Source) {
	bursts := signalEffects[signal.Kind]
	if signal.Kind == quest.Puffed {
		bursts = puffEffects[signal.Index]
	}
	s.emitAll(1, from, bursts...)
}

// EmitFirework bursts one, in the source's colour.
func (s *System) EmitFirework(from Source) { s.emit(&firework, firework.count, from) }

// EmitShower lets dt seconds' worth of confetti fall round a source.
func (s *System) EmitShower(from Source, dt float64) { s.emitSteadily(&shower, from, dt) }
