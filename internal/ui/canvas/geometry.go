package canvas

import "rudi-foodi/internal/ui/geom"

// Point is the menus' own, since the canvas draws in their geometry.
type Point = geom.Point

// Rect is the menus' own too.
type Rect = geom.Rect

// scaled returns a rectangle as the shader reads it.
func scaled(r Rect, scale float64) [4]float32 {
	return [4]float32{float32(r.X * scale), float32(r.Y * scale), float32(r.W * scale), float32(r.H * scale)}
}
