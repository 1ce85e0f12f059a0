package actors

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// What a puppy's berth costs. He takes the cheapest that he finds.
const (
	onHisDog     = 14   // for lying wholly over each of these in the picture
	onAnother    = 6    // a puppy, a creature or a thing
	offPicture   = 9    // for being wholly outside it
	straying     = 0.01 // for the square of the distance from his place in the simulation
	shirking     = 0.15 // the same, while the pack bears or pushes a load
	outOfSight   = 1    // for being behind scenery
	inABush      = 2.5  // for standing deep in one
	changingSide = 1.2  // for running across his dog to get there
	dashingOver  = 0.2  // for any move that is more than a step
)

// berthSearch finds where one puppy is best drawn. The last of the cast's outlines is his dog's.
type berthSearch struct {
	cast    *Cast
	view    *sight
	number  int        // of his own outline
	place   motion.Vec // in the simulation
	soaring float64    // how far above that he is drawn
	tether  float64    // straying or shirking
	aloft   bool
	shape   dogShape

	best  motion.Vec
	least float64 // its cost
	side  float64 // of his dog on which he is now, by its sign
}

// from returns the best of a berth, the steps round it, and two rings round his place.
func (b *berthSearch) from(berth motion.Vec) motion.Vec {
	const ways, step, slight = 8, 0.3, 0.004 // the last keeps him from shuffling for nothing
	outlines := b.cast.outlines
	b.best, b.least, b.side = b.place, math.Inf(1), outlines[b.number].x-outlines[len(outlines)-1].x
	b.try(berth, -slight)
	b.try(b.place, dashingOver)
	for i := range ways {
		way := motion.Heading(motion.FullTurn * float64(i) / ways)
		b.try(berth.AddScaled(way, step), 0)
		b.try(berth.AddScaled(way, 8*step), dashingOver)
		b.try(b.place.AddScaled(way, 0.35*farthestBerth), dashingOver)
		b.try(b.place.AddScaled(way, 0.75*farthestBerth), dashingOver)
	}
	outlines[b.number] = b.view.dogOutline(b.best.Raised(b.soaring), b.shape, onAnother)
	return b.best
}

func (b *berthSearch) try(at motion.Vec, cost float64) {
	const behindHim = 0.6 // of the cost of hiding him
	off, outlines := at.Distance(b.place), b.cast.outlines
	own, dog := b.view.dogOutline(at.Raised(b.soaring), b.shape, 0), &outlines[len(outlines)-1]
	cost += b.tether*off*off + offPicture*b.view.cut(&own)
	if (own.x-dog.x)*b.side < 0 && math.Abs(b.side) > dog.wide/2 {
		cost += changingSide
	}
	for i := 0; i < len(outlines) && cost < b.least; i++ {
		if other := &outlines[i]; i != b.number {
			weight := other.weight
			if other == dog && own.depth > dog.depth {
				weight *= behindHim
			}
			cost += weight * own.overlap(other)
		}
	}
	if cost >= b.least || off > farthestBerth { // spared the terrain, which is slower to ask
		return
	}
	if b.cast.world.Terrain.Blocked(b.view.eye, at.Raised(b.shape.tall)) {
		cost += outOfSight
	}
	rise, firm := b.footing(at)
	if cost += inABush * b.cast.thicket.depthAt(at.Raised(rise)); cost < b.least && (firm || off == 0) {
		b.best, b.least = at, cost
	}
}

// footing returns how much higher the ground is at a point than at his place, and false if he could not be there:
// in a wall, beyond one, or over an edge.
func (b *berthSearch) footing(at motion.Vec) (rise float64, firm bool) {
	const step = rules.DogStep
	terrain := b.cast.world.Terrain
	below := terrain.Ground(at.Raised(step))
	if !b.aloft {
		rise = below.Height - b.cast.groundUnder(b.place).Y
		if math.Abs(rise) > step || below.Surface.Kind == collide.Hazard {
			return 0, false
		}
	}
	return rise, terrain.Fits(at.Raised(rise), collide.Body{Radius: 0.9, Height: 1.8, Step: step / 2}) &&
		!terrain.Blocked(b.place.Raised(step), at.Raised(rise+step))
}
