package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// spread returns the nth of a row of directions, of which any first few lie evenly over a ball.
func spread(n int) mgl32.Vec3 {
	const around, up = 0.7548776662, 0.5698402910 // the two steps of the R2 sequence
	_, turn := math.Modf(around * float64(n))
	_, share := math.Modf(0.93 + up*float64(n))
	return onBall(float32(turn), float32(2*share-1))
}

// onBall returns the point of a ball of radius 1 that is so many turns round it, at a height.
func onBall(turns, y float32) mgl32.Vec3 {
	sin, cos := sincos(turns)
	out := float32(math.Sqrt(float64(1 - y*y)))
	return mgl32.Vec3{sin * out, y, cos * out}
}

// seed differs between forms, and is the same at every level of detail.
func (f Form) seed() int { return int(13*f.Size[0]+29*f.Size[1]+47*f.Size[2]) % 100 }

// leaf is a pointed blade with a fold down its middle. It grows along y and arches over toward z.
func leaf(f Form, segments int) *Mesh {
	const fold, rootShade = 0.18, -0.22
	rows := min(max(2, segments/3), 7)
	front := Sheet(2, rows, func(column, row int) Vertex {
		t, side := share(row, rows), float32(column-1)
		width, _ := sincos(float32(math.Pow(float64(t), 0.8)) / 2)
		along := unit(mgl32.Vec3{0, f.Size[1] * (1.7 - 1.4*t), f.Size[2] * 2 * t})
		facing := mgl32.Vec3{0, -along.Z(), along.Y()}
		at := mgl32.Vec3{side * width * f.Size[0] / 2, f.Size[1] * t * (1.7 - 0.7*t), f.Size[2] * t * t}
		return Vertex{
			Position: at.Add(facing.Mul(fold * side * side * width * min(f.Size[0], f.Size[2]))), UV: at.Vec2(),
			Normal: unit(mgl32.Vec3{0.4 * side, 0.5, 0}.Sub(facing)), Shade: rootShade*(1-t)*(1-t) + 0.07*(1-side*side),
		}
	})
	back := new(Mesh).Add(front) // with the same normals, as light comes through a leaf
	back.turnInsideOut()
	return f.fill(front.Add(back))
}
