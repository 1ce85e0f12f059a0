package particles

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Capacity is how many particles live at once. Beyond it, new ones are not made.
const Capacity = 3000

// stream keeps the particles' random numbers apart from the simulation's.
const stream = 0x70617274

// System holds the living particles.
type System struct {
	ReduceFlashes bool // for those who asked for fewer flashes: no white-outs and no bright pops
	Close         bool // whether the camera is Adventure's, which has recipes and weather of its own
	random        motion.Random
	particles     []particle
	time          float64
	bearing       float64 // of the last particle; turning it on each time spreads a trail evenly
	flash         flash
}

type particle struct {
	burst        *burst
	at, velocity motion.Vec
	hub          motion.Vec // of a fan, whose particles have their places and velocities in the picture's axes
	carried      motion.Vec // the part of its motion that it has from its source
	color        level.Color
	age, life    float64
	size         float64 // times the burst's radii
	scale        float64 // of its source
	angle, twirl float64
}

// burst is a recipe for a handful of particles. Lengths are for a source of scale 1.
type burst struct {
	shape   Shape
	count   int
	colors  []level.Color // none: the source's colour
	above   float64       // how far over the source they start
	spread  float64       // how far out from it
	out, up span          // speeds, per second
	radius  span          // at birth and at death
	life    span          // seconds
	gravity float64       // per second²
	drag    float64       // per second
	twirl   float64       // the fastest spin, radians per second
	streak  float64       // seconds of travel over which each is drawn out
	inherit float64       // the share of the source's velocity that they keep
	sheer   float64       // how see-through they are at birth, from 0 to 1
	glow    float64
	fan     float64 // if not 0, they spread over an arc of so many radians that faces the eye, about straight up
	flat    bool
	points  bool // each is turned the way that it goes
	low     bool // they may pass before his legs
	cools   bool // it fades through the source's colour to smoke
	bright  bool // left out with ReduceFlashes
}

type span struct{ from, to float64 }

func (s span) at(share float64) float64 { return motion.Lerp(s.from, s.to, share) }

// Source is what particles come from.
type Source struct {
	At       motion.Vec
	Velocity motion.Vec
	Scale    float64
	Color    level.Color
}

// New returns an empty system.
func New(seed uint64) *System {
	return &System{random: motion.NewRandom(seed, stream), particles: make([]particle, 0, Capacity)}
}

// emitAll gives off a share of each of some bursts, but at least one particle.
func (s *System) emitAll(share float64, from Source, bursts ...*burst) {
	for _, b := range bursts {
		if b = s.recipe(b); b != nil {
			s.emit(b, max(1, int(float64(b.count)*share)), from)
		}
	}
}

// Clear removes every particle.
func (s *System) Clear() { s.particles = s.particles[:0] }

func (s *System) pick(from span) float64 { return s.random.Between(from.from, from.to) }

func (s *System) emit(b *burst, count int, from Source) {
	const goldenAngle, shake = 2.4, 0.6 // radians
	if count == 0 || b.bright && s.ReduceFlashes {
		return
	}
	s.bearing += goldenAngle
	count = min(count, Capacity-len(s.particles))
	for i := range count {
		// Evenly round, with a shake, so that even a few look like a burst.
		way := motion.Heading(s.bearing + shake*s.random.Between(0, 1) + motion.FullTurn*float64(i)/float64(count))
		p := particle{
			burst: b, color: from.Color, life: s.pick(b.life), size: from.Scale, scale: from.Scale,
			at:       from.At.Add(way.Scale(b.spread).Raised(b.above).Scale(from.Scale)),
			velocity: way.Scale(s.pick(b.out)).Raised(s.pick(b.up)).Scale(from.Scale),
			carried:  from.Velocity.Scale(b.inherit),
		}
		if b.fan > 0 {
			sin, cos := math.Sincos(b.fan * ((float64(i)+0.5)/float64(count) - 0.5))
			way = motion.Vec{X: sin, Y: cos}.Scale(from.Scale)
			p.hub, p.at, p.velocity = from.At.Raised(b.above*from.Scale), way.Scale(b.spread), way.Scale(s.pick(b.out))
		}
		if len(b.colors) > 0 {
			p.color = b.colors[s.random.Below(len(b.colors))]
		}
		if b.twirl > 0 {
			p.angle, p.twirl = s.random.Between(0, motion.FullTurn), s.random.Between(-b.twirl, b.twirl)
			p.size *= s.random.Between(0.7, 1.25)
		}
		if b.shape == Cloud { // its shade stays underneath
			p.angle = 0.3 * math.Sin(p.angle)
		}
		s.particles = append(s.particles, p)
	}
}

// Animate moves everything on by dt seconds.
func (s *System) Animate(dt float64) {
	s.time += dt
	s.flash.animate(dt)
	living := s.particles[:0]
	for _, p := range s.particles {
		p.age += dt
		if p.age >= p.life {
			continue
		}
		p.velocity = p.velocity.Raised(-p.burst.gravity * p.scale * dt).Scale(1 / (1 + p.burst.drag*dt))
		if p.burst.fan > 0 {
			p.at, p.hub = p.at.AddScaled(p.velocity, dt), p.hub.AddScaled(p.carried, dt)
		} else {
			p.at = p.at.Add(p.velocity.Add(p.carried).Scale(dt))
		}
		p.angle += p.twirl * dt
		living = append(living, p)
	}
	s.particles = living
}

// Append adds the particles to a list of sprites, as seen through a lens.
func (s *System) Append(sprites []Packed, lens Lens) []Packed {
	right, up := lens.Axes()
	for i := range s.particles {
		p := &s.particles[i]
		sprite, across, upward := p.sprite(), p.velocity.Dot(right), p.velocity.Dot(up)
		if p.burst.fan > 0 {
			sprite.At, across, upward = p.hub.AddScaled(right, p.at.X).AddScaled(up, p.at.Y), p.velocity.X, p.velocity.Y
		}
		if p.burst.points {
			sprite.Angle = math.Atan2(-across, upward)
		}
		if p.burst.low {
			sprites = lens.head().Append(sprites, sprite)
		} else {
			sprites = lens.Append(sprites, sprite)
		}
	}
	return sprites
}

// Append adds a sprite to a list, faded or shrunk so that it hides neither the dog nor the view.
func (l Lens) Append(sprites []Packed, s Sprite) []Packed {
	const faintest, largestChip = 0.01, 0.009 // an opacity; radians
	if s.Shape == Chip {                      // close to the eye, confetti would be sheets
		s.Radius = min(s.Radius, largestChip*s.At.Distance(l.Eye))
	}
	if kept := l.Clearance(s); s.Shape.shrinks() {
		s.Radius *= kept
		if s.Shape.Solid() && kept <= veil { // or a speck would be left on him
			return sprites
		}
	} else {
		s.Opacity *= kept
	}
	if s.Opacity < faintest || s.Radius == 0 {
		return sprites
	}
	return append(sprites, s.Pack())
}

const smoke level.Color = 0x3a2a30

func (p *particle) sprite() Sprite {
	b, spent := p.burst, p.age/p.life
	s := Sprite{
		Shape: b.shape, At: p.at, Angle: p.angle, Flat: b.flat, Color: p.color, Glow: b.glow,
		Radius:  p.size * b.radius.at(1-(1-spent)*(1-spent)),
		Stretch: p.velocity.Scale(b.streak),
		Opacity: (1 - b.sheer) * motion.Progress(spent, 1, 0.55),
	}
	if b.shape == Chip { // a flake shows its edge as it tumbles, and keeps its colour as it dwindles
		s.Radius, s.Opacity = s.Radius*s.Opacity*(0.7+0.3*math.Sin(2*p.angle)), 1
	}
	if b.shape.shrinks() {
		s.Radius, s.Opacity = s.Radius*math.Sqrt(motion.Progress(spent, 1, 0.35)), 1-b.sheer
	}
	if b.cools {
		const whiteHot level.Color = 0xffe9a0
		cooled := motion.Progress(spent, 0.5, 0.9)
		s.Color = Mix(Mix(whiteHot, p.color, motion.Progress(spent, 0, 0.45)), smoke, cooled)
		s.Glow *= 1 - cooled
		s.Opacity *= motion.Progress(p.age, 0, 0.1)
	}
	return s
}

// Mix returns the colour that lies a share of the way from a to b.
func Mix(a, b level.Color, share float64) level.Color {
	var mixed level.Color
	for shift := 0; shift < 24; shift += 8 {
		mixed |= level.Color(motion.Lerp(float64(a>>shift&0xff), float64(b>>shift&0xff), share)+0.5) << shift
	}
	return mixed
}
