package render

import (
	"cmp"

	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/meshlets"
	"rudi-foodi/internal/render/scenery"
)

// meshletBatches draw a level's things, creatures and toys: one call for each family of patterns, one for those that
// are lit at their corners, one for shadows and one for phantoms.
type meshletBatches struct {
	families [scenery.Families]gpu.Instanced[meshlets.Instance]
	fine     gpu.Instanced[meshlets.Instance]
	casters  gpu.Instanced[meshlets.Instance]
	phantoms gpu.Instanced[meshlets.Instance]
	vertices *gpu.Texture
}

// newMeshletShape returns a strip whose vertices hold only their own numbers.
func newMeshletShape(device *gpu.Device) *gpu.Shape {
	type corner struct{ Number float32 }
	corners := make([]corner, meshlets.Vertices)
	for i := range corners {
		corners[i].Number = float32(i)
	}
	return gpu.NewShape(device, corners, meshlets.Indices())
}

func newMeshletBatches(s *gpu.Scene, bones *gpu.Texture) *meshletBatches {
	b := &meshletBatches{vertices: s.Device.NewBufferTexture()}
	add := func(style gpu.Style) gpu.Instanced[meshlets.Instance] {
		style.Program, style.Vertex, style.Order = cmp.Or(style.Program, "scenery"), "model", max(style.Order, gpu.Figures)
		batch := gpu.NewInstanced[meshlets.Instance](s, style, newMeshletShape(s.Device))
		batch.Bind("vertices", b.vertices)
		batch.Bind("bones", bones)
		batch.Set("designs", scenery.Designs()...)
		return batch
	}
	b.fine = add(gpu.Style{Program: "distant", Defines: []string{"AT_CORNERS"}, ShadedAtCorners: true})
	for family, name := range familyDefines {
		b.families[family] = add(gpu.Style{Defines: []string{name}})
	}
	b.casters = add(gpu.Style{Shadow: gpu.OnlyShadow})
	b.phantoms = add(gpu.Style{Program: "phantom", Order: gpu.Glass, Blend: gpu.Over})
	return b
}

func (b *meshletBatches) upload(p *actors.Picture) {
	for family, instances := range p.Meshlets.Families {
		b.families[family].Upload(instances)
	}
	b.fine.Upload(p.Meshlets.Fine)
	b.casters.Upload(p.Meshlets.Casters)
	b.phantoms.Upload(p.Meshlets.Phantoms)
}
