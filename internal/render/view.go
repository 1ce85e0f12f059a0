package render

import (
	"image"
	"math"

	g3ncamera "github.com/g3n/engine/camera"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/camera"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/scene"
)

// The nearest and the farthest that a view shows, in world units.
const nearPlane, farPlane = 0.5, 6000

// Viewport is a camera and the part of the target that it fills.
type Viewport struct {
	camera.View
	Area    image.Rectangle // of the target, in pixels from its top left corner
	Player  *scene.Player   // the dog that props must not hide, or nil
	Focus   float64         // the distance that is sharpest, or 0 if all are sharp
	CloseUp bool            // an inset of the dog, during a level's shot
	Round   bool            // an inset: it fills only the circle inside its area, and has a rim
}

// ViewContext is what the layers need to draw one Viewport.
type ViewContext struct {
	*Frame
	Player *scene.Player

	Eye, Right, Up, Forward mgl32.Vec3
	Matrix                  mgl32.Mat4 // the projection times the view
	Frustum                 scenery.Frustum
	Pixel                   float32 // how wide a pixel is, one unit in front of the eye

	viewport Viewport
	preset   preset
	opening  float32    // of the cutout round the dog, from 0 to 1
	half     mgl32.Vec2 // of the view's width and height there
	camera   *g3ncamera.Camera
}

func (v *ViewContext) set(frame *Frame, viewport Viewport, area image.Rectangle) {
	if v.camera == nil {
		v.camera = g3ncamera.NewPerspective(1, nearPlane, farPlane, 1, g3ncamera.Vertical)
	}
	v.Frame, v.viewport, v.Player, v.Eye = frame, viewport, viewport.Player, scenery.Vec(viewport.Eye)
	v.Forward = scenery.Vec(viewport.Target.Sub(viewport.Eye).Unit())
	v.Right, v.Up = basis(v.Forward)
	aspect, half := float32(area.Dx())/float32(area.Dy()), float32(math.Tan(viewport.FOV/2))
	v.half, v.Pixel = mgl32.Vec2{half * aspect, half}, 2*half/float32(area.Dy())

	v.camera.SetAspect(aspect)
	v.camera.SetFov(mgl32.RadToDeg(float32(viewport.FOV)))
	v.Matrix = placeCamera(v.camera, v.Eye, v.Right, v.Up)
	v.Frustum = scenery.NewFrustum(v.Matrix)
}

// basis returns the directions to the right and upward for someone who looks along forward.
func basis(forward mgl32.Vec3) (right, up mgl32.Vec3) {
	right = mgl32.Vec3{-1, 0, 0} // for a look straight down
	if level := forward.Cross(mgl32.Vec3{0, 1, 0}); level.Len() > 1e-4 {
		right = level.Normalize()
	}
	return right, right.Cross(forward)
}

// placeCamera moves and turns one of G3N's cameras, and returns its projection times its view.
func placeCamera(cam *g3ncamera.Camera, eye, right, up mgl32.Vec3) mgl32.Mat4 {
	turn := mgl32.Mat4ToQuat(mgl32.Mat3FromCols(right, up, right.Cross(up)).Mat4())
	cam.SetPosition(eye.Elem())
	cam.SetQuaternion(turn.X(), turn.Y(), turn.Z(), turn.W)
	var view, projection math32.Matrix4
	cam.ViewMatrix(&view)
	cam.ProjMatrix(&projection)
	return mgl32.Mat4(projection).Mul4(mgl32.Mat4(view))
}

// cutout returns where the view's dog stands, and the radius about him in which props fade.
func (v *ViewContext) cutout() (feet mgl32.Vec3, radius float32) {
	const least, perScale = 2.2, 1.4 // world units: with more, it would eat into a wall that he only stands beside
	if v.Player == nil {
		return feet, 0
	}
	return scenery.Vec(v.Player.Previous.Lerp(v.Player.Position, v.Alpha)), least + perScale*float32(v.Player.Powers.Scale.Y)
}
