package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/scene"
)

// sunElevation is where the sun is shown, in radians: lower than its light, as the camera seldom looks any higher.
const sunElevation = 0.12

const skySegments = 28

// skyLayer is drawn behind everything, as a sphere around the camera.
type skyLayer struct {
	device   *gpu.Device
	sphere   *gpu.Batch
	shown    gpu.Ranges
	indices  int32
	panorama *gpu.Texture
}

func newSkyLayer(s *gpu.Scene) *skyLayer {
	sphere := s.NewBatch(gpu.Style{Program: "sky", Order: gpu.Sky, TwoSided: true})
	shape := mesh.Ellipsoid(1, 1, 1, skySegments)
	sphere.Own(gpu.NewShape(s.Device, shape.Vertices, shape.Indices))
	layer := &skyLayer{device: s.Device, sphere: sphere, indices: int32(len(shape.Indices))}
	sphere.Select(&layer.shown)
	return layer
}

// load implements loader.
func (s *skyLayer) load(art *levelArt) {
	s.panorama.Free()
	s.panorama = s.device.NewTexture(art.panorama, gpu.Tiled)
	s.sphere.Bind("panorama", s.panorama)
}

// Prepare implements Layer.
func (s *skyLayer) Prepare(frame *Frame) {
	// The sphere's triangles run from the bottom up. The floor hides all below the first ring under the horizon.
	const ring = 6 * skySegments
	var first int32
	if frame.atmosphere.sceneryVisible {
		first = s.indices/2 - ring
	}
	s.shown.Clear()
	s.shown.Add(first, s.indices-first)
	s.sphere.SetVisible(frame.World.Mode != scene.ModeTitle) // which has a backdrop of its own

	look := &frame.World.Level.Look
	sun := scenery.Vec(look.ToLight.Flat().Unit().Raised(math.Tan(sunElevation)).Unit()).Vec4(0)
	if look.Sun {
		sun[3] = 1 - frame.atmosphere.meteorTint
	}
	s.sphere.Set("sky", sun, mgl32.Vec4{frame.atmosphere.meteorTint})
}

// PrepareView implements Layer.
func (s *skyLayer) PrepareView(*ViewContext) {}
