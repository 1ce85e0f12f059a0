package collide

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// Field is a level's solids as they stand now, over a floor at height 0.
// Its questions share scratch space, so only one goroutine at a time may ask.
type Field struct {
	floor  Surface
	rest   []Solid // as the level gives them
	solids []Solid // with movers applied
	moving []int32 // the solids that have a mover
	movers []Mover
	driver Driver
	poses  []Pose
	before []Pose // the poses one SetTime ago
	burst  []bool // by Solid.Crate
	bursts []int
	cells  [][]int32
	bounds []rectangle // for each solid, all that it ever covers, or nothing while it is not shown
	extra  []Solid     // see Include

	territories []rectangle // bounds, whether it is shown or not
	edits       int
	editedAt    []int // for each solid, the count of edits at its last one

	found  []*Solid
	seenIn []uint32 // for each solid, the last search that found it
	search uint32
}

// NewField indexes solids and poses them at time 0. It does not change the slices that it is given.
func NewField(solids []Solid, movers []Mover, floor Surface) *Field {
	f := &Field{
		floor: floor, rest: solids, solids: slices.Clone(solids), movers: movers,
		poses: make([]Pose, len(movers)), before: make([]Pose, len(movers)),
		cells: make([][]int32, gridCells*gridCells), seenIn: make([]uint32, len(solids)),
		found: make([]*Solid, 0, len(solids)),
	}
	crates := 0
	for i := range solids {
		f.bounds = append(f.bounds, f.territory(&solids[i]))
		for cell := range f.bounds[i].cells() {
			f.cells[cell] = append(f.cells[cell], int32(i))
		}
		if solids[i].Mover != 0 {
			f.moving = append(f.moving, int32(i))
		}
		crates = max(crates, solids[i].Crate)
	}
	f.territories, f.editedAt = slices.Clone(f.bounds), make([]int, len(solids))
	f.burst = make([]bool, crates+1)
	f.SetTime(0)
	copy(f.before, f.poses)
	return f
}

// territory returns a rectangle round all that a solid ever covers.
func (f *Field) territory(s *Solid) rectangle {
	if s.Mover == 0 {
		return rectangleAround(s.Base.Sub(s.extent()), s.Base.Add(s.extent()), 0)
	}
	mover := &f.movers[s.Mover-1]
	middle, radius := s.Base, s.extent().Len()
	if mover.Spin != 0 || mover.Turns {
		middle, radius = mover.Pivot, radius+s.Base.Sub(mover.Pivot).Flat().Len()
	}
	return rectangleAround(middle, middle.Add(mover.By), radius+mover.Strays)
}

// SetTime moves the moving solids to where they are at a time since the level began.
func (f *Field) SetTime(time float64) {
	f.before, f.poses = f.poses, f.before
	for i := range f.movers {
		f.poses[i] = f.PoseAt(i+1, time)
	}
	for _, i := range f.moving {
		rest := &f.rest[i]
		pose := &f.poses[rest.Mover-1]
		f.solids[i].Base, f.solids[i].Heading = pose.Place(rest.Base), rest.Heading.Turn(pose.Heading)
	}
}

// Carry returns where the last SetTime took a point that rides on a Solid's Mover.
func (f *Field) Carry(p motion.Vec, mover int) motion.Vec {
	return f.poses[mover-1].Place(f.before[mover-1].Unplace(p)).Snap()
}

// Burst removes the solids of a Solid's Crate.
func (f *Field) Burst(crate int) {
	if crate > 0 && crate < len(f.burst) && !f.burst[crate] {
		f.burst[crate], f.bursts = true, append(f.bursts, crate)
		f.edits++
	}
}

// Mend takes a Burst back.
func (f *Field) Mend(crate int) {
	if i := slices.Index(f.bursts, crate); i >= 0 {
		f.burst[crate], f.bursts = false, slices.Delete(f.bursts, i, i+1)
	}
}

// Bursts returns the crates that are gone, in the order in which they went.
func (f *Field) Bursts() []int { return f.bursts }

// IsBurst reports whether a Solid's or a part's Crate is gone. It is false for 0, which is no crate.
func (f *Field) IsBurst(crate int) bool { return crate < len(f.burst) && f.burst[crate] }

// Include adds a few solids to every answer, in place of those that were included before.
func (f *Field) Include(solids []Solid) { f.extra = solids }

// near returns the solids and zones that may lie within margin of the way between two points.
// The next call reuses the slice.
func (f *Field) near(from, to motion.Vec, margin float64) []*Solid {
	f.found = f.found[:0]
	f.search++
	within := rectangleAround(from, to, margin+skin)
	for cell := range within.cells() {
		for _, i := range f.cells[cell] {
			if f.bounds[i].meets(within) && f.seenIn[i] != f.search && !f.burst[f.solids[i].Crate] {
				f.seenIn[i] = f.search
				f.found = append(f.found, &f.solids[i])
			}
		}
	}
	for i := range f.extra {
		f.found = append(f.found, &f.extra[i])
	}
	return f.found
}

// Blocked reports whether something solid stands on the straight way between two points.
func (f *Field) Blocked(from, to motion.Vec) bool {
	for _, s := range f.near(from, to, 0) {
		if !s.Zone && s.crosses(from, to) {
			return true
		}
	}
	return false
}

// Zone returns the Surface of the zone that feet are in, or a Plain one. Where zones overlap, the level's last wins.
func (f *Field) Zone(feet motion.Vec) Surface {
	const ankle = 0.05
	var surface Surface
	for _, s := range f.near(feet, feet, 0) {
		if s.Zone && s.contains(feet.Raised(ankle)) {
			surface = s.Surface
		}
	}
	return surface
}

// Open reports whether there is certainly nothing but floor within margin of the way between two points.
func (f *Field) Open(from, to motion.Vec, margin float64) bool {
	return len(f.near(from, to, margin)) == 0
}
