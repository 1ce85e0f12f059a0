package level

import "rudi-foodi/internal/sim/motion"

var (
	across  = motion.Vec{X: 1}
	forward = motion.Vec{Z: 1}
	world   = frame{x: across, y: motion.Up, z: forward, scale: 1}
)

// frame takes an item's own coordinates to the world's. Its axes have length 1, and are left-handed in a mirror.
type frame struct {
	origin, x, y, z motion.Vec
	scale           float64
}

func (f frame) direction(v motion.Vec) motion.Vec {
	return f.x.Scale(v.X).Add(f.y.Scale(v.Y)).Add(f.z.Scale(v.Z))
}

func (f frame) place(p motion.Vec) motion.Vec { return f.origin.Add(f.direction(p).Scale(f.scale)) }

func (f frame) moved(by motion.Vec) frame {
	f.origin = f.place(by)
	return f
}

// turned swings z round to a flat unit vector.
func (f frame) turned(heading motion.Vec) frame {
	f.x, f.z = f.direction(across.Turn(heading)), f.direction(heading)
	return f
}

// tilted leans y toward z and then toward x, by angles in radians.
func (f frame) tilted(towardZ, towardX float64) frame {
	f.y, f.z = swing(f.y, f.z, motion.Heading(towardZ))
	f.y, f.x = swing(f.y, f.x, motion.Heading(towardX))
	return f
}

// aimed points z along way, and keeps x level.
func (f frame) aimed(way motion.Vec) frame {
	f = f.turned(headingOf(way))
	f.z, f.y = swing(f.z, f.y, motion.Vec{X: way.Y, Z: way.Flat().Len()}.Unit())
	return f
}

// swing rotates the axis a toward the axis b, by the angle whose Heading is given.
func swing(a, b, by motion.Vec) (motion.Vec, motion.Vec) {
	return a.Scale(by.Z).Add(b.Scale(by.X)), b.Scale(by.Z).Sub(a.Scale(by.X))
}

// reflected multiplies x and z by 1 or −1.
func (f frame) reflected(signs motion.Vec) frame {
	f.x, f.z = f.x.Scale(signs.X), f.z.Scale(signs.Z)
	return f
}

func (f frame) mirrored() bool { return cross(f.y, f.z).Dot(f.x) < 0 }

func cross(a, b motion.Vec) motion.Vec {
	return motion.Vec{X: a.Y, Y: a.Z, Z: a.X}.Times(motion.Vec{X: b.Z, Y: b.X, Z: b.Y}).
		Sub(motion.Vec{X: a.Z, Y: a.X, Z: a.Y}.Times(motion.Vec{X: b.Y, Y: b.Z, Z: b.X}))
}

// headingOf returns the flat unit vector along way, or +z if way is vertical.
func headingOf(way motion.Vec) motion.Vec {
	const vertical = 1e-6
	if way.Flat().Len() < vertical {
		return forward
	}
	return way.Flat().Unit()
}
