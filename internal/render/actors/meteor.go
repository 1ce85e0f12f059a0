package actors

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const meteorPitch, meteorYaw = 0.8, 1.1 // radians per second

func (c *Cast) falling() bool { return c.world.Mode == scene.ModeMeteor && !c.blasted() }

// emitSkyTrails gives the meteor its fire and the thrown star its dust.
func (c *Cast) emitSkyTrails(dt float64) {
	switch w := c.world; {
	case c.falling():
		from := particles.Source{At: motion.Vec{Y: w.Meteor.Height}, Scale: scene.MeteorRadius, Color: colorOf(c.settings.MeteorColour)}
		c.effects.EmitTrail(particles.Fire, from, dt)
		c.effects.EmitTrail(particles.Embers, from, dt)
	case w.Mode == scene.ModeBoss && w.Star.Present:
		c.effects.EmitTrail(particles.Stardust, particles.Source{At: w.Star.At, Scale: 1.3}, dt)
	}
}

func (c *Cast) composeMeteor(p *Picture, alpha float64) {
	if !c.falling() {
		return
	}
	w, color := c.world, colorOf(c.settings.MeteorColour)
	at := c.meteor.between(motion.Vec{Y: w.Meteor.Height}, alpha)
	p.addFigure(meteor, color, 0, models.At(at).Pitch(meteorPitch*w.ModeTime).Yaw(meteorYaw*w.ModeTime).Grow(scene.MeteorRadius))
	p.Sprites = append(p.Sprites, particles.Sprite{
		Shape: particles.Haze, At: at, Radius: 1.9 * scene.MeteorRadius, Color: color, Opacity: 1, Glow: 0.6,
	}.Pack())
}

// LargestPiece is the size that a Piece's sides are shares of.
const LargestPiece = 512

// Piece is a box of debris as the shader reads it.
type Piece struct {
	At     [3]float32
	Angles uint32 // a trio, in shares of a turn
	Size   uint32 // a trio, in square roots of shares of LargestPiece
	Color  [4]uint8
}

const (
	crumbleSeconds = 2.5  // of a blast, in which a large piece shrinks from the size of what it was
	crumbledShare  = 0.45 // of that size, which it keeps
	brickSize      = 6    // the sum of the sides of the largest piece that may come between the eye and the dog
	flakeShare     = 0.02 // of the view's height: a piece that is smaller shows only one face
	sunkDepth      = -4   // below this a piece is under the floor, while there is one
)

func (c *Cast) composeDebris(p *Picture, alpha float64) {
	w, field := c.world, &c.world.Debris
	back := (alpha - 1) * field.LastStep
	t := motion.Progress(w.Meteor.BlastTime, crumbleSeconds, 0)
	whole := motion.Lerp(crumbledShare, 1, t*t)
	floored := !c.blasted()
	for i := range field.Position {
		was, at := &field.Was[i], field.Position[i].Add(field.Velocity[i].Scale(back))
		bulk := was.X + was.Y + was.Z
		if floored && at.Y < sunkDepth || !p.sees(at, bulk) {
			continue
		}
		kept := 1.0 / LargestPiece
		if p.lens.DogSize > 0 && bulk > brickSize {
			kept *= p.clearOfDog(at, was.Len()*whole/2)
		}
		size, angle := &field.Size[i], field.Angle[i].Add(field.Spin[i].Scale(back))
		// Filling the piece in place spares a copy that would wait on each of its narrow fields.
		list := &p.Debris
		if bulk*whole/3 < flakeShare*2*p.halfHeight*at.Sub(p.lens.Eye).Dot(p.lens.Forward) {
			list = &p.Flakes
		}
		*list = append(*list, Piece{})
		piece := &(*list)[len(*list)-1]
		piece.At[0], piece.At[1], piece.At[2] = float32(at.X), float32(at.Y), float32(at.Z)
		piece.Angles = trio(turns(angle.X), turns(angle.Y), turns(angle.Z))
		piece.Size = trio(side(was.X, size.X, whole, kept), side(was.Y, size.Y, whole, kept), side(was.Z, size.Z, whole, kept))
		piece.Color[0], piece.Color[1], piece.Color[2] = field.Color[i].RGB()
	}
	p.Blaze = mgl32.Vec3{}
	if c.blasted() {
		r, g, b := colorOf(c.settings.MeteorColour).RGB()
		p.Blaze = mgl32.Vec3{float32(r), float32(g), float32(b)}.Mul(float32(0.4+t) / math.MaxUint8)
	}
}

// A trio is three numbers in one, from 0 to trioTop each.
const trioBits, trioTop = 10, 1<<10 - 1

func trio(x, y, z uint32) uint32 { return x | y<<trioBits | z<<(2*trioBits) }

// side packs one that has shrunk to a share of what it was, but not below its own size.
func side(was, size, share, scale float64) uint32 {
	return uint32(min(int(math.Sqrt(max(was*share, min(was, size))*scale)*trioTop), trioTop))
}

// turns packs an angle. Whole turns overflow away.
func turns(angle float64) uint32 { return uint32(int64(angle*((trioTop+1)/motion.FullTurn))) & trioTop }
