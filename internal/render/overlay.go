package render

import (
	"image"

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
	album  *gpu.Texture
	opened bool              // the album has its full size, which it takes only for its first photo
	camera *g3ncamera.Camera // G3N wants one; the shader works in pixels
}

// NewOverlay returns an overlay for a canvas.
func NewOverlay(device *gpu.Device, c *canvas.Canvas) *Overlay {
	o := &Overlay{
		canvas: c, scene: device.NewScene(), camera: g3ncamera.New(1),
		atlas: device.NewGrayTexture(canvas.AtlasSide, c.Atlas.Texels),
		// llvmpipe would compile the program anew if the size went from a power of two to another.
		album: device.NewTexture(image.NewNRGBA(image.Rect(0, 0, 3, 3)), gpu.Clamped),
	}
	style := gpu.Style{Program: "overlay", Blend: gpu.Over, OnTop: true, TwoSided: true}
	o.quads = gpu.NewInstanced[canvas.Quad](o.scene, style, device.NewQuad())
	o.quads.Bind("atlas", o.atlas)
	o.quads.Bind("album", o.album)
	return o
}

// Draw draws what the canvas holds now.
func (o *Overlay) Draw(target gpu.Target) error {
	atlas := o.canvas.Atlas
	if fresh := atlas.Fresh; fresh.Bottom > fresh.Top {
		o.atlas.ReplaceRows(canvas.AtlasSide, fresh.Top, atlas.Texels[fresh.Top*canvas.AtlasSide:fresh.Bottom*canvas.AtlasSide])
		atlas.Fresh = canvas.Rows{}
	}
	o.uploadPhotos()
	o.quads.Upload(o.canvas.Quads)
	o.quads.Set("screen", mgl32.Vec4{float32(target.Width), float32(target.Height)})
	target.Use(target.Bounds())
	return o.scene.Draw(o.camera)
}

func (o *Overlay) uploadPhotos() {
	album := &o.canvas.Album
	for slot, picture := range album.Fresh {
		if picture == nil {
			continue
		}
		if !o.opened {
			o.album.Resize(canvas.AlbumSide)
		}
		o.album.Paste(picture, album.Corner(slot))
		o.opened, album.Fresh[slot] = true, nil
	}
}
