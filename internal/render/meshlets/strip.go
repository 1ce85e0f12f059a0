package meshlets

import "slices"

// edge leads from one corner of a triangle to the next, anticlockwise.
type edge struct{ from, to uint32 }

// strip returns triangles as one triangle strip of even length, whose runs are joined by triangles of no area.
// It starts and ends on a repeated vertex, so that strips can be put end to end.
func strip(indices []uint32) []uint32 {
	opposite := make(map[edge]uint32, len(indices)) // the third corner, for each edge of a triangle not yet in the strip
	for t := range slices.Chunk(indices, 3) {
		opposite[edge{t[0], t[1]}], opposite[edge{t[1], t[2]}], opposite[edge{t[2], t[0]}] = t[2], t[0], t[1]
	}
	var all, run []uint32
	for t := range slices.Chunk(indices, 3) {
		if _, left := opposite[edge{t[0], t[1]}]; !left {
			continue
		}
		// A run can leave its first triangle by any side. Take the one that goes furthest.
		var longest []uint32
		for i := range 3 {
			run = extend(append(run[:0], t[(i+1)%3], t[i]), opposite)
			if len(run) > len(longest) {
				longest = slices.Clone(run)
			}
			eachTriangle(run, func(a, b, c uint32) { opposite[edge{a, b}], opposite[edge{b, c}], opposite[edge{c, a}] = c, a, b })
		}
		eachTriangle(longest, func(a, b, c uint32) { remove(opposite, a, b, c) })
		last := longest[len(longest)-1]
		all = append(append(append(all, longest[0]), longest...), last)
		if len(all)%2 == 1 {
			all = append(all, last)
		}
	}
	return all
}

// extend adds triangles to a run for as long as one adjoins its last edge, and removes them from opposite.
func extend(run []uint32, opposite map[edge]uint32) []uint32 {
	for {
		last := edgeAt(run, len(run)-2)
		next, found := opposite[last]
		if !found {
			return run
		}
		remove(opposite, last.from, last.to, next)
		run = append(run, next)
	}
}

// edgeAt returns the first edge of a run's ith triangle. Every other triangle of a strip is wound backward, and a run
// begins with such a one, as it comes after its repeated first vertex.
func edgeAt(run []uint32, i int) edge {
	if i%2 == 0 {
		return edge{run[i+1], run[i]}
	}
	return edge{run[i], run[i+1]}
}

func eachTriangle(run []uint32, visit func(a, b, c uint32)) {
	for i := range len(run) - 2 {
		first := edgeAt(run, i)
		visit(first.from, first.to, run[i+2])
	}
}

func remove(opposite map[edge]uint32, a, b, c uint32) {
	delete(opposite, edge{a, b})
	delete(opposite, edge{b, c})
	delete(opposite, edge{c, a})
}
