package things

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/wire"
)

// Steps per unit, as a pose crosses the network. A rotation is made a unit again on arrival, so it can be sent at any scale.
const (
	placeGrid      = 64
	scaleGrid      = 50
	fineRotation   = 4000 // two bytes for each of its four numbers
	coarseRotation = 63   // one byte
)

// Limits of a Report.
const (
	mostUpdates = 4096
	longestSpan = 40 // ticks
	mostScale   = 10
)

// Report is what a [Feed] tells a [Mirror] at one tick.
type Report struct {
	tick    int
	updates []update
}

// update is one thing as it is at a Report's tick.
type update struct {
	thing    int
	span     int // the ticks in which it got there since it was last told of; 0 if it was put there
	holder   int // absent, loose, or its carrier
	place    [3]int
	rotation [4]int
	growth   int
}

const absent, loose = -2, -1

func holderOf(t *Thing) int {
	switch t.State {
	case Absent:
		return absent
	case Carried:
		return t.Carrier
	}
	return loose
}

// Empty reports whether there is nothing to tell.
func (r *Report) Empty() bool { return len(r.updates) == 0 }

// Head returns the report of only its first few things, which are the most urgent.
func (r *Report) Head(things int) Report {
	return Report{r.tick, r.updates[:min(things, len(r.updates))]}
}

// Describe carries a Report in a message.
func (r *Report) Describe(c *wire.Codec) {
	if wire.List(c, &r.updates, mostUpdates, (*update).describe); !r.Empty() {
		c.Counts(&r.tick)
	}
}

func (u *update) describe(c *wire.Codec) {
	wire.Int(c, &u.thing, 0, mostUpdates-1)
	wire.Int(c, &u.span, 0, longestSpan)
	wire.Int(c, &u.holder, absent, Carriers-1)
	wire.Int(c, &u.growth, 0, mostScale*scaleGrid)
	for i := range u.place {
		wire.Int(c, &u.place[i], -wire.Largest, wire.Largest)
	}
	for i := range u.rotation {
		wire.Int(c, &u.rotation[i], -fineRotation, fineRotation)
	}
}

func (u *update) setPose(pose Pose, rotationGrid float64) {
	steps := func(x, grid float64) int { return int(math.Round(motion.Mul(x, grid))) }
	p, r := pose.Position, pose.Rotation
	u.place = [...]int{steps(p.X, placeGrid), steps(p.Y, placeGrid), steps(p.Z, placeGrid)}
	u.rotation = [...]int{steps(r.X, rotationGrid), steps(r.Y, rotationGrid), steps(r.Z, rotationGrid), steps(r.W, rotationGrid)}
	u.growth = steps(pose.Scale-1, scaleGrid)
}

func (u *update) pose() Pose {
	p, r := u.place, u.rotation
	return Pose{
		Position: motion.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}.Scale(1.0 / placeGrid),
		Rotation: motion.Rotation{X: float64(r[0]), Y: float64(r[1]), Z: float64(r[2]), W: float64(r[3])}.Unit(),
		Scale:    1 + float64(u.growth)/scaleGrid,
	}
}
