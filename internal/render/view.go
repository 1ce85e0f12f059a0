package render

import (
	"image"
	"math"

	g3n "github.com/g3n/engine/camera"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/camera"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/scene"
)

// The nearest and the farthest that a view shows, in world units.
const nearPlane, farPlane = 0.5, 6000

// Shot asks for a view.
type Shot struct {
	camera.View
	Area   image.Rectangle // of the target, in pixels from its top left corner
	Player *scene.Player   // whom nothing may hide, or nil
	Round  bool            // an inset: it fills only the circle inside its area, and has a rim
}

// View is a Shot as the layers need it.
type View struct {
	*Frame
	Player *scene.Player

	Eye, Right, Up, Forward mgl32.Vec3
	Matrix                  mgl32.Mat4 // the projection times the view
	Frustum                 scenery.Frustum
	Pixel                   float32 // how wide a pixel is, one unit in front of the eye

	shot Shot
	half mgl32.Vec2 // of the view's width and height there
	lens *g3n.Camera
}

func (v *View) aim(frame *Frame, shot Shot, area image.Rectangle) {
	if v.lens == nil {
		v.lens = g3n.NewPerspective(1, nearPlane, farPlane, 1, g3n.Vertical)
	}
	v.Frame, v.shot, v.Player, v.Eye = frame, shot, shot.Player, scenery.Vec(shot.Eye)
	v.Forward = scenery.Vec(shot.Target.Sub(shot.Eye).Unit())
	v.Right, v.Up = across(v.Forward)
	aspect, half := float32(area.Dx())/float32(area.Dy()), float32(math.Tan(shot.FOV/2))
	v.half, v.Pixel = mgl32.Vec2{half * aspect, half}, 2*half/float32(area.Dy())

	v.lens.SetAspect(aspect)
	v.lens.SetFov(mgl32.RadToDeg(float32(shot.FOV)))
	v.Matrix = place(v.lens, v.Eye, v.Right, v.Up)
	v.Frustum = scenery.NewFrustum(v.Matrix)
}

// across returns the directions to the right and upward for someone who looks along forward.
func across(forward mgl32.Vec3) (right, up mgl32.Vec3) {
	right = mgl32.Vec3{-1, 0, 0} // for a look straight down
	if level := forward.Cross(mgl32.Vec3{0, 1, 0}); level.Len() > 1e-4 {
		right = level.Normalize()
	}
	return right, right.Cross(forward)
}

// place moves and turns one of G3N's cameras, and returns its projection times its view.
func place(lens *g3n.Camera, eye, right, up mgl32.Vec3) mgl32.Mat4 {
	turn := mgl32.Mat4ToQuat(mgl32.Mat3FromCols(right, up, right.Cross(up)).Mat4())
	lens.SetPosition(eye.Elem())
	lens.SetQuaternion(turn.X(), turn.Y(), turn.Z(), turn.W)
	var view, projection math32.Matrix4
	lens.ViewMatrix(&view)
	lens.ProjMatrix(&projection)
	return mgl32.Mat4(projection).Mul4(mgl32.Mat4(view))
}

// window returns where the view's dog stands, and the radius about him in which props fade.
func (v *View) window() (feet mgl32.Vec3, radius float32) {
	const least, perScale = 4.2, 1.2 // world units: enough to see where he is going
	if v.Player == nil {
		return feet, 0
	}
	return scenery.Vec(v.Player.Previous.Lerp(v.Player.Position, v.Alpha)), least + perScale*float32(v.Player.Powers.Scale.Y)
}
