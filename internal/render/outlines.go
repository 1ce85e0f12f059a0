package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/meshlets"
	"rudi-foodi/internal/render/models"
)

// A pen is a colour, and how far the line reaches from a model as a share of the view's height.
// Each outline is a dark line inside a bright one, so that one of the two stands out against anything.
var (
	dogPens    = [...]mgl32.Vec4{{0, 0, 0, 0.005}, {1, 1, 1, 0.01}}
	targetPens = [...]mgl32.Vec4{{0, 0, 0, 0.005}, {1, 0.93, 0, 0.011}}
)

// outlineBatches draw strong outlines: the far side of each model, swollen along its normals.
// They also draw the silhouette of a dog whom a creature or a thing hides.
type outlineBatches struct {
	hidden  gpu.Instanced[actors.Instance]
	dogs    [len(dogPens)]gpu.Instanced[actors.Instance]
	targets [len(targetPens)]gpu.Instanced[meshlets.Instance]
}

func newOutlineBatches(s *gpu.Scene, dog *models.Mesh, bones, vertices *gpu.Texture) (b outlineBatches) {
	style := gpu.Style{Program: "outline", Order: gpu.Figures, TwoSided: true}
	for i, pen := range dogPens {
		b.dogs[i] = gpu.NewInstanced[actors.Instance](s, style, gpu.NewShape(s.Device, dog.Vertices, dog.Indices))
		b.dogs[i].Bind("bones", bones)
		b.dogs[i].Set("pen", pen)
	}
	silhouette := gpu.Style{Program: "outline", Defines: []string{"SILHOUETTE"}, Order: gpu.Decals, Blend: gpu.Over, Behind: true}
	b.hidden = gpu.NewInstanced[actors.Instance](s, silhouette, gpu.NewShape(s.Device, dog.Vertices, dog.Indices))
	b.hidden.Bind("bones", bones)
	style.Defines = []string{"MESHLET"}
	for i, pen := range targetPens {
		b.targets[i] = gpu.NewInstanced[meshlets.Instance](s, style, newMeshletShape(s.Device))
		b.targets[i].Bind("vertices", vertices)
		b.targets[i].Bind("bones", bones)
		b.targets[i].Set("pen", pen)
	}
	return b
}

func (b *outlineBatches) upload(p *actors.Picture) {
	b.hidden.Upload(p.Hidden)
	for _, batch := range b.dogs {
		batch.Upload(p.Outlined)
	}
	for _, batch := range b.targets {
		batch.Upload(p.Meshlets.Outlined)
	}
}
