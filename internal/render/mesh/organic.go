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
	sin, cos := sincos(float32(turn))
	y := float32(2*share - 1)
	out := float32(math.Sqrt(float64(1 - y*y)))
	return mgl32.Vec3{sin * out, y, cos * out}
}

// seed differs between forms, and is the same at every level of detail.
func (f Form) seed() int { return int(13*f.Size[0]+29*f.Size[1]+47*f.Size[2]) % 100 }

// cloud is a ball of round lobes, darker in the creases between them.
func cloud(f Form, segments int) *Mesh {
	const lobes, core, lobeMiddle, creaseShade, fewest = 14, 0.72, 0.53, 0.6, 12
	m := Ellipsoid(1, 1, 1, segments)
	if segments >= fewest {
		var middles [lobes]mgl32.Vec3
		for i := range middles {
			middles[i] = spread(f.seed() + i).Mul(lobeMiddle)
		}
		m.Each(func(v *Vertex) {
			way, reach := unit(v.Position), float32(core)
			for i, middle := range middles {
				radius, along := 0.41+0.02*float32(i%4), way.Dot(middle)
				inside := radius*radius - lobeMiddle*lobeMiddle + along*along
				if out := along + float32(math.Sqrt(float64(max(inside, 0)))); inside > 0 && out > reach {
					reach, v.Normal = out, unit(unit(way.Mul(out).Sub(middle)).Add(way.Mul(0.7)))
				}
			}
			v.Position, v.Shade = way.Mul(reach), creaseShade*(reach-0.93)
		})
	}
	return f.fill(m).Each(func(v *Vertex) { v.UV = v.UV.Mul(f.Size[0] / 2) })
}

// foliage is a ball of leaves. Each is lit as the ball is there, so that the whole has one light and one dark side.
func foliage(f Form, segments int) *Mesh {
	const core, coreShade, squaresPerLeaf, fewest, most = 0.84, -0.14, 4, 8, 260
	if segments < fewest {
		return sphere(f, segments)
	}
	half := f.Size.Mul(0.5)
	m := Ellipsoid(core*half[0], core*half[1], core*half[2], min(segments, 12)).Each(func(v *Vertex) { v.Shade = coreShade })
	length := 0.44 * min(half[0], half[1], half[2])
	length /= 1 + length/6 // a big tree has more leaves than a bush, and not only larger ones
	for i := range min(most, segments*segments/squaresPerLeaf+2*segments) {
		way, twist := spread(f.seed()+i), spread(7*i+3)
		root := mgl32.Vec3{way[0] * half[0], way[1] * half[1], way[2] * half[2]}.Mul(core)
		out := unit(mgl32.Vec3{way[0] / half[0], way[1] / half[1], way[2] / half[2]})
		droop := twist.Add(mgl32.Vec3{0, -0.6, 0})
		along := unit(unit(droop.Sub(out.Mul(droop.Dot(out)))).Add(out.Mul(0.42))).Mul(length)
		aside, waist := unit(along.Cross(out)).Mul(0.46*length), root.Add(along.Mul(0.56)).Add(out.Mul(0.08*length))
		normal, shade := unit(out.Add(twist.Mul(0.25)).Add(mgl32.Vec3{0, 0.35, 0})), 0.08*way.Y()+0.05*twist.X()
		first := uint32(len(m.Vertices))
		for corner, at := range [...]mgl32.Vec3{root.Sub(along.Mul(0.2)), waist.Add(aside), root.Add(along), waist.Sub(aside)} {
			m.Vertices = append(m.Vertices, Vertex{Position: at, Normal: normal, Shade: shade + [...]float32{coreShade, 0, 0.06, 0}[corner]})
		}
		for _, corner := range [...]uint32{0, 1, 2, 0, 2, 3, 0, 2, 1, 0, 3, 2} { // both sides
			m.Indices = append(m.Indices, first+corner)
		}
	}
	return f.fill(m)
}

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
