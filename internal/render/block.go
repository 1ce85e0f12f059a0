package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/scenery"
)

// viewBlock is what every program knows of a view. shaders/include/view.glsl mirrors and explains it.
type viewBlock struct {
	viewProjection mgl32.Mat4

	eye, right, up, forward mgl32.Vec4 // with the time, half the width, half the height and a pixel's size
	toLight                 mgl32.Vec4 // with the fog's density
	horizon                 mgl32.Vec4 // with the ground maps' scale
	zenith                  mgl32.Vec3
	nearTexel               float32
	lightRight              mgl32.Vec3
	farTexel                float32
	lightUp                 mgl32.Vec3
	shadowSide              float32
	nearShadow, farShadow   mgl32.Vec4
	gloom, focus            mgl32.Vec4
}

func (b *viewBlock) setMood(frame *Frame) {
	const timeWraps = 3600 // seconds, before a float32 grows too coarse
	m := &frame.mood
	b.eye[3] = float32(math.Mod(frame.Time, timeWraps))
	b.toLight = m.toLight.Vec4(m.fog)
	b.horizon, b.zenith = m.horizon.Vec4(0.5/scenery.Extent(frame.World.Level)), m.zenith
	b.lightRight, b.lightUp = across(m.toLight.Mul(-1))
	b.gloom = m.gloom
}

func (b *viewBlock) setView(v *View) {
	b.eye, b.forward = v.Eye.Vec4(b.eye[3]), v.Forward.Vec4(v.Pixel)
	b.right, b.up = v.Right.Vec4(v.half.X()), v.Up.Vec4(v.half.Y())
	feet, radius := v.window()
	b.focus = feet.Vec4(radius)
}
