package autoplay

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const (
	pace       = 0.7  // between two tests along a walk
	elbowRoom  = 2.2  // beyond his body, at a roomy place: more than half the way to any neighbouring place
	brinkDepth = 2.5  // ground further down than this is a fall and not a stair
	hazardGap  = 0.8  // that he keeps from a hazardous zone
	hair       = 0.01 // a difference in height that is none
)

// ground answers where a dog of some height can stand and walk.
type ground struct {
	entities.Terrain
	hazards *collide.Field // the hazardous zones, made solid so that one can ask how near they are
	body    collide.Body
	moves   bool // he has Adventure's
}

// Support is the Field's but, with Adventure's moves, does not let a belt that runs uphill pass for an updraft.
func (g ground) Support(feet motion.Vec, body collide.Body) collide.Footing {
	footing := g.Field.Support(feet, body)
	if g.moves {
		footing.Surface.Flow.Y = 0
	}
	return footing
}

// roomy reports whether there is nothing but level, harmless ground all round a place.
func (g ground) roomy(at motion.Vec) bool {
	wide := g.body
	wide.Radius += elbowRoom
	footing := g.Support(at, wide)
	kind := footing.Surface.Kind
	return footing.Height == at.Y && footing.Inset >= wide.Radius && footing.Slope == 0 && footing.Mover == 0 &&
		kind != collide.Hazard && kind != collide.Spring && g.Fits(at, wide) && g.clearOfHazards(at, wide.Radius)
}

func (g ground) clearOfHazards(at motion.Vec, gap float64) bool {
	return g.hazards.Fits(at, collide.Body{Radius: gap, Height: g.body.Step})
}

// firm reports whether the ground right under a pair of feet is near and harmless.
func (g ground) firm(at motion.Vec) bool {
	below := g.Ground(at.Raised(g.body.Step))
	return at.Y-below.Height <= brinkDepth && below.Surface.Kind != collide.Hazard
}

// standing returns a rested dog on the ground at a place.
func (g ground) standing(at motion.Vec) entities.Dog {
	dog := entities.NewDog(at)
	dog.Height, dog.Footing = g.body.Height, g.Support(at, g.body)
	dog.Moves.Active = g.moves
	if zone := g.Zone(at); zone.Kind != collide.Plain {
		dog.Footing.Surface = zone
	}
	return dog
}

// throws reports whether a surface takes a dog off his feet.
func throws(surface collide.Surface) bool {
	return surface.Kind == collide.Spring || surface.Kind == collide.Flow && surface.Flow.Y > 0
}

// walkable reports whether a dog can walk straight from one place to another, with a margin to spare on both sides.
// Without a margin he may brush along a wall. The walk may end on a spring or in an updraft, but not cross one.
func (g ground) walkable(from, to motion.Vec, margin float64) bool {
	dog := g.standing(from)
	way := to.Sub(from).Flat()
	ahead, length := way.Unit(), way.Len()
	for walked := 0.0; walked < length; {
		if length-walked > elbowRoom && g.roomy(dog.Position) && !throws(g.Zone(dog.Position)) {
			walked += elbowRoom
			dog.Position = from.Add(ahead.Scale(walked)).Flat().Raised(dog.Position.Y)
			continue
		}
		walked = min(walked+pace, length)
		if !g.step(&dog, from.Add(ahead.Scale(walked))) {
			return false
		}
		if throws(dog.Footing.Surface) || throws(g.Zone(dog.Position)) {
			return length-walked <= spacing && throws(g.standing(to).Footing.Surface)
		}
		if margin > 0 && min(walked, length-walked) > 2*margin && !g.spacious(&dog, ahead, margin) {
			return false
		}
	}
	return max(dog.Position.Y-to.Y, to.Y-dog.Position.Y) <= g.body.Step
}

// step puts a standing dog at the x and z of a point close by, and reports whether he walks there unharmed.
func (g ground) step(dog *entities.Dog, to motion.Vec) bool {
	const brush = 0.5 // how far a wall may push him off his line
	body := dog.Body()
	at, wall, ok := g.Settle(to.Flat().Raised(dog.Position.Y), body, brush)
	footing := g.Support(at, body)
	if !ok || wall.Surface.Kind == collide.Spring || at.Y-footing.Height > body.Step {
		return false
	}
	at.Y = footing.Height
	dog.Position, dog.Footing = at, footing
	return footing.Surface.Kind != collide.Hazard && (footing.Inset >= 0 || g.firm(at)) && g.clearOfHazards(at, hazardGap)
}

// spacious reports whether a dog could as well be a margin to either side of his way.
func (g ground) spacious(dog *entities.Dog, ahead motion.Vec, margin float64) bool {
	for _, side := range [...]float64{-margin, margin} {
		aside := *dog
		wanted := dog.Position.Add(motion.Vec{X: side}.Turn(ahead))
		if !g.step(&aside, wanted) || aside.Position.Sub(wanted).Flat().Len() > hair || throws(aside.Footing.Surface) {
			return false
		}
	}
	return true
}
