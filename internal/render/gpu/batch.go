package gpu

import (
	"slices"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"
	"github.com/go-gl/gl/v4.1-core/gl"
)

// Batch is a node of G3N's graph that draws all it holds in one call. The geometry
// that G3N knows of is empty, so that G3N's own call draws nothing. SetVisible hides it.
type Batch struct {
	graphic.Graphic
	scene    *Scene
	material *styleMaterial

	shape     *Shape
	ownsShape bool
	array     uint32 // the vertex array
	instances uint32 // a buffer, if the batch is instanced
	count     int    // of instances
	ranges    *Ranges

	uniforms []uniform
	textures []binding
}

// NewBatch adds a batch to the scene. It draws nothing until it has a shape.
func (s *Scene) NewBatch(style Style) *Batch {
	b := &Batch{scene: s, material: &styleMaterial{Style: style, scene: s}, array: s.Device.create(gl.GenVertexArrays), count: 1}
	b.Init(b, &emptyGeometry{geometry.NewGeometry()}, gls.TRIANGLES)
	b.SetCullable(false)
	b.AddMaterial(b, b.material, 0, 0)
	s.groups[style.Order].Add(b)
	s.batches = append(s.batches, b)
	return b
}

// emptyGeometry is a geometry with nothing for G3N to upload.
type emptyGeometry struct{ *geometry.Geometry }

// RenderSetup implements geometry.IGeometry.
func (emptyGeometry) RenderSetup(*gls.GLS) {}

// Share makes the batch draw a shape that belongs to someone else.
func (b *Batch) Share(shape *Shape) {
	if b.ownsShape {
		b.shape.Free()
	}
	b.shape, b.ownsShape = shape, false
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, shape.vertices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, shape.indices)
	shape.layout.point(0, 0)
}

// Own makes the batch draw a shape, and free it when it gets another.
func (b *Batch) Own(shape *Shape) {
	b.Share(shape)
	b.ownsShape = true
}

// Select makes the batch draw only these ranges of its shape, as they are at the time of drawing.
func (b *Batch) Select(ranges *Ranges) { b.ranges = ranges }

// Renderable implements graphic.IGraphic.
func (b *Batch) Renderable() bool {
	absent := OnlyShadow
	if b.scene.shadowPass {
		absent = NoShadow
	}
	if len(b.scene.only) > 0 && !slices.Contains(b.scene.only, b) {
		return false
	}
	return b.shape != nil && b.material.Shadow != absent && (b.scene.warming || b.triangles() > 0)
}

// Visible implements core.INode.
func (b *Batch) Visible() bool { return b.scene.warming || b.Graphic.Visible() }

func (b *Batch) triangles() int {
	if b.ranges != nil {
		return b.ranges.total / 3
	}
	return b.count * b.shape.count / 3
}

// RenderSetup implements graphic.IGraphic, and does the drawing.
func (b *Batch) RenderSetup(state *gls.GLS, info *core.RenderInfo) {
	b.scene.applyLights(state, info)
	if b.material.ShadedAtCorners {
		b.scene.awaitShadows()
	}
	gl.BindVertexArray(b.array)
	useTextures(state, b.scene.textures, 0)
	useTextures(state, b.textures, len(b.scene.textures))
	for i := range b.uniforms {
		b.uniforms[i].use(state)
	}
	if b.material.Blend == DepthOnly {
		gl.ColorMask(false, false, false, false)
		defer gl.ColorMask(true, true, true, true)
	}
	if profile := b.scene.Device.Profile; profile != nil {
		defer profile.begin(b)()
	}
	switch {
	case b.scene.warming:
		gl.DrawElementsWithOffset(gl.TRIANGLES, 3, gl.UNSIGNED_INT, uintptr(b.shape.count*indexSize))
		return
	case b.ranges != nil:
		b.ranges.draw()
	default:
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(b.shape.count), gl.UNSIGNED_INT, nil, int32(b.count))
	}
	b.scene.Device.countDraw(b.triangles())
}
