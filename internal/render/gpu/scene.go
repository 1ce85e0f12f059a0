package gpu

import (
	"maps"
	"math"
	"slices"
	"unsafe"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/light"
	"github.com/go-gl/gl/v4.1-core/gl"
)

// Order is when a batch is drawn. Batches with the same Order are drawn as they were made.
type Order uint8

// What is near and solid comes first, so that what lies behind it is never shaded.
const (
	Occluders Order = iota
	Figures
	Scenery
	Ground
	Sky
	Decals // what lies on a surface: a blob of shadow, a ring
	Glass  // scenery that is seen through
	Effects
	orders
)

// Scene is a G3N graph of batches and lights, with what all their programs share.
type Scene struct {
	Device *Device

	root       *core.Node
	groups     [orders]*core.Node
	batches    []*Batch
	sun        *light.Directional
	ambient    []*light.Ambient
	only       []*Batch
	textures   []binding
	defines    map[string]float64
	block      uint32 // the buffer behind each program's one uniform block
	shadowPass bool   // a shadow map is being drawn
	warming    bool

	shadowsDrawn uintptr // a fence, or 0
}

// NewScene returns an empty scene.
func (d *Device) NewScene() *Scene {
	s := &Scene{Device: d, root: core.NewNode(), defines: map[string]float64{"POINT_LIGHTS": 0, "SPOT_LIGHTS": 0}, block: d.create(gl.GenBuffers)}
	for i := range s.groups {
		s.groups[i] = core.NewNode()
		s.root.Add(s.groups[i])
	}
	return s
}

// Light puts G3N's lights in the graph. Shaders find them through `#include <lights>`.
func (s *Scene) Light(sun *light.Directional, ambient ...*light.Ambient) {
	s.sun, s.ambient = sun, ambient
	s.root.Add(sun)
	for _, l := range ambient {
		s.root.Add(l)
	}
	s.Define("DIR_LIGHTS", 1)
	s.Define("AMB_LIGHTS", float64(len(ambient)))
}

// applyLights gives the lights to the program in use.
func (s *Scene) applyLights(state *gls.GLS, info *core.RenderInfo) {
	if s.sun == nil || s.shadowPass {
		return
	}
	s.sun.RenderSetup(state, info, 0)
	for i, l := range s.ambient {
		l.RenderSetup(state, info, i)
	}
}

// Define sets a definition for every program. A whole number is an int there.
func (s *Scene) Define(name string, value float64) {
	s.defines[name] = value
	for _, batch := range s.batches {
		batch.material.dropPrograms()
		batch.forgetLocations()
	}
}

func (s *Scene) definitions() (text string) {
	for _, name := range slices.Sorted(maps.Keys(s.defines)) {
		text += define(name, s.defines[name])
	}
	return text
}

// Bind gives every program a texture, under the name of its sampler.
func (s *Scene) Bind(sampler string, texture *Texture) {
	s.textures = bind(s.textures, sampler, texture)
}

// SetBlock fills the uniform block that the scene's programs share. Its type must be laid out as std140 says,
// and the block must be an allocation of its own.
func SetBlock[Block any](s *Scene, block *Block) {
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, s.block)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(*block)), unsafe.Pointer(block), gl.STREAM_DRAW)
}

// Draw has G3N's renderer draw every batch that has something to show, into the target that is in use.
// If any batches are named, only they are drawn.
func (s *Scene) Draw(view camera.ICamera, only ...*Batch) error {
	s.only = append(s.only[:0], only...)
	s.Device.renderer.SetObjectSorting(false)
	for _, batch := range s.batches {
		if batch.Renderable() {
			if err := batch.material.compile(); err != nil {
				return err
			}
		}
	}
	return s.Device.renderer.Render(s.root, view)
}

// DrawShadows draws the depth of the batches that cast shadows. Those behind the camera cast them too.
func (s *Scene) DrawShadows(sun camera.ICamera, only ...*Batch) error {
	s.shadowPass = true
	gl.Enable(gl.DEPTH_CLAMP)
	err := s.Draw(sun, only...)
	gl.Disable(gl.DEPTH_CLAMP)
	s.shadowPass = false
	if s.Device.software {
		gl.DeleteSync(s.shadowsDrawn)
		s.shadowsDrawn = gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
		gl.Flush()
	}
	return err
}

// awaitShadows is for llvmpipe, which would let a vertex shader read a map that is still being drawn.
func (s *Scene) awaitShadows() {
	if s.shadowsDrawn != 0 {
		gl.ClientWaitSync(s.shadowsDrawn, 0, math.MaxInt64)
		gl.DeleteSync(s.shadowsDrawn)
		s.shadowsDrawn = 0
	}
}

// WarmUp calls draw with every batch showing one degenerate triangle. Drivers finish compiling a program only when it
// first draws, and this makes them do so now instead of in the middle of play.
func (s *Scene) WarmUp(draw func() error) error {
	s.warming = true
	defer func() { s.warming = false }()
	return inFreshPages(draw)
}

// WarmingUp reports whether WarmUp is under way.
func (s *Scene) WarmingUp() bool { return s.warming }
