package mesh

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/motion"
)

// terrain takes its heights from the function that dogs walk on.
func terrain(f Form, segments int) *Mesh {
	const segmentsPerStep, mostSteps = 8, 3 // steps to a cell
	steps := max(1, min(mostSteps, segments/segmentsPerStep))
	columns, rows := steps*(f.Relief.Columns+2), steps*(f.Relief.Rows()+2)
	size := motion.Vec{X: float64(f.Size.X()), Y: float64(f.Size.Y()), Z: float64(f.Size.Z())}
	narrowed := func(v motion.Vec) mgl32.Vec3 { return mgl32.Vec3{float32(v.X), float32(v.Y), float32(v.Z)} }
	return Sheet(columns, rows, func(column, row int) Vertex {
		place := motion.Vec{X: float64(share(column, columns)) - 0.5, Z: 0.5 - float64(share(row, rows))}
		at, normal := f.Relief.Surface(size, place.Times(size))
		return Vertex{Position: narrowed(at.Raised(-size.Y / 2)), Normal: narrowed(normal)}
	}).Each(mapFromAbove)
}
