// Package geom is the points and rectangles in which menus are laid out and the overlay is drawn.
package geom

import "math"

// Point is a place on the screen. Y runs down.
type Point struct{ X, Y float64 }

// Moved returns p shifted by dx and dy.
func (p Point) Moved(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Around returns the rectangle of the given size whose middle is p.
func (p Point) Around(width, height float64) Rect {
	return Rect{p.X - width/2, p.Y - height/2, width, height}
}

// Turned rotates p clockwise about the origin.
func (p Point) Turned(angle float64) Point {
	if angle == 0 {
		return p
	}
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Rect is an upright rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Middle returns the centre.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// FromLeft returns the point at half height that lies distance inside the left edge.
func (r Rect) FromLeft(distance float64) Point { return Point{r.X + distance, r.Y + r.H/2} }

// FromRight returns the point at half height that lies distance inside the right edge.
func (r Rect) FromRight(distance float64) Point { return r.FromLeft(r.W - distance) }

// FromTop returns the point at half width that lies distance below the top edge.
func (r Rect) FromTop(distance float64) Point { return Point{r.X + r.W/2, r.Y + distance} }

// FromBottom returns the point at half width that lies distance above the bottom edge.
func (r Rect) FromBottom(distance float64) Point { return r.FromTop(r.H - distance) }

// Moved returns r shifted by dx and dy.
func (r Rect) Moved(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Inset returns r less dx at each side and dy at top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Has reports whether p lies in r.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether r and other share any area.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}
