package render

import (
	"cmp"
	"image"

	g3ncamera "github.com/g3n/engine/camera"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/ui/canvas"
)

// spareRows keep the album's height from being a power of two, for which llvmpipe would compile the program anew.
const spareRows = 3

// Overlay draws a canvas over the finished picture, in at most three calls.
type Overlay struct {
	canvas            *canvas.Canvas
	scene             *gpu.Scene
	plain, withPhotos gpu.Instanced[canvas.Quad] // a software renderer would look for a photo in every pixel
	atlas             *gpu.Texture
	album             *gpu.Texture
	albumHeight       int               // it grows with its photos, as play needs few of them
	warm              bool              // both programs are compiled
	camera            *g3ncamera.Camera // G3N wants one; the shader works in pixels
}

// NewOverlay returns an overlay for a canvas.
func NewOverlay(device *gpu.Device, c *canvas.Canvas) *Overlay {
	o := &Overlay{
		canvas: c, scene: device.NewScene(), camera: g3ncamera.New(1),
		atlas: device.NewGrayTexture(canvas.AtlasSide, c.Atlas.Texels),
		album: device.NewTexture(image.NewNRGBA(image.Rect(0, 0, canvas.AlbumSide, spareRows)), gpu.Clamped), albumHeight: spareRows,
	}
	quads := func(defines ...string) gpu.Instanced[canvas.Quad] {
		style := gpu.Style{Program: "overlay", Defines: defines, Blend: gpu.Over, OnTop: true, TwoSided: true}
		return gpu.NewInstanced[canvas.Quad](o.scene, style, device.NewQuad())
	}
	o.plain, o.withPhotos = quads(), quads("PHOTOS")
	o.scene.Bind("atlas", o.atlas)
	o.scene.Bind("album", o.album)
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
	target.Use(target.Bounds())
	if !o.warm {
		o.warm = true
		if err := o.scene.WarmUp(func() error { return o.scene.Draw(o.camera) }); err != nil {
			return err
		}
	}
	// The quads keep their order, so all from the first photo to the last take the slower program.
	quads, first, end := o.canvas.Quads, 0, 0
	for i := range quads {
		if quads[i].Shape[3] < 0 {
			if end == 0 {
				first = i
			}
			end = i + 1
		}
	}
	return cmp.Or(o.draw(o.plain, quads[:first], target), o.draw(o.withPhotos, quads[first:end], target), o.draw(o.plain, quads[end:], target))
}

func (o *Overlay) draw(batch gpu.Instanced[canvas.Quad], quads []canvas.Quad, target gpu.Target) error {
	if len(quads) == 0 {
		return nil
	}
	batch.Upload(quads)
	batch.Set("screen", mgl32.Vec4{float32(target.Width), float32(target.Height), canvas.AlbumSide / float32(o.albumHeight)})
	return o.scene.Draw(o.camera, batch.Batch)
}

func (o *Overlay) uploadPhotos() {
	album := &o.canvas.Album
	for slot, picture := range album.Fresh {
		if picture == nil {
			continue
		}
		if height := album.Corner(slot).Y + canvas.PhotoSide + spareRows; height > o.albumHeight {
			o.album.Lengthen(image.Pt(canvas.AlbumSide, height))
			o.albumHeight = height
		}
		o.album.Paste(picture, album.Corner(slot))
		album.Fresh[slot] = nil
	}
}
