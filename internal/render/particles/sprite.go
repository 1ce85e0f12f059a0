// Package particles turns the simulation's events into sprites: crumbs, dust, confetti, fire and weather. It is seeded
// and runs only on the time that it is given, so the same play gives the same picture.
package particles

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Shape is a picture that the sprite shader knows how to draw.
type Shape uint8

// The shapes, numbered as in the shader.
const (
	Haze    Shape = iota // a soft spot
	Puff                 // a lumpy, shaded cloud
	Sparkle              // a star with four points
	Ring
	Chip   // a flake with straight edges
	Streak // pointed at both ends
	Blot   // a disc with a soft edge
	Note   // of music
	Beam   // bright at its foot and gone at its head
	Flame  // a ragged spot with a hot middle
	Heart
	Paw  // a print
	Dust // a cloud with no edge
	Wave // a thin ring

	// The rest are solid, and shaders/cutout.frag draws them.

	Cloud // of dust, with a shaded underside
	Star  // with five points
	Leaf  // or a petal, or a blade of grass
	Drop  // whose round end leads
	Flake // of snow
	Bubble
	Butterfly
	Pad // a paw that stands upright
	Bird
)

// Solid reports whether a shape hides what is behind it, and has a hard edge.
func (s Shape) Solid() bool { return s >= Cloud && s <= Bird }

// shrinks reports whether a shape goes by shrinking, since a see-through one would be a grey smudge.
func (s Shape) shrinks() bool {
	return s == Dust || s == Puff || s == Sparkle || s == Heart || s == Note || s.Solid()
}

// Sprite is one flat picture in the world.
type Sprite struct {
	Shape   Shape
	At      motion.Vec
	Radius  float64
	Angle   float64
	Fold    float64    // the share of its width that it loses, as a wing does when it beats
	Stretch motion.Vec // if not zero, from its middle to one end
	Flat    bool       // it lies level instead of facing the eye
	Color   level.Color
	Opacity float64
	Glow    float64 // from 0, covering what is behind it, to 1, only adding light
}

// Packed is a Sprite as the shader reads it.
type Packed struct {
	At      [3]float32
	Radius  float32
	Stretch [3]float32
	Angle   float32
	Color   [4]uint8 // sRGB, then opacity
	Style   [4]uint8 // the shape, whether it is flat, its glow, its fold
}

// Pack returns the sprite as the shader reads it.
func (s Sprite) Pack() Packed {
	style := models.Bytes(0, s.Glow)
	style[0], style[2], style[3] = uint8(s.Shape), style[3], uint8(255*s.Fold)
	if s.Flat {
		style[1] = 1
	}
	return Packed{
		models.Floats(s.At), float32(s.Radius), models.Floats(s.Stretch), float32(s.Angle),
		models.Bytes(s.Color, s.Opacity), style,
	}
}

// Lens is where a view is seen from, and whom nothing may hide.
type Lens struct {
	Eye     motion.Vec
	Forward motion.Vec // a unit vector
	Dog     motion.Vec // his middle
	DogSize float64    // the radius of a ball round him; 0 if there is no dog to keep clear
}

// Axes returns the directions of the picture's right and top.
func (l Lens) Axes() (right, up motion.Vec) {
	return motion.Vec{X: -l.Forward.Z, Z: l.Forward.X}.Unit(), motion.Up.Sub(l.Forward.Scale(l.Forward.Y)).Unit()
}

// head returns the lens that keeps only his head clear.
func (l Lens) head() Lens {
	l.Dog, l.DogSize = l.Dog.Raised(0.4*l.DogSize), 0.62*l.DogSize
	return l
}

// veil is the most opacity that a sprite keeps in front of the dog.
const veil = 0.12

// Clearance returns how much of its opacity a sprite keeps: little if it would hide the dog, none if it would fill
// the lens.
func (l Lens) Clearance(s Sprite) float64 {
	const nearest, farEnough = 2.5, 5 // distances from the eye, in the sprite's radii
	toSprite, toDog := s.At.Sub(l.Eye), l.Dog.Sub(l.Eye)
	if s.Flat {
		return 1
	}
	size := s.Radius + s.Stretch.Len()/2
	kept := motion.Progress(toSprite.Len(), nearest*size+2, farEnough*size+3.5)
	depth, dogDepth := toSprite.Dot(toDog.Unit()), toDog.Len()
	if l.DogSize == 0 || depth <= 0 || depth > dogDepth {
		return kept
	}
	// Compare them as the eye does, by carrying the sprite back to the dog's distance.
	magnified := dogDepth / depth
	gap := toSprite.Scale(magnified).Distance(toDog) - s.Radius*magnified/2
	return kept * motion.Lerp(veil, 1, motion.Progress(gap, l.DogSize*0.75, l.DogSize*1.2))
}
