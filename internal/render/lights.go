package render

import (
	"image"
	"math"

	g3ncamera "github.com/g3n/engine/camera"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
)

// shadowDepth is how far a shadow map spans along the light, in world units. shaders/include/shadow.glsl agrees.
const shadowDepth = 2048

// lights are the sun, the light from sky and ground, and the sun's two shadow maps.
type lights struct {
	scene       *gpu.Scene
	sun         *light.Directional
	sky, ground *light.Ambient
	camera      *g3ncamera.Camera

	preset   preset
	maps     gpu.Target   // shaders/include/shadow.glsl says how the two share it
	farLevel *level.Level // whose scenery the far map holds
}

func newLights(s *gpu.Scene) *lights {
	l := &lights{
		scene: s, sun: light.NewDirectional(&math32.Color{}, 1),
		sky: light.NewAmbient(&math32.Color{}, 1), ground: light.NewAmbient(&math32.Color{}, 1),
		camera: g3ncamera.NewOrthographic(1, -shadowDepth/2, shadowDepth/2, 1, g3ncamera.Vertical),
	}
	s.Light(l.sun, l.sky, l.ground)
	return l
}

// allocate makes the shadow maps that a preset asks for.
func (l *lights) allocate(p preset) error {
	if l.preset = p; l.maps.Height == 2*p.shadowSide && l.maps.Err() == nil {
		return nil
	}
	l.scene.Device.Free(&l.maps)
	l.farLevel = nil
	l.maps = l.scene.Device.NewShadowMap(3*p.shadowSide, 2*p.shadowSide)
	l.scene.Bind("shadowMap", l.maps.Texture)
	l.scene.Define("NEAR_SIDE", float64(p.shadowSide))
	return l.maps.Err()
}

// prepare colours the lights, and draws the far map if the level is a new one.
func (l *lights) prepare(frame *Frame, props *sceneryLayer, block *viewBlock) error {
	color := func(c mgl32.Vec3) *math32.Color { return &math32.Color{R: c[0], G: c[1], B: c[2]} }
	l.sun.SetPosition(frame.atmosphere.toLight.Elem())
	l.sun.SetColor(color(frame.atmosphere.sun))
	l.sky.SetColor(color(frame.atmosphere.sky))
	l.ground.SetColor(color(frame.atmosphere.ground))
	if l.farLevel == frame.World.Level {
		return nil
	}
	if !l.scene.WarmingUp() { // which draws nothing
		l.farLevel = frame.World.Level
	}
	// The map is turned to the light, and must hold the room's corners. Beyond the pickups' square it may stop.
	const farthest = 620
	reach, side := min(farthest, math.Sqrt2*scenery.Extent(frame.World.Level)), l.maps.Height
	block.nearShadow[3] = 1 / reach
	area := image.Rect(0, 0, side, side)
	props.chooseCasters(&scenery.Sun{Frustum: l.aim(mgl32.Vec2{}, reach, block), Texel: 2 * reach / float32(side)})
	l.scene.Device.ClearDepth(l.maps, l.maps.Bounds())
	l.maps.Use(area)
	l.maps.Clip(area.Inset(side / 200)) // the border stays clear, as it stands for all that lies beyond
	defer l.maps.Clip(l.maps.Bounds())
	return l.scene.DrawShadows(l.camera, props.casters)
}

// drawNearShadows draws the map of the ground just ahead of a view. It moves by whole texels, so that shadows do not crawl.
// A view whose side is only a share of the window's gets a coarser map.
func (l *lights) drawNearShadows(view *ViewContext, share float64, props *sceneryLayer, block *viewBlock) error {
	const ahead = 0.8 // of the map's reach
	reach, side := l.preset.nearShadowReach, l.preset.shadowSide
	if reach == 0 {
		return nil
	}
	feet, _ := view.cutout()
	at := view.Eye.Add(view.Forward.Mul(ahead * reach))
	if at[1] = max(at[1], 0); view.Player != nil {
		at[1] = feet.Y()
	}
	const eighths = 8
	used := side / eighths * int(min(eighths, math.Ceil(eighths*max(share*l.preset.nearShadowShare, 0.5))))
	block.nearShare = float32(used) / float32(side)
	texel := 2 * reach / float32(used)
	snapped := func(axis mgl32.Vec4) float32 { return texel * float32(math.Round(float64(at.Dot(axis.Vec3())/texel))) }
	middle := mgl32.Vec2{snapped(block.lightRight), snapped(block.lightUp)}
	block.nearShadow = mgl32.Vec4{-middle[0] / reach, -middle[1] / reach, 1 / reach, block.nearShadow[3]}
	props.chooseCasters(&scenery.Sun{
		Frustum: l.aim(middle, reach, block), Texel: texel, ToLight: view.atmosphere.toLight, ViewFrustum: &view.Frustum,
	})
	l.scene.Device.ClearDepth(l.maps, image.Rect(2*side, 2*side-used, 2*side+used, 2*side))
	return l.scene.DrawShadows(l.camera)
}

// aim points the sun's camera at a place, given across the light, and returns what it sees.
func (l *lights) aim(at mgl32.Vec2, reach float32, block *viewBlock) scenery.Frustum {
	right, up := block.lightRight.Vec3(), block.lightUp.Vec3()
	l.camera.SetSize(2 * reach)
	block.viewProjection = placeCamera(l.camera, right.Mul(at[0]).Add(up.Mul(at[1])), right, up)
	gpu.SetBlock(l.scene, block)
	return scenery.NewFrustum(block.viewProjection)
}
