package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
)

// viewBlock is what every program knows of a view. shaders/include/view.glsl mirrors and explains it.
type viewBlock struct {
	viewProjection mgl32.Mat4

	eye, right, up, forward  mgl32.Vec4 // with the time, half the width, half the height and a pixel's size
	toLight                  mgl32.Vec4 // with the fog's density
	horizon                  mgl32.Vec4 // with the scale of the maps of the room
	zenith                   mgl32.Vec3
	nearShare                float32
	lightRight, lightUp      mgl32.Vec4
	nearShadow, gloom, focus mgl32.Vec4
	air                      mgl32.Vec4
}

func (b *viewBlock) setAtmosphere(frame *Frame) {
	m := &frame.atmosphere
	b.eye[3] = frame.shaderTime()
	b.toLight = m.toLight.Vec4(m.fog)
	side := 2 * scenery.Extent(frame.World.Level)
	b.horizon, b.zenith, b.nearShare = m.horizon.Vec4(1/side), m.zenith, 1
	right, up := basis(m.toLight.Mul(-1))
	b.lightRight, b.lightUp = right.Vec4(0), up.Vec4(0)
	b.gloom = mgl32.Vec4{side * side / (m.meteorShadowRadius * m.meteorShadowRadius), m.meteorShadow}
	const thickestMist = 0.56
	b.air[0] = thickestMist * float32(m.grade.Haze)
}

func (b *viewBlock) setView(v *ViewContext) {
	b.eye, b.forward = v.Eye.Vec4(b.eye[3]), v.Forward.Vec4(v.Pixel)
	b.right, b.up = v.Right.Vec4(v.half.X()), v.Up.Vec4(v.half.Y())
	feet, radius := v.cutout()
	b.focus, b.air[1] = feet.Vec4(radius), v.opening
}
