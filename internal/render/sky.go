package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// sunElevation is where the sun is shown, in radians: lower than its light, as the camera seldom looks any higher.
const sunElevation = 0.12

const skySegments = 28

// sky is the layer behind everything: a ball around the eye.
type sky struct {
	device   *gpu.Device
	ball     *gpu.Batch
	shown    gpu.Ranges
	indices  int32
	level    *level.Level
	panorama *gpu.Texture
}

func newSky(s *gpu.Scene) *sky {
	ball := s.NewBatch(gpu.Style{Program: "sky", Order: gpu.Sky, TwoSided: true})
	shape := mesh.Ellipsoid(1, 1, 1, skySegments)
	ball.Own(gpu.NewShape(s.Device, shape.Vertices, shape.Indices))
	layer := &sky{device: s.Device, ball: ball, indices: int32(len(shape.Indices))}
	ball.Select(&layer.shown)
	return layer
}

// Prepare implements Layer.
func (s *sky) Prepare(frame *Frame) {
	if s.level != frame.World.Level {
		s.level = frame.World.Level
		s.panorama.Free()
		s.panorama = s.device.NewTexture(scenery.Panorama(s.level), gpu.Tiled)
		s.ball.Bind("panorama", s.panorama)
	}
	// The ball's triangles run from the bottom up. The floor hides all below the first ring under the horizon.
	const ring = 6 * skySegments
	var first int32
	if frame.mood.roomStands {
		first = s.indices/2 - ring
	}
	s.shown.Clear()
	s.shown.Add(first, s.indices-first)
	s.ball.SetVisible(frame.World.Mode != scene.ModeTitle) // which has a backdrop of its own

	look := &s.level.Look
	sun := scenery.Vec(look.ToLight.Flat().Unit().Raised(math.Tan(sunElevation)).Unit()).Vec4(0)
	if look.Sun {
		sun[3] = 1 - frame.mood.doom
	}
	s.ball.Set("sky", sun, mgl32.Vec4{frame.mood.doom})
}

// Aim implements Layer.
func (s *sky) Aim(*View) {}
