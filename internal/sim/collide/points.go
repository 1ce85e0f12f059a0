package collide

import "rudi-foodi/internal/sim/motion"

// Points is a spatial index of numbered points. Its zero value is empty.
type Points struct {
	first [gridCells * gridCells]int32 // for each cell, 1 + the first point in it
	items []point
}

type point struct {
	at   motion.Vec
	next int32 // 1 + the next point in the same cell
}

// Add files a point under its number. Numbers count up from 0, and may be used again after Remove.
func (p *Points) Add(id int, at motion.Vec) {
	if id == len(p.items) {
		p.items = append(p.items, point{})
	}
	first := &p.first[cellAt(at)]
	p.items[id] = point{at: at, next: *first}
	*first = int32(id + 1)
}

// Remove takes out a point that was added.
func (p *Points) Remove(id int) {
	link := &p.first[cellAt(p.items[id].at)]
	for *link != int32(id+1) {
		link = &p.items[*link-1].next
	}
	*link = p.items[id].next
}

// Along appends to found the points within reach of any part of the way from one place to another.
func (p *Points) Along(found []int, from, to motion.Vec, reach float64) []int {
	for cell := range rectangleAround(from, to, reach).cells() {
		for link := p.first[cell]; link != 0; link = p.items[link-1].next {
			if Passes(from, to, p.items[link-1].at, reach) {
				found = append(found, int(link-1))
			}
		}
	}
	return found
}

// Passes reports whether the way from one place to another comes within reach of target.
func Passes(from, to, target motion.Vec, reach float64) bool {
	way, nearest := to.Sub(from), from
	if squared := way.Dot(way); squared > 0 {
		nearest = from.Lerp(to, motion.Clamp(target.Sub(from).Dot(way)/squared, 0, 1))
	}
	miss := target.Sub(nearest)
	return miss.Dot(miss) <= reach*reach
}
