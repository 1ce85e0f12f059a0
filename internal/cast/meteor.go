package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/figure"
	"rudi-foodi/internal/motion"
	"rudi-foodi/internal/particles"
	"rudi-foodi/scene"
)

const meteorPitch, meteorYaw = 0.8, 1.1 // radians per second

func (c *Cast) falling() bool { return c.world.Mode == scene.ModeMeteor && !c.blasted() }

// leaveSkyTrails gives the meteor its fire and the thrown star its dust.
func (c *Cast) leaveSkyTrails(dt float64) {
	switch w := c.world; {
	case c.falling():
		from := particles.Source{At: motion.Vec{Y: w.Meteor.Height}, Scale: scene.MeteorRadius, Color: colorOf(c.settings.MeteorColour)}
		c.effects.Leave(particles.Fire, from, dt)
		c.effects.Leave(particles.Embers, from, dt)
	case w.Mode == scene.ModeBoss && w.Star.Present:
		c.effects.Leave(particles.Stardust, particles.Source{At: w.Star.At, Scale: 1.3}, dt)
	}
}

func (c *Cast) composeMeteor(p *Picture, alpha float64) {
	if !c.falling() {
		return
	}
	w, color := c.world, colorOf(c.settings.MeteorColour)
	at := c.meteor.between(motion.Vec{Y: w.Meteor.Height}, alpha)
	p.addFigure(meteor, color, 0, figure.At(at).Pitch(meteorPitch*w.ModeTime).Yaw(meteorYaw*w.ModeTime).Grow(scene.MeteorRadius))
	p.Sprites = append(p.Sprites, particles.Sprite{
		Shape: particles.Haze, At: at, Radius: 1.9 * scene.MeteorRadius, Color: color, Opacity: 1, Glow: 0.6,
	}.Pack())
}

// LargestPiece is the size that a Piece's sides are shares of.
const LargestPiece = 512

// Piece is a box of debris as the shader reads it.
type Piece struct {
	At     [3]float32
	Angles [4]int16  // in half turns
	Size   [4]uint16 // as shares of LargestPiece
	Color  [4]uint8
}

const (
	crumbleSeconds = 2.5  // of a blast, in which a large piece shrinks from the size of what it was
	crumbledShare  = 0.45 // of that size, which it keeps
	brickSize      = 6    // the sum of the sides of the largest piece that may come between the eye and the dog
	sunkDepth      = -4   // below this a piece is under the floor, while there is one
)

func (c *Cast) composeDebris(p *Picture, alpha float64) {
	w, field := c.world, &c.world.Debris
	back := (alpha - 1) * field.LastStep
	t := motion.Progress(w.Meteor.BlastTime, crumbleSeconds, 0)
	whole := motion.Lerp(crumbledShare, 1, t*t)
	for i, at := range field.Position {
		was := field.Was[i]
		at = at.Add(field.Velocity[i].Scale(back))
		if at.Y < sunkDepth && !c.blasted() || !p.sees(at, was.X+was.Y+was.Z) {
			continue
		}
		size, angle := field.Size[i], field.Angle[i].Add(field.Spin[i].Scale(back))
		kept := 1.0
		side := func(was, size float64) uint16 {
			return uint16(min(kept*max(was*whole, min(was, size))/LargestPiece, 1) * math.MaxUint16)
		}
		if was.X+was.Y+was.Z > brickSize {
			kept = p.clearOfDog(at, was.Len()*whole/2)
		}
		p.Debris = append(p.Debris, Piece{
			At: figure.Floats(at), Angles: [4]int16{halfTurns(angle.X), halfTurns(angle.Y), halfTurns(angle.Z)},
			Size:  [4]uint16{side(was.X, size.X), side(was.Y, size.Y), side(was.Z, size.Z)},
			Color: figure.Bytes(field.Color[i], 0),
		})
	}
	p.Blaze = mgl32.Vec3{}
	if c.blasted() {
		r, g, b := colorOf(c.settings.MeteorColour).RGB()
		p.Blaze = mgl32.Vec3{float32(r), float32(g), float32(b)}.Mul(float32(0.4+t) / math.MaxUint8)
	}
}

// halfTurns packs an angle. Whole turns overflow away.
func halfTurns(angle float64) int16 { return int16(int64(angle * (1 << 15 / math.Pi))) }
