package canvas

import "math"

// shape returns the signed distance of a point from an outline, negative inside.
type shape func(Point) float64

func disc(x, y, radius float64) shape { return line(radius, x, y, x, y) }

// line is a stroke with round ends through the points x0, y0, x1, y1 and so on.
func line(radius float64, xy ...float64) shape {
	edges := edgesThrough(xy)
	return func(p Point) float64 {
		nearest := math.Inf(1)
		for _, e := range edges {
			nearest = min(nearest, e.distance(p))
		}
		return nearest - radius
	}
}

// polygon is a filled outline, grown by radius so that its corners are round.
func polygon(radius float64, xy ...float64) shape {
	xy = append(xy, xy[0], xy[1])
	edges, rim := edgesThrough(xy), line(0, xy...)
	return func(p Point) float64 {
		turns := 0
		for _, e := range edges {
			turns += e.winding(p)
		}
		if turns != 0 {
			return -rim(p) - radius
		}
		return rim(p) - radius
	}
}

func edgesThrough(xy []float64) []edge {
	var edges []edge
	for i := 0; i+3 < len(xy); i += 2 {
		edges = append(edges, edge{Point{X: xy[i], Y: xy[i+1]}, Point{X: xy[i+2], Y: xy[i+3]}})
	}
	return edges
}

func star(points int, outer, inner, radius float64) shape {
	var xy []float64
	for i := range 2 * points {
		corner := Point{Y: -[2]float64{outer, inner}[i%2]}.Turned(math.Pi * float64(i) / float64(points))
		xy = append(xy, corner.X, corner.Y)
	}
	return polygon(radius, xy...)
}

func union(parts ...shape) shape {
	return func(p Point) float64 {
		nearest := math.Inf(1)
		for _, part := range parts {
			nearest = min(nearest, part(p))
		}
		return nearest
	}
}

// around repeats s evenly about the origin.
func (s shape) around(copies int) shape {
	parts := make([]shape, copies)
	for i := range parts {
		parts[i] = func(p Point) float64 { return s(p.Turned(2 * math.Pi * float64(i) / float64(copies))) }
	}
	return union(parts...)
}

// mirrored copies the right half of s to the left.
func (s shape) mirrored() shape {
	return func(p Point) float64 { return s(Point{X: math.Abs(p.X), Y: p.Y}) }
}

func (s shape) without(holes ...shape) shape {
	hole := union(holes...)
	return func(p Point) float64 { return max(s(p), -hole(p)) }
}

// hollow leaves a stroke of the given radius along the outline.
func (s shape) hollow(radius float64) shape {
	return func(p Point) float64 { return math.Abs(s(p)) - radius }
}
