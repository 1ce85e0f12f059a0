// Package gpu joins G3N's scene graph, lights and renderer to the parts of OpenGL 4.1 that G3N leaves out:
// instancing, drawing many ranges in one call, framebuffers and read-back. It knows nothing of the game.
package gpu

import (
	"cmp"
	"fmt"
	"io/fs"
	"regexp"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/renderer"
	"github.com/go-gl/gl/v4.1-core/gl"

	"rudi-foodi/shaders"
)

// Counts is what a Device has done and holds.
type Counts struct {
	DrawCalls, Triangles int // since the Device was made
	Made                 int // objects, likewise
	Objects              int // buffers, vertex arrays, textures and framebuffers that are alive
}

// Device is the current OpenGL context.
type Device struct {
	Counts
	Name    string // as the driver gives it
	Shaders fs.FS  // the GLSL source
	Profile Profile

	software    bool
	firstError  uint32 // since the last Finish
	lastName    uint32 // the highest that create has been given
	state       *gls.GLS
	renderer    *renderer.Renderer
	programs    map[programKey]*program
	placeholder *material.Material // the material that G3N's renderer sees for every batch
}

// NewDevice takes over the current context.
func NewDevice() (*Device, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the graphics driver lacks a part of OpenGL 4.1: %w", err)
	}
	state, err := gls.New()
	if err != nil {
		return nil, fmt.Errorf("starting G3N: %w", err)
	}
	state.SetCheckErrors(false) // it would end the process, and wait for the GPU after every call
	d := &Device{
		Name: gl.GoStr(gl.GetString(gl.RENDERER)), Shaders: shaders.Files, state: state, renderer: renderer.NewRenderer(state),
		programs: map[programKey]*program{}, placeholder: material.NewMaterial(),
	}
	d.software = IsSoftware(d.Name)
	gl.ClearColor(0, 0, 0, 0)
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	d.placeholder.SetShader("basic")
	d.placeholder.SetUseLights(material.UseLightNone)
	d.placeholder.SetTransparent(true) // G3N keeps these in the graph's order, and reverses that of opaque ones
	return d, d.renderer.AddDefaultShaders()
}

// IsSoftware reports whether a renderer of this name draws without a GPU.
func IsSoftware(renderer string) bool {
	return softwareNames.MatchString(renderer)
}

var softwareNames = regexp.MustCompile(`(?i)llvmpipe|softpipe|swiftshader|software|basic render`)

// DrawStock draws a graph of G3N's own meshes, as G3N does unaided: culled, sorted, and one call each.
func (d *Device) DrawStock(graph core.INode, view camera.ICamera) error {
	d.renderer.SetObjectSorting(true)
	return d.renderer.Render(graph, view)
}

// countDraw counts a draw call. A software renderer rasterizes only when flushed, and does so on other threads, so a
// flush after a large call lets that overlap with the next call's vertex work.
func (d *Device) countDraw(triangles int) {
	const large = 3000 // triangles
	d.DrawCalls++
	d.Triangles += triangles
	if d.software && triangles > large {
		gl.Flush()
	}
}

// Finish waits until the GPU has done all that it was asked, and returns the first error that it reported.
func (d *Device) Finish() error {
	gl.Finish()
	d.takeError()
	code := d.firstError
	d.firstError = gl.NO_ERROR
	if code != gl.NO_ERROR {
		return fmt.Errorf("OpenGL reports error %#x", code)
	}
	return nil
}

// takeError clears OpenGL's error flag, and keeps the error for Finish.
func (d *Device) takeError() { d.firstError = cmp.Or(d.firstError, gl.GetError()) }

// create makes one object with a function such as gl.GenBuffers.
func (d *Device) create(generate func(int32, *uint32)) (name uint32) {
	generate(1, &name)
	d.Made, d.Objects = d.Made+1, d.Objects+1
	d.lastName = max(d.lastName, name)
	return name
}

// release frees one object, if it was ever made, with a function such as gl.DeleteBuffers.
func (d *Device) release(remove func(int32, *uint32), name *uint32) {
	if *name != 0 {
		remove(1, name)
		*name = 0
		d.Objects--
	}
}
