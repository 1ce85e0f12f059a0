package entities

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// Pickups are things that lie about until a dog passes close. Each has a tag of the owner's choosing.
type Pickups[Tag comparable] struct {
	Items []Pickup[Tag] // an item keeps its number; one that was taken leaves a gap for the next to fill
	index collide.Points
	gaps  []int
	found []int
}

// Pickup is one thing to take.
type Pickup[Tag comparable] struct {
	At      motion.Vec
	Tag     Tag
	Present bool
}

// Count returns how many are present.
func (p *Pickups[Tag]) Count() int { return len(p.Items) - len(p.gaps) }

// Lay puts one down, and returns its number.
func (p *Pickups[Tag]) Lay(at motion.Vec, tag Tag) int {
	id := len(p.Items)
	if last := len(p.gaps) - 1; last >= 0 {
		id, p.gaps = p.gaps[last], p.gaps[:last]
	} else {
		p.Items = append(p.Items, Pickup[Tag]{})
	}
	p.Items[id] = Pickup[Tag]{At: at, Tag: tag, Present: true}
	p.index.Add(id, at)
	return id
}

// Take removes the item with a number that Along gave.
func (p *Pickups[Tag]) Take(id int) Pickup[Tag] {
	p.Items[id].Present = false
	p.index.Remove(id)
	p.gaps = append(p.gaps, id)
	return p.Items[id]
}

// Along returns the numbers of those within reach of the way between two places. The next call reuses the slice.
func (p *Pickups[Tag]) Along(from, to motion.Vec, reach float64) []int {
	p.found = p.index.Along(p.found[:0], from, to, reach)
	return p.found
}

// Nearest returns where the one closest to a place lies, and false if there is none.
func (p *Pickups[Tag]) Nearest(to motion.Vec) (at motion.Vec, ok bool) {
	for _, item := range p.Items {
		if item.Present && (!ok || item.At.Distance(to) < at.Distance(to)) {
			at, ok = item.At, true
		}
	}
	return at, ok
}
