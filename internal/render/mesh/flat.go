package mesh

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/motion"
)

// box is a ball cut into eighths and pulled apart. With no rounding, the ball has no size.
func box(f Form, segments int) *Mesh {
	half, steps := f.Size.Mul(0.5), f.edgeSteps(segments)
	radius := min(f.Round, half[0], half[1], half[2])
	if steps == 0 {
		radius, steps = 0, 1
	}
	core := half.Sub(mgl32.Vec3{radius, radius, radius})
	quadrants := [4][2]float32{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	m := Sheet(4*(steps+1), 2*steps+1, func(column, row int) Vertex {
		quadrant, upper := column/(steps+1)%4, row/(steps+1)
		sin, cos := sincos(share(quadrant*steps+column%(steps+1), 4*steps))
		up, out := sincos(share(row-upper-steps, 4*steps))
		normal := mgl32.Vec3{sin * out, up, cos * out}
		corner := mgl32.Vec3{core[0] * quadrants[quadrant][0], core[1] * float32(2*upper-1), core[2] * quadrants[quadrant][1]}
		return Vertex{Position: corner.Add(normal.Mul(radius)), Normal: normal}
	})
	x, y, z := core[0], half[1], core[2]
	m.Add(
		Polygon(mgl32.Vec3{x, y, z}, mgl32.Vec3{x, y, -z}, mgl32.Vec3{-x, y, -z}, mgl32.Vec3{-x, y, z}),
		underside(x, y, z),
	)
	return f.taper(m.mapBySide(f.Size.Y()))
}

func underside(x, y, z float32) *Mesh {
	return Polygon(mgl32.Vec3{x, -y, z}, mgl32.Vec3{-x, -y, z}, mgl32.Vec3{-x, -y, -z}, mgl32.Vec3{x, -y, -z})
}

func ramp(f Form, _ int) *Mesh {
	x, y, z := f.Size.Mul(0.5).Elem()
	return underside(x, y, z).Add(
		Polygon(mgl32.Vec3{x, y, z}, mgl32.Vec3{x, -y, -z}, mgl32.Vec3{-x, -y, -z}, mgl32.Vec3{-x, y, z}),
		Polygon(mgl32.Vec3{x, y, z}, mgl32.Vec3{-x, y, z}, mgl32.Vec3{-x, -y, z}, mgl32.Vec3{x, -y, z}),
		Polygon(mgl32.Vec3{x, y, z}, mgl32.Vec3{x, -y, z}, mgl32.Vec3{x, -y, -z}),
		Polygon(mgl32.Vec3{-x, y, z}, mgl32.Vec3{-x, -y, -z}, mgl32.Vec3{-x, -y, z}),
	).mapBySide(f.Size.Y())
}

func pyramid(f Form, _ int) *Mesh {
	x, y, z := f.Size.Mul(0.5).Elem()
	m := underside(x, y, z).Each(mapFromAbove)
	for i := range 4 {
		from, to, apex := m.Vertices[(i+1)%4].Position, m.Vertices[i].Position, mgl32.Vec3{0, y, 0}
		foot := from.Add(to).Mul(0.5)
		across, up := unit(to.Sub(from)), unit(apex.Sub(foot))
		m.Add(Polygon(from, to, apex).Each(func(v *Vertex) {
			v.UV = mgl32.Vec2{v.Position.Sub(foot).Dot(across), v.Position.Sub(foot).Dot(up)}
		}))
	}
	return m
}

func gem(f Form, _ int) *Mesh {
	const sides = 6
	profile := []Ring{{At: mgl32.Vec2{0, 0}}, {At: mgl32.Vec2{0.72, 0}}, {At: mgl32.Vec2{1, 0.7}}, {At: mgl32.Vec2{0, 1}}}
	return f.fill(Lathe(sides, profile...)).Facet().mapBySide(f.Size.Y())
}

// rock is a coarse ball, dented by chance. Its size is the seed, so it is the same at every level of detail.
func rock(f Form, _ int) *Mesh {
	const sides, dent = 7, 0.17
	random := motion.NewRandom(uint64(math.Float32bits(f.Size[0]+2*f.Size[1])), uint64(math.Float32bits(f.Size[2])))
	dents := map[mgl32.Vec3]mgl32.Vec3{}
	m := Lathe(sides,
		Ring{At: mgl32.Vec2{0, -0.8}}, Ring{At: mgl32.Vec2{0.8, -0.75}}, Ring{At: mgl32.Vec2{1, -0.05}},
		Ring{At: mgl32.Vec2{0.68, 0.65}}, Ring{At: mgl32.Vec2{0, 0.9}},
	).Each(func(v *Vertex) {
		by, known := dents[v.Position]
		if !known {
			for axis := range by {
				by[axis] = float32(random.Between(-dent, dent))
			}
			dents[v.Position] = by
		}
		v.Position = v.Position.Add(by)
	})
	return f.fill(m).Facet().weather(&random).mapBySide(f.Size.Y())
}

// weather makes each facet a little round and of its own shade, and bleaches those that face the sky.
func (m *Mesh) weather(random *motion.Random) *Mesh {
	const roundness, variety, bleached = 0.4, 0.035, 0.05
	for facet := range slices.Chunk(m.Vertices, 3) {
		shade := float32(random.Between(-variety, variety)) + bleached*facet[0].Normal.Y()
		for i := range facet {
			v := &facet[i]
			v.Normal, v.Shade = unit(v.Normal.Add(unit(v.Position).Mul(roundness))), shade
		}
	}
	return m
}
