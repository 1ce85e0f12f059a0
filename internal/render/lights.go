package render

import (
	"math"

	g3n "github.com/g3n/engine/camera"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/gpu"
	"rudi-foodi/internal/level"
	"rudi-foodi/internal/scenery"
)

// shadowDepth is how far a shadow map spans along the light, in world units. shaders/include/shadow.glsl agrees.
const shadowDepth = 2048

// lights are the sun, the light from sky and ground, and the sun's two shadow maps.
type lights struct {
	scene       *gpu.Scene
	sun         *light.Directional
	sky, ground *light.Ambient
	lens        *g3n.Camera

	preset    preset
	near, far gpu.Target
	inFar     *level.Level // whose scenery the far map holds
}

func newLights(s *gpu.Scene) *lights {
	l := &lights{
		scene: s, sun: light.NewDirectional(&math32.Color{}, 1),
		sky: light.NewAmbient(&math32.Color{}, 1), ground: light.NewAmbient(&math32.Color{}, 1),
		lens: g3n.NewOrthographic(1, -shadowDepth/2, shadowDepth/2, 1, g3n.Vertical),
	}
	s.AddLight(l.sun)
	s.AddLight(l.sky)
	s.AddLight(l.ground)
	return l
}

// fit makes the shadow maps that a preset asks for.
func (l *lights) fit(p preset) {
	device := l.scene.Device
	device.Free(&l.near)
	device.Free(&l.far)
	l.preset, l.inFar = p, nil
	l.near, l.far = device.NewShadowMap(max(1, p.nearShadowSide)), device.NewShadowMap(p.farShadowSide)
	l.scene.Bind("nearShadowMap", l.near.Texture)
	l.scene.Bind("farShadowMap", l.far.Texture)
}

// prepare colours the lights, and draws the far map if the level is a new one.
func (l *lights) prepare(frame *Frame, room *room, block *viewBlock) error {
	color := func(c mgl32.Vec3) *math32.Color { return &math32.Color{R: c[0], G: c[1], B: c[2]} }
	l.sun.SetPosition(frame.mood.toLight.Elem())
	l.sun.SetColor(color(frame.mood.sun))
	l.sky.SetColor(color(frame.mood.sky))
	l.ground.SetColor(color(frame.mood.ground))
	if l.inFar == frame.World.Level {
		return nil
	}
	l.inFar = frame.World.Level
	// The map is turned to the light, and must hold the room's corners. Beyond the pickups' square it may stop.
	const farthest = 620
	reach := min(farthest, math.Sqrt2*scenery.Extent(l.inFar))
	sides, texel, mapping := l.aim(l.far, mgl32.Vec3{}, reach, block)
	block.farTexel, block.farShadow = texel, mapping
	room.chooseCasters(&sides, texel, nil)
	l.scene.Device.ClearDepth(l.far, l.far.Bounds())
	l.far.Clip(l.far.Bounds().Inset(1)) // the border stays clear, as it stands for all that lies beyond
	defer l.far.Clip(l.far.Bounds())
	return l.scene.DrawShadows(l.lens, room.casters)
}

// castNear draws the map of the ground just ahead of a view.
func (l *lights) castNear(view *View, room *room, block *viewBlock) error {
	const ahead = 0.8 // of the map's reach
	if l.preset.nearShadowSide == 0 {
		return nil
	}
	reach := l.preset.nearShadowReach
	middle := view.Eye.Add(view.Forward.Mul(ahead * reach))
	if view.Player != nil {
		feet, _ := view.window()
		middle[1] = feet.Y()
	}
	middle[1] = max(0, middle[1])
	sides, texel, mapping := l.aim(l.near, middle, reach, block)
	block.nearTexel, block.nearShadow, block.shadowSide = texel, mapping, float32(l.near.Width)
	room.chooseCasters(&sides, texel, room.burst)
	l.scene.Device.ClearDepth(l.near, l.near.Bounds())
	return l.scene.DrawShadows(l.lens)
}

// aim points the sun's camera at a place. The map moves by whole texels, so that shadows do not crawl.
func (l *lights) aim(shadowMap gpu.Target, at mgl32.Vec3, reach float32, block *viewBlock) (
	sides scenery.Frustum, texel float32, mapping mgl32.Vec4,
) {
	texel = 2 * reach / float32(shadowMap.Width)
	axes := mgl32.Mat3FromCols(block.lightRight, block.lightUp, block.toLight.Vec3())
	middle := axes.Transpose().Mul3x1(at)
	for axis := range middle {
		middle[axis] = texel * float32(math.Round(float64(middle[axis]/texel)))
	}
	l.lens.SetSize(2 * reach)
	block.viewProjection = place(l.lens, axes.Mul3x1(middle), block.lightRight, block.lightUp)
	gpu.SetBlock(l.scene, block)
	return scenery.NewFrustum(block.viewProjection), texel, mgl32.Vec4{-middle[0], -middle[1], middle[2], 0.5 / reach}
}
