package autoplay

import (
	"iter"
	"math"
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const (
	spacing = 3   // between the columns of a chart: a dog's width, so that nothing he can stand on falls between two
	sky     = 1e6 // higher than anything in a level
)

// What it takes to fill a chart in.
const (
	soundEffort = 10
	rayEffort   = 4
	trialEffort = 400
)

// chart is the places where a dog can stand in a level, and the links between them. It is filled in as it is asked.
// It leaves out whatever keeps moving, and counts on no speed but a plain dog's.
type chart struct {
	ground
	level   *level.Level
	half    int    // columns on each side of the middle one
	columns []span // of places
	places  []place
	links   []link

	changing []collide.Solid // as they were when it was last redrawn
	updrafts []*collide.Solid
	passages []passage
	docks    placeID // how many there are; they are the first places
	effort   int     // that has gone into it, in about the time that it takes to follow a known link

	hanging map[motion.Vec]bool // whether a goal is aloft
	swoops  map[swoop]bool      // whether one works
}

// span is a run of a slice that is worked out on first use.
type span struct {
	first, end int32
	known      bool
}

type placeID int32

const nowhere placeID = -1

// place is somewhere to stand, or to be thrown up from.
type place struct {
	at      motion.Vec
	surface collide.Surface
	crate   int
	roomy   bool
	brink   bool // close to the rim of what he stands on
	links   span
	sight   float32 // how far its links were looked for, beyond its neighbours
	passage int16   // 1 + the index of the passage whose dock it is, or 0
	exit    bool    // of that passage
}

// build is the dog whom a chart is for.
type build struct {
	height float64
	moves  bool // he has Adventure's
	bursts bool // crates give way to him
}

// newChart returns a chart of what never changes in a level or, for Classic, of that and its crates.
func newChart(l *level.Level, dog build) *chart {
	half := int(l.Reach / spacing)
	c := &chart{
		level: l, half: half, columns: make([]span, (2*half+1)*(2*half+1)),
		hanging: map[motion.Vec]bool{}, swoops: map[swoop]bool{},
		ground: ground{
			Terrain: entities.Terrain{Reach: l.Reach, Gravity: l.Gravity, Corrections: rules.Rules{}.Table().Corrections},
			body:    entities.DogBody(dog.height), moves: dog.moves,
		},
	}
	c.lay(nil)
	return c
}

// lay gives the chart its solids: those that never change, and some others.
func (c *chart) lay(changing []collide.Solid) {
	changes := func(s collide.Solid) bool { return s.Mover != 0 || s.Crate != 0 && c.moves }
	solids := append(slices.DeleteFunc(slices.Clone(c.level.Solids), changes), changing...)
	var hazards []collide.Solid
	c.changing, c.updrafts = changing, nil
	for i, s := range solids {
		if s.Zone && s.Surface.Kind == collide.Hazard {
			s.Zone = false
			hazards = append(hazards, s)
		} else if s.Zone && s.Surface.Flow.Y > 0 {
			c.updrafts = append(c.updrafts, &solids[i])
		}
	}
	c.Field, c.hazards = collide.NewField(solids, nil, c.level.Floor), collide.NewField(hazards, nil, collide.Surface{})
}

func (c *chart) columnAt(x, z int) int { return (z+c.half)*(2*c.half+1) + x + c.half }

// column returns the places in the column nearest to a point, the highest first.
func (c *chart) column(near motion.Vec) (first, end placeID) {
	x, z := int(math.Round(near.X/spacing)), int(math.Round(near.Z/spacing))
	if max(x, -x, z, -z) > c.half {
		return 0, 0
	}
	column := &c.columns[c.columnAt(x, z)]
	if !column.known {
		c.effort += soundEffort
		column.first = int32(len(c.places))
		c.sound(motion.Vec{X: float64(x), Z: float64(z)}.Scale(spacing))
		column.end, column.known = int32(len(c.places)), true
	}
	return placeID(column.first), placeID(column.end)
}

// around yields the places at any height in the columns up to some way from a point's own.
func (c *chart) around(at motion.Vec, columns int) iter.Seq[placeID] {
	return func(yield func(placeID) bool) {
		for x := -columns; x <= columns; x++ {
			for z := -columns; z <= columns; z++ {
				for id, end := c.column(at.Add(motion.Vec{X: float64(x), Z: float64(z)}.Scale(spacing))); id < end; id++ {
					if !yield(id) {
						return
					}
				}
			}
		}
	}
}

// sound adds the places of one column.
func (c *chart) sound(middle motion.Vec) {
	probe := collide.Body{Radius: elbowRoom}
	first := len(c.places)
	for height := sky; height > 0; {
		height = c.Support(middle.Raised(height-hair), probe).Height
		found, ok := c.bestNear(middle.Raised(height))
		if ok && (len(c.places) == first || c.places[len(c.places)-1].at.Y-found.at.Y > c.body.Step) {
			c.places = append(c.places, found)
		}
	}
}

// bestNear returns the place at about a point's height, and within its column, that is least close to a fall.
func (c *chart) bestNear(middle motion.Vec) (best place, ok bool) {
	const far, near, ample = 1.45, 0.7, 1 // two shifts that stay in the column, and an inset that needs no bettering
	if c.roomy(middle) {
		return place{at: middle, surface: c.standing(middle).Footing.Surface, crate: c.Support(middle, c.body).Crate, roomy: true}, true
	}
	if !c.Fits(middle.Raised(entities.SmallHeight), collide.Body{Radius: hair, Height: hair}) {
		return place{}, false // no shift gets him out of a solid that the middle is in
	}
	inset := math.Inf(-1)
	for _, shift := range [...]float64{0, near, far} {
		for _, side := range compass {
			at, footing, stands := c.stand(middle.Add(side.Scale(shift)))
			if stands && footing.Inset > inset {
				best, inset, ok = place{at: at, surface: footing.Surface, crate: footing.Crate, brink: footing.Inset < wideMargin}, footing.Inset, true
			}
			if inset >= ample {
				return best, true
			}
			if shift == 0 {
				break
			}
		}
	}
	return best, ok
}

// stand returns where a dog stands at about a point, and on what. In an updraft he needs no ground.
func (c *chart) stand(about motion.Vec) (at motion.Vec, footing collide.Footing, ok bool) {
	const overhang = 0.5 // the most by which his middle may be beyond a rim
	at = about.Flat().Raised(c.Support(about, c.body).Height)
	if about.Y-at.Y > c.body.Step || max(math.Abs(at.X), math.Abs(at.Z)) > c.Reach || !c.Fits(at, c.body) {
		return at, footing, false
	}
	footing = c.standing(at).Footing
	return at, footing, footing.Surface.Kind != collide.Hazard && footing.Inset >= -overhang && c.clearOfHazards(at, hazardGap)
}
