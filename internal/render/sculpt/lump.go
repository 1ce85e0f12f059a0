package sculpt

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
)

// lump is a part as a field of distances.
type lump struct {
	*level.Part
	center, half vec
	axes         mgl32.Mat3
	girth        float32 // half its thickness, where a flat part counts as a little thicker than it is
	round        float32 // the radius of its edges
	solid        bool    // it is convex, and distance knows its shape
	neighbours   []neighbour
}

func lumpOf(part *level.Part) lump {
	l := lump{
		Part: part, center: scenery.Vec(part.Center), half: scenery.Vec(part.Size).Mul(0.5),
		axes: mgl32.Mat3FromCols(scenery.Vec(part.Axes[0]), scenery.Vec(part.Axes[1]), scenery.Vec(part.Axes[2])),
	}
	least := min(l.half[0], l.half[1], l.half[2])
	l.girth, l.round = sqrt(least*float32(part.Breadth())/2), min(float32(part.Round), least)
	switch part.Shape {
	case level.Sphere, level.Dome, level.Capsule, level.Cylinder, level.Cone:
		l.solid = least > 0
	case level.Box:
		l.solid = least > 0 && part.Taper == 0
	}
	return l
}

// curve returns the radius of its widest curve.
func (l *lump) curve() float32 {
	switch l.Shape {
	case level.Box:
		return 2 * l.round
	case level.Sphere, level.Arch:
		return max(l.half[0], l.half[1], l.half[2])
	}
	return max(l.half[0], l.half[2])
}

// soft reports whether it may melt into another part. A box with sharp edges is something carried or built.
func (l *lump) soft() bool { return l.solid && (l.Shape != level.Box || l.round > l.girth/4) }

// band reports whether it is a slice, whose rim makes a stripe round a larger part.
func (l *lump) band() bool {
	if l.Shape == level.Cylinder {
		return 3*l.half[1] < l.curve()
	}
	return 2*min(l.half[0], l.half[2]) < l.half[1] && 3*min(l.half[0], l.half[2]) < l.curve()
}

func (l *lump) local(point vec) vec {
	x, y, z, a := point[0]-l.center[0], point[1]-l.center[1], point[2]-l.center[2], &l.axes
	return vec{x*a[0] + y*a[1] + z*a[2], x*a[3] + y*a[4] + z*a[5], x*a[6] + y*a[7] + z*a[8]}
}

// distance returns roughly how far outside a solid lump a point is.
func (l *lump) distance(point vec) float32 { return l.outside(l.local(point)) }

// normal returns the way out of a solid lump at a point.
func (l *lump) normal(point vec) vec {
	p, step := l.local(point), 0.01*l.girth
	here := l.outside(p)
	return l.axes.Mul3x1(unit(vec{
		l.outside(vec{p[0] + step, p[1], p[2]}) - here, l.outside(vec{p[0], p[1] + step, p[2]}) - here, l.outside(vec{p[0], p[1], p[2] + step}) - here,
	}))
}

func (l *lump) outside(p vec) float32 {
	h := l.half
	radius := min(h[0], h[2])
	switch {
	case l.Shape == level.Sphere, l.Shape == level.Capsule && radius >= h[1]:
		return ellipsoid(p, h)
	case l.Shape == level.Dome:
		return max(ellipsoid(vec{p[0], p[1] + h[1], p[2]}, vec{h[0], 2 * h[1], h[2]}), -p[1]-h[1])
	case l.Shape == level.Capsule:
		return ellipsoid(vec{p[0], max(mgl32.Abs(p[1])-h[1]+radius, 0), p[2]}, vec{h[0], radius, h[2]})
	case l.Shape == level.Box:
		return rounded(vec{mgl32.Abs(p[0]) - h[0], mgl32.Abs(p[1]) - h[1], mgl32.Abs(p[2]) - h[2]}, l.round)
	}
	taper := float32(l.Taper)
	if l.Shape == level.Cone {
		taper = 1
	}
	widest := max(1, 1-taper)
	slope, x, z := taper/(2*h[1])/widest, p[0]/h[0], p[2]/h[2]
	side := radius * (sqrt(x*x+z*z) - (1-taper/2)/widest + slope*p[1]) / sqrt(1+radius*radius*slope*slope)
	return rounded(vec{side, mgl32.Abs(p[1]) - h[1], -radius - l.round}, l.round)
}

func ellipsoid(p, radii vec) float32 {
	x, y, z := p[0]/radii[0], p[1]/radii[1], p[2]/radii[2]
	out := sqrt(x*x + y*y + z*z)
	if out < 1e-4 {
		return -min(radii[0], radii[1], radii[2])
	}
	x, y, z = x/radii[0], y/radii[1], z/radii[2]
	return out * (out - 1) / sqrt(x*x+y*y+z*z)
}

// rounded joins the distances from three faces, with edges of a radius.
func rounded(faces vec, radius float32) float32 {
	x, y, z := faces[0]+radius, faces[1]+radius, faces[2]+radius
	return vec{max(x, 0), max(y, 0), max(z, 0)}.Len() + min(max(x, y, z), 0) - radius
}
