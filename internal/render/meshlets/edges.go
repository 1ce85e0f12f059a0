package meshlets

import "slices"

// edge leads from one corner of a triangle to the next, anticlockwise.
type edge struct{ from, to uint32 }

// edges finds the triangle beside an edge. It is several times as fast as a map, which was most of a model's building.
type edges struct {
	indices []uint32
	first   []int32 // for each vertex, 1 + a place in indices where it stands, or 0
	next    []int32 // for each place, likewise the next with the same vertex
	taken   []bool  // for each triangle
}

func newEdges(indices []uint32) *edges {
	e := &edges{indices, make([]int32, slices.Max(indices)+1), make([]int32, len(indices)), make([]bool, len(indices)/3)}
	for place, vertex := range indices {
		e.next[place], e.first[vertex] = e.first[vertex], int32(place+1)
	}
	return e
}

// beside returns a triangle that has an edge and is not taken, and its third corner.
func (e *edges) beside(side edge) (triangle int32, third uint32, found bool) {
	for place := e.first[side.from] - 1; place >= 0; place = e.next[place] - 1 {
		if t := place / 3; !e.taken[t] && e.indices[3*t+(place+1)%3] == side.to {
			return t, e.indices[3*t+(place+2)%3], true
		}
	}
	return 0, 0, false
}
