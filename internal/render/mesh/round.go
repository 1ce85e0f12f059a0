package mesh

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// radii returns the radius at which a round form is turned on the lathe, and half its height.
func (f Form) radii() (radius, half float32) { return min(f.Size[0], f.Size[2]) / 2, f.Size[1] / 2 }

// widen stretches a turned mesh to an oval, where width and depth differ.
func (f Form) widen(m *Mesh) *Mesh {
	if f.Size[0] == f.Size[2] {
		return m
	}
	across := min(f.Size[0], f.Size[2])
	return m.Scale(f.Size[0]/across, 1, f.Size[2]/across)
}

// hole returns the inner radius as a share of the outer, leaving something of both the hole and the ring.
func (f Form) hole() float32 { return mgl32.Clamp(f.Hole, 0.01, 0.995) }

func cylinder(f Form, segments int) *Mesh {
	radius, half := f.radii()
	side := line(mgl32.Vec2{radius, -half}, mgl32.Vec2{radius, half})
	var edge float32
	if steps := f.edgeSteps(segments); steps > 0 {
		edge = min(f.Round, radius, half)
		side = roundedSide(radius, half, edge, steps)
	}
	m := Lathe(segments, f.belted(side)...).closeSeam(f.Repeat)
	return f.taper(f.widen(m).Add(f.lids(segments, 0, radius-edge)))
}

// belted cuts the long stretches of a profile into belts.
func (f Form) belted(profile []Ring) (rings []Ring) {
	const most = 24 // in one stretch
	if f.Belt <= 0 {
		return profile
	}
	for i, to := range profile[1:] {
		from := profile[i]
		belts := 1 + int(min(to.At.Sub(from.At).Len()/f.Belt, most-1))
		for belt := range belts {
			along := share(belt, belts)
			rings = append(rings, Ring{from.At.Add(to.At.Sub(from.At).Mul(along)), from.Normal.Add(to.Normal.Sub(from.Normal).Mul(along))})
		}
	}
	return append(rings, profile[len(profile)-1])
}

// lids closes both ends of a cylinder or a tube.
func (f Form) lids(segments int, inner, outer float32) *Mesh {
	half := f.Size[1] / 2
	return f.widen(lid(segments, inner, outer, -half).Add(lid(segments, outer, inner, half))).Each(mapFromAbove)
}

func roundedSide(radius, half, edge float32, steps int) []Ring {
	radii := mgl32.Vec2{edge, edge}
	return slices.Concat(
		Arc(mgl32.Vec2{radius - edge, edge - half}, radii, -0.25, 0, steps),
		Arc(mgl32.Vec2{radius - edge, half - edge}, radii, 0, 0.25, steps),
	)
}

func tube(f Form, segments int) *Mesh {
	radius, half := f.radii()
	inner := radius * f.hole()
	m := Lathe(segments, line(mgl32.Vec2{radius, -half}, mgl32.Vec2{radius, half})...).closeSeam(f.Repeat)
	m.Add(Lathe(segments, line(mgl32.Vec2{inner, half}, mgl32.Vec2{inner, -half})...).closeSeam(f.Repeat))
	return f.taper(f.widen(m).Add(f.lids(segments, inner, radius)))
}

// cone has a ring near its tip, without which shading and patterns would zigzag from facet to facet.
func cone(f Form, segments int) *Mesh {
	radius, half := f.radii()
	side := line(mgl32.Vec2{radius, -half}, mgl32.Vec2{0, half})
	if segments > plainSegments {
		side = slices.Insert(side, 1, Ring{mgl32.Vec2{radius / 4, half / 2}, side[0].Normal})
	}
	return f.widen(Lathe(segments, f.belted(side)...).closeSeam(f.Repeat).Add(lid(segments, 0, radius, -half)))
}

func sphere(f Form, segments int) *Mesh {
	radius, half := f.radii()
	profile := Arc(mgl32.Vec2{}, mgl32.Vec2{radius, half}, -0.25, 0.25, 2*quarter(segments))
	return f.widen(Lathe(segments, profile...).closeSeam(f.Repeat))
}

// dome spreads its pattern from the top, so that a toadstool's spots stay round.
func dome(f Form, segments int) *Mesh {
	radius, half := f.radii()
	m := Lathe(segments, Arc(mgl32.Vec2{0, -half}, mgl32.Vec2{radius, 2 * half}, 0, 0.25, quarter(segments))...)
	top := m.Vertices[len(m.Vertices)-1].UV.Y()
	m.Each(func(v *Vertex) {
		outward := unit(mgl32.Vec3{v.Position.X(), 0, v.Position.Z()})
		v.UV = mgl32.Vec2{outward.X(), outward.Z()}.Mul(top - v.UV.Y())
	})
	return f.widen(m.Add(lid(segments, 0, radius, -half)))
}

func hill(f Form, segments int) *Mesh {
	radius, half := f.radii()
	profile := make([]Ring, quarter(segments)+1)
	for i := range profile {
		d := 1 - share(i, len(profile)-1)
		profile[i] = Ring{mgl32.Vec2{radius * d, half * (1 - 2*d*d)}, mgl32.Vec2{4 * half * d, radius}}
	}
	return f.widen(Lathe(segments, profile...).Add(lid(segments, 0, radius, -half))).Each(mapFromAbove)
}

func capsule(f Form, segments int) *Mesh {
	radius, half := f.radii()
	if radius >= half {
		return sphere(f, segments)
	}
	return f.widen(Lathe(segments, f.belted(roundedSide(radius, half, radius, quarter(segments)))...).closeSeam(f.Repeat))
}

func torus(f Form, segments int) *Mesh {
	radius, half := f.radii()
	return f.widen(Lathe(segments, f.hoop(radius, half, segments)...).closeSeam(f.Repeat))
}

// arch is half a torus, closed at its ends and stood up.
func arch(f Form, segments int) *Mesh {
	radius, half := f.Size[0]/2, f.Size[2]/2
	section := f.hoop(radius, half, segments)
	m := sweep(2*quarter(segments), 0.5, section)
	corners := make([]mgl32.Vec3, len(section)-1)
	for i := range corners {
		corners[i] = mgl32.Vec3{0, section[i].At.Y(), section[i].At.X()}
	}
	m.Add(Polygon(corners...), Polygon(corners...).Scale(1, 1, -1))
	standUp := mgl32.Mat3FromCols(mgl32.Vec3{0, f.Size[1] / radius, 0}, mgl32.Vec3{0, 0, 1}, mgl32.Vec3{1, 0, 0})
	return m.Transform(standUp.Mat4()).Move(0, -f.Size[1]/2, 0)
}

// hoop returns the cross-section of a ring.
func (f Form) hoop(radius, half float32, segments int) []Ring {
	thickness := radius * (1 - f.hole()) / 2
	return Arc(mgl32.Vec2{radius - thickness, 0}, mgl32.Vec2{thickness, half}, -0.5, 0.5, 4*min(3, max(1, segments/7)))
}

// quarter returns how many of a circle's segments make up a quarter of it.
func quarter(segments int) int { return (segments + 2) / 4 }
