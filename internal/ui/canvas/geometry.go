package canvas

import "rudi-foodi/internal/ui/geom"

// The canvas draws in the menus' geometry.
type (
	Point = geom.Point
	Rect  = geom.Rect
)

// scaled returns a rectangle as the shader reads it.
func scaled(r Rect, scale float64) [4]float32 {
	return [4]float32{float32(r.X * scale), float32(r.Y * scale), float32(r.W * scale), float32(r.H * scale)}
}
