// Package observe works out what can be seen and heard of a dog but is no part of the rules: what the ground under him is
// made of, and whether he is shoving something. It only reads the World, so it works on a guest's copy too.
package observe

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Stuff is what ground is made of.
type Stuff uint8

// The kinds of stuff.
const (
	Stone Stuff = iota
	Wood
	Cloth
	Grass
	Sand
	Snow
	Metal
	Ice
	Water
	Stuffs // how many there are
)

// Ground is what a dog last stood on.
type Ground struct {
	Stuff Stuff
	Color level.Color
}

// GroundOf returns the ground under a dog.
func GroundOf(l *level.Level, dog *entities.Dog) Ground {
	material := materialAt(l, dog.Position.Flat().Raised(dog.Footing.Height), dog.Footing.Mover)
	const pathHeight = 0.6
	ground, floor := Ground{StuffOf(material, l.Look.Sun), material.Color}, StuffOf(&l.Look.Floor, l.Look.Sun)
	onPath := ground.Stuff == Stone && material.Pattern == level.Plain && dog.Footing.Height < pathHeight
	switch {
	case dog.Moves.Paddling || dog.Footing.Surface.Kind == collide.Water:
		ground.Stuff = Water
	case dog.Footing.Surface.Kind == collide.Ice:
		ground.Stuff = Ice
	case onPath && floor == Snow:
		ground.Stuff = Snow
	case onPath && (floor == Grass || floor == Sand):
		ground.Stuff = Sand
	}
	return ground
}

// materialAt returns the paint of the broad part whose top is nearest to a pair of feet, or else the floor's.
// A mover is not where its parts were laid out, so only their height counts.
func materialAt(l *level.Level, feet motion.Vec, mover int) *level.Material {
	const narrowest = 2 // anything less is a flower or a trim
	found, nearest := &l.Look.Floor, math.Inf(1)
	for i := range l.Parts {
		part := &l.Parts[i]
		if part.Mover != mover || min(part.Size.X, part.Size.Z) < narrowest || mover == 0 && !touches(part, feet) {
			continue
		}
		if gap := math.Abs(part.Center.Y + part.Size.Y/2 - feet.Y); gap <= nearest {
			found, nearest = &part.Material, gap
		}
	}
	return found
}

func touches(part *level.Part, feet motion.Vec) bool {
	const margin = 0.3
	to := feet.Sub(part.Center)
	if math.Abs(to.Dot(part.Axes[1])) > part.Size.Y/2+margin {
		return false
	}
	x, z := to.Dot(part.Axes[0])/(part.Size.X/2+margin), to.Dot(part.Axes[2])/(part.Size.Z/2+margin)
	if part.Shape <= level.Pyramid || part.Shape == level.Terrain {
		return max(x, -x, z, -z) <= 1
	}
	return x*x+z*z <= 1
}

// StuffOf returns what a material looks like. It goes by the pattern, and by the colour where that is not enough.
func StuffOf(m *level.Material, outdoors bool) Stuff {
	const snowy, shiny, greener = 200, 0.45, 25
	r, g, b := m.Color.RGB()
	switch m.Pattern {
	case level.Planks:
		return Wood
	case level.Weave, level.Dots:
		return Cloth
	case level.Grass:
		return Grass
	case level.Grid, level.Arrows:
		return Metal
	case level.Waves:
		return Water
	case level.Dunes, level.Speckle:
		if min(r, g) >= snowy && b >= r {
			return Snow
		}
		return Sand
	}
	switch {
	case m.Gloss >= shiny:
		return Metal
	case outdoors && int(g) > int(max(r, b))+greener && m.Gloss == 0:
		return Grass
	}
	return Stone
}
