package collide

import "rudi-foodi/internal/sim/motion"

// These questions name solids by their place in the level's list, for those who keep track of them from tick to tick.

// Floor returns what the ground at height 0 does.
func (f *Field) Floor() Surface { return f.floor }

// Solid returns a solid as it stands now, or nil while it is gone.
func (f *Field) Solid(number int32) *Solid {
	if s := &f.solids[number]; !f.burst[s.Crate] && f.bounds[number] == f.territories[number] {
		return s
	}
	return nil
}

// Around appends the number of every solid and zone that MayReach a sphere, whether it is gone or not.
func (f *Field) Around(found []int32, center motion.Vec, radius float64) []int32 {
	f.search++
	for cell := range rectangleAround(center, center, radius).cells() {
		for _, number := range f.cells[cell] {
			if f.seenIn[number] != f.search && f.MayReach(number, center, radius) {
				f.seenIn[number], found = f.search, append(found, number)
			}
		}
	}
	return found
}

// MayReach reports whether a solid might ever touch a sphere. The answer does not change with time.
func (f *Field) MayReach(number int32, center motion.Vec, radius float64) bool {
	s := &f.rest[number]
	return f.territories[number].meets(rectangleAround(center, center, radius)) &&
		(s.Mover != 0 || s.Base.Y <= center.Y+radius && center.Y-radius <= s.Base.Y+s.Size.Y)
}

// Moves reports whether a solid has a Mover.
func (f *Field) Moves(number int32) bool { return f.rest[number].Mover != 0 }

// IsZone reports whether a solid is a Zone.
func (f *Field) IsZone(number int32) bool { return f.rest[number].Zone }

// Edits counts the times that solids have been shown, hidden, burst or given another surface.
func (f *Field) Edits() int { return f.edits }

// EditedSince reports whether a solid may have been edited since Edits gave some count.
func (f *Field) EditedSince(number int32, edits int) bool {
	return f.editedAt[number] > edits || f.burst[f.rest[number].Crate]
}

func (f *Field) noteEdit(solid int) {
	f.edits++
	f.editedAt[solid] = f.edits
}
