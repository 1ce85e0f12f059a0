package meshlets

// run is a strip of adjoining triangles.
type run struct {
	corners   []uint32
	triangles []int32
}

// strip returns triangles as one triangle strip of even length, whose runs are joined by triangles of no area.
// It starts and ends on a repeated vertex, so that strips can be put end to end.
func strip(indices []uint32) (all []uint32) {
	if len(indices) == 0 {
		return nil
	}
	mesh := newEdges(indices)
	var tried, longest run
	for t := 0; t < len(mesh.taken); {
		if mesh.taken[t] {
			t++
			continue
		}
		// A run can leave its first triangle by any side. Take the one that goes furthest.
		longest.corners = longest.corners[:0]
		for i := range 3 {
			tried = run{append(tried.corners[:0], indices[3*t+(i+1)%3], indices[3*t+i]), tried.triangles[:0]}
			tried.extend(mesh)
			tried.mark(mesh, false)
			if len(tried.corners) > len(longest.corners) {
				tried, longest = longest, tried
			}
		}
		longest.mark(mesh, true)
		last := longest.corners[len(longest.corners)-1]
		all = append(append(append(all, longest.corners[0]), longest.corners...), last)
		if len(all)%2 == 1 {
			all = append(all, last)
		}
	}
	return all
}

// extend takes triangles for as long as one adjoins the run's last edge.
func (r *run) extend(mesh *edges) {
	for {
		triangle, third, found := mesh.beside(r.lastEdge())
		if !found {
			return
		}
		mesh.taken[triangle] = true
		r.corners, r.triangles = append(r.corners, third), append(r.triangles, triangle)
	}
}

// lastEdge returns the first edge of the run's next triangle. Every other triangle of a strip is wound backward, and a
// run begins with such a one, as it comes after its repeated first vertex.
func (r *run) lastEdge() edge {
	i := len(r.corners) - 2
	if i%2 == 0 {
		return edge{r.corners[i+1], r.corners[i]}
	}
	return edge{r.corners[i], r.corners[i+1]}
}

func (r *run) mark(mesh *edges, taken bool) {
	for _, triangle := range r.triangles {
		mesh.taken[triangle] = taken
	}
}
