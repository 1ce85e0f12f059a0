package particles

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/scene"
)

var (
	white   = []level.Color{0xffffff}
	biscuit = []level.Color{models.Gold, 0xffdf8a, 0xd99a33}
	starry  = []level.Color{models.StarColor, 0xffffff}
	timber  = []level.Color{0xc98f4e, 0xe3b678, 0x8f5f33}
	watery  = []level.Color{0xffffff, 0xcdefff}
	earthy  = []level.Color{0x7a4e2a, 0x5c3a20, 0xa06c3c}
	speedy  = []level.Color{0x1e9bff, 0x9fdcff, 0xffffff}
)

// The recipes. Those with no colours take their source's.
var (
	crumbs   = burst{shape: Chip, count: 14, colors: biscuit, above: 0.6, spread: 0.9, out: span{6, 13}, up: span{7, 17}, radius: span{0.2, 0.12}, life: span{0.5, 0.8}, gravity: 36, drag: 1, twirl: 12, inherit: 0.8}
	twinkles = burst{shape: Sparkle, count: 5, colors: starry, above: 1, spread: 1.1, out: span{9, 15}, up: span{6, 17}, radius: span{0.55, 0.2}, life: span{0.4, 0.6}, drag: 4, twirl: 3, inherit: 0.9}
	pop      = burst{shape: Ring, count: 1, above: 1.2, radius: span{0.6, 1.2}, life: span{0.1, 0.1}, inherit: 0.9, bright: true}
	rays     = burst{shape: Streak, count: 10, spread: 1.8, out: span{14, 26}, up: span{-8, 22}, radius: span{0.09, 0.03}, life: span{0.18, 0.3}, drag: 4, streak: 0.06, inherit: 0.9, glow: 0.15}
	glitter  = burst{shape: Sparkle, count: 10, spread: 1.8, out: span{6, 13}, up: span{2, 14}, radius: span{0.6, 0.15}, life: span{0.6, 1}, drag: 3, twirl: 3, inherit: 0.9, glow: 0.15}
	ripple   = burst{shape: Wave, count: 1, above: 0.15, radius: span{1.2, 4}, life: span{0.3, 0.3}, sheer: 0.15, flat: true}
	query    = burst{shape: Ring, count: 1, colors: white, above: 0.15, radius: span{6, 2.2}, life: span{0.6, 0.6}, inherit: 1, flat: true}
	cloud    = burst{shape: Puff, count: 7, colors: white, above: 0.9, spread: 1.2, out: span{6, 10}, up: span{-2, 8}, radius: span{0.4, 0.42}, life: span{0.25, 0.4}, drag: 5, twirl: 2, inherit: 0.6}
	scuff    = burst{shape: Dust, count: 5, above: 0.45, spread: 0.9, out: span{3, 5}, up: span{0.5, 2}, radius: span{0.2, 0.36}, life: span{0.2, 0.32}, drag: 4, twirl: 2, sheer: 0.3}
	thud     = burst{shape: Dust, count: 8, above: 0.3, spread: 1.1, out: span{4, 7}, up: span{0.5, 2}, radius: span{0.25, 0.42}, life: span{0.2, 0.32}, drag: 6, twirl: 2, sheer: 0.25, inherit: 0.4}
	dizzy    = burst{shape: Sparkle, count: 6, colors: starry, above: 2.8, spread: 0.8, out: span{4, 6}, up: span{3, 7}, radius: span{0.7, 0.3}, life: span{0.5, 0.7}, gravity: 14, drag: 2, twirl: 6}
	updraft  = burst{shape: Streak, count: 10, colors: white, spread: 2.2, out: span{0, 2}, up: span{18, 34}, radius: span{0.16, 0.06}, life: span{0.3, 0.5}, drag: 2, streak: 0.06}
	splash   = burst{shape: Blot, count: 26, spread: 0.9, out: span{3, 11}, up: span{9, 24}, radius: span{0.45, 0.2}, life: span{0.6, 0.95}, gravity: 42, twirl: 1}
	splinter = burst{shape: Streak, count: 18, colors: timber, spread: 1, out: span{8, 24}, up: span{8, 24}, radius: span{0.2, 0.15}, life: span{0.6, 1}, gravity: 40, streak: 0.045}
	shed     = burst{shape: Streak, count: 22, colors: speedy, above: 1.6, spread: 1, out: span{9, 18}, up: span{2, 14}, radius: span{0.22, 0.1}, life: span{0.4, 0.7}, gravity: 30, streak: 0.04}
	confetti = burst{shape: Chip, count: 130, colors: models.Rainbow[:], above: 2, spread: 2.5, out: span{10, 38}, up: span{12, 42}, radius: span{0.2, 0.18}, life: span{1.6, 2.8}, gravity: 14, drag: 2.6, twirl: 9, inherit: 0.7}
	swirl    = burst{shape: Sparkle, count: 14, colors: models.Rainbow[:], above: 1.6, spread: 2, out: span{3, 5}, up: span{-1, 6}, radius: span{0.8, 0.2}, life: span{0.7, 1.1}, drag: 1, twirl: 5, inherit: 1}
	chord    = burst{shape: Note, count: 7, colors: models.Rainbow[:], above: 3, spread: 1.2, out: span{3, 5}, up: span{3, 6}, radius: span{0.55, 0.75}, life: span{0.9, 1.3}, drag: 1.5, inherit: 1}

	barkRing = burst{shape: Wave, count: 1, colors: white, above: 1, radius: span{2, moves.BarkReach}, life: span{0.26, 0.26}, sheer: 0.3, glow: 0.5, flat: true}
	shout    = burst{shape: Streak, count: 7, colors: starry, above: 3.4, spread: 1.3, out: span{10, 12}, up: span{6, 12}, radius: span{0.2, 0.08}, life: span{0.22, 0.26}, drag: 6, streak: 0.07, inherit: 1}
	grit     = burst{shape: Chip, count: 9, above: 0.3, spread: 1, out: span{2, 6}, up: span{5, 10}, radius: span{0.22, 0.16}, life: span{0.35, 0.55}, gravity: 36, twirl: 12, inherit: 0.7}
	whump    = burst{shape: Dust, count: 6, colors: white, above: 2.6, spread: 2.6, out: span{3, 5}, up: span{-5, -3}, radius: span{0.25, 0.45}, life: span{0.3, 0.4}, drag: 4, twirl: 2, sheer: 0.4, inherit: 0.6}
	sweat    = burst{shape: Streak, count: 6, colors: speedy[1:], above: 3.9, spread: 0.9, out: span{4, 6}, up: span{5, 8}, radius: span{0.2, 0.14}, life: span{0.4, 0.5}, gravity: 30, streak: 0.04}
	inhale   = burst{shape: Wave, count: 1, colors: white, above: 0.15, radius: span{6, 1.5}, life: span{0.5, 0.5}, sheer: 0.4, inherit: 1, flat: true}
	plop     = burst{shape: Blot, count: 16, colors: watery, above: 0.7, spread: 1.2, out: span{3, 7}, up: span{8, 15}, radius: span{0.32, 0.15}, life: span{0.45, 0.7}, gravity: 42, twirl: 1}

	fireball   = burst{shape: Flame, count: 26, above: 0.6, spread: 0.4, out: span{0, 1.7}, up: span{-0.3, 2.6}, radius: span{0.42, 0.7}, life: span{2.6, 4.2}, gravity: -0.7, drag: 1.5, twirl: 1, glow: 0.15, cools: true}
	dustWall   = burst{shape: Puff, count: 36, colors: []level.Color{0xffd9ae, 0xf2b488}, above: 0.2, spread: 0.9, out: span{1.9, 2.1}, up: span{0.2, 0.35}, radius: span{0.1, 0.26}, life: span{1.4, 2}, drag: 0.8, twirl: 1, sheer: 0.1}
	shockwave  = burst{shape: Ring, count: 1, colors: []level.Color{0xfff1cf}, above: 0.45, radius: span{0.9, 5}, life: span{2.2, 2.2}, glow: 0.4, flat: true}
	groundWave = burst{shape: Ring, count: 1, colors: starry[:1], above: 0.02, radius: span{0.5, 4}, life: span{1.5, 1.5}, glow: 0.2, flat: true}
	cinders    = burst{shape: Streak, count: 70, colors: []level.Color{0xffd75e, 0xfff1cf}, out: span{0.5, 5}, up: span{1, 5}, radius: span{0.022, 0.008}, life: span{1, 2.4}, gravity: 1, drag: 0.7, streak: 0.06, glow: 0.5}
)

// eventEffect is how an event is shown.
type eventEffect struct {
	bursts []*burst
	flash  float64
}

var eventEffects = [scene.EventKinds]eventEffect{
	scene.RunBegan:       {bursts: []*burst{&scuff}},
	scene.LevelBegan:     {bursts: []*burst{&ripple, &twinkles}},
	scene.LevelCleared:   {bursts: []*burst{&confetti, &ripple}},
	scene.Ate:            {bursts: []*burst{&pop, &crumbs, &twinkles}},
	scene.PoweredUp:      {bursts: []*burst{&pop, &rays, &glitter}},
	scene.SizeWoreOff:    {bursts: []*burst{&cloud}},
	scene.Cloned:         {bursts: []*burst{&cloud, &twinkles}},
	scene.CloneFlew:      {bursts: []*burst{&thud, &updraft, &twinkles}},
	scene.Jumped:         {bursts: []*burst{&scuff}},
	scene.Landed:         {bursts: []*burst{&thud}},
	scene.Bumped:         {bursts: []*burst{&dizzy, &scuff}},
	scene.Sprang:         {bursts: []*burst{&ripple, &updraft}},
	scene.Rescued:        {bursts: []*burst{&ripple, &splash}},
	scene.Burst:          {bursts: []*burst{&cloud, &splinter}},
	scene.ZoomBegan:      {bursts: []*burst{&thud, &grit}},
	scene.ZoomEnded:      {bursts: []*burst{&scuff}},
	scene.ShakeAsked:     {bursts: []*burst{&query}},
	scene.ShookOff:       {bursts: []*burst{&shed}},
	scene.HomeAsked:      {bursts: []*burst{&query}},
	scene.SentHome:       {bursts: []*burst{&cloud}},
	scene.SpinBegan:      {bursts: []*burst{&swirl}},
	scene.DanceBegan:     {bursts: []*burst{&chord}},
	scene.StarTaken:      {bursts: []*burst{&pop, &rays, &glitter}},
	scene.Struck:         {bursts: []*burst{&shockwave, &fireball, &dustWall, &cinders}, flash: 1},
	scene.TookOff:        {bursts: []*burst{&ripple, &thud, &updraft, &swirl}},
	scene.Caught:         {bursts: []*burst{&cloud, &dizzy}},
	scene.StarThrown:     {bursts: []*burst{&twinkles, &ripple}},
	scene.CatcherBlasted: {bursts: []*burst{&groundWave, &fireball, &dustWall, &cinders}, flash: 0.6},
	scene.RunEnded:       {bursts: []*burst{&confetti}},
	scene.Joined:         {bursts: []*burst{&cloud, &twinkles}},
	scene.Knocked:        {bursts: []*burst{&scuff}},
	scene.Bounced:        {bursts: []*burst{&scuff}},
	scene.PickedUp:       {bursts: []*burst{&twinkles}},
	scene.Dropped:        {bursts: []*burst{&scuff}},
	scene.Returned:       {bursts: []*burst{&cloud, &twinkles}},
	scene.Skidded:        {bursts: []*burst{&scuff, &grit}},
	scene.Braked:         {bursts: []*burst{&scuff, &grit}},
	scene.Glided:         {bursts: []*burst{&whump}},
	scene.Scrambled:      {bursts: []*burst{&scuff, &grit}},
	scene.Teetered:       {bursts: []*burst{&sweat, &grit}},
	scene.Barked:         {bursts: []*burst{&shout}},
	scene.Sniffed:        {bursts: []*burst{&inhale}},
	scene.Left:           {bursts: []*burst{&cloud}},
}

// EmitEvent shows an event. For an explosion, the source's scale is the radius of what blew up.
func (s *System) EmitEvent(kind scene.EventKind, from Source) {
	// When a thousand clones arrive in one tick, each gets less, so that all get something for longer.
	spare := motion.Progress(float64(len(s.particles)), Capacity, Capacity/10)
	bursts := eventEffects[kind].bursts
	if s.Close && closeEvents[kind] != nil {
		bursts = closeEvents[kind]
	}
	s.emitAll(spare*spare, from, bursts...)
	s.flash.start(eventEffects[kind].flash)
}

// EmitBarkRing shows how far a bark reaches, which is the same for a dog of any size.
func (s *System) EmitBarkRing(at motion.Vec) {
	s.emit(&barkRing, 1, Source{At: at, Scale: 1})
}

// EmitSplash shows a dog going into water, or out of it.
func (s *System) EmitSplash(from Source) { s.emitAll(1, from, &plop) }
