package render

import (
	g3ncamera "github.com/g3n/engine/camera"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/ui/canvas"
)

// Overlay draws a canvas over the finished picture, in one call.
type Overlay struct {
	canvas *canvas.Canvas
	scene  *gpu.Scene
	quads  gpu.Instanced[canvas.Quad]
	atlas  *gpu.Texture
	camera *g3ncamera.Camera // G3N wants one; the shader works in pixels
}

// NewOverlay returns an overlay for a canvas.
func NewOverlay(device *gpu.Device, c *canvas.Canvas) *Overlay {
	o := &Overlay{
		canvas: c, scene: device.NewScene(), camera: g3ncamera.New(1),
		atlas: device.NewGrayTexture(canvas.AtlasSide, c.Atlas.Texels),
	}
	style := gpu.Style{Program: "overlay", Blend: gpu.Over, OnTop: true, TwoSided: true}
	o.quads = gpu.NewInstanced[canvas.Quad](o.scene, style, device.NewQuad())
	o.quads.Bind("atlas", o.atlas)
	return o
}

// Draw draws what the canvas holds now.
func (o *Overlay) Draw(target gpu.Target) error {
	atlas := o.canvas.Atlas
	if fresh := atlas.Fresh; fresh.Bottom > fresh.Top {
		o.atlas.ReplaceRows(canvas.AtlasSide, fresh.Top, atlas.Texels[fresh.Top*canvas.AtlasSide:fresh.Bottom*canvas.AtlasSide])
		atlas.Fresh = canvas.Rows{}
	}
	o.quads.Upload(o.canvas.Quads)
	o.quads.Set("screen", mgl32.Vec4{float32(target.Width), float32(target.Height)})
	target.Use(target.Bounds())
	return o.scene.Draw(o.camera)
}
