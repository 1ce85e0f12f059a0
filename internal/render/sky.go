package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/gpu"
	"rudi-foodi/internal/level"
	"rudi-foodi/internal/mesh"
	"rudi-foodi/internal/scenery"
)

// sunElevation is where the sun is shown, in radians: lower than its light, as the camera seldom looks any higher.
const sunElevation = 0.12

// sky is the layer behind everything: a ball around the eye.
type sky struct {
	device   *gpu.Device
	ball     *gpu.Batch
	level    *level.Level
	panorama *gpu.Texture
}

func newSky(s *gpu.Scene) *sky {
	const segments = 28
	ball := s.NewBatch(gpu.Style{Program: "sky", Order: gpu.Sky, TwoSided: true})
	ball.Own(s.Device.NewMesh(mesh.Ellipsoid(1, 1, 1, segments)))
	return &sky{device: s.Device, ball: ball}
}

// Prepare implements Layer.
func (s *sky) Prepare(frame *Frame) {
	if s.level != frame.World.Level {
		s.level = frame.World.Level
		s.panorama.Free()
		s.panorama = s.device.NewTexture(scenery.Panorama(s.level), gpu.Tiled)
		s.ball.Bind("panorama", s.panorama)
	}
	look := &s.level.Look
	sun := scenery.Vec(look.ToLight.Flat().Unit().Raised(math.Tan(sunElevation)).Unit()).Vec4(0)
	if look.Sun {
		sun[3] = 1 - frame.mood.doom
	}
	s.ball.Set("sky", sun, mgl32.Vec4{frame.mood.doom})
}

// Aim implements Layer.
func (s *sky) Aim(*View) {}
