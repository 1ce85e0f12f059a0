package gpu

import (
	"cmp"
	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"
)

// Style says how a batch is drawn.
type Style struct {
	Program   string   // shaders/NAME.vert and NAME.frag
	Vertex    string   // if set, the vertex shader of this other program is used
	Defines   []string // each is defined as 1
	Order     Order
	Blend     Blend
	Shadow    Shadow
	TwoSided  bool
	OnTop     bool // no depth test
	Covers    bool // it writes depth although it is blended
	Behind    bool // it is drawn only where something else is nearer
	DepthBias DepthBias

	ShadedAtCorners bool // its vertex shader reads the shadow maps
}

// Blend is how a batch's colour joins the picture. The picture's alpha is how much it glows.
type Blend uint8

// Only Opaque and DepthOnly write depth.
const (
	Opaque Blend = iota // alpha is the glow
	// Over takes premultiplied alpha, and covers glow. With an alpha of 0 it adds light.
	Over
	// Cutout is Over for what writes depth, and takes no shade from the lens.
	Cutout
	DepthOnly // leaves the colour as it is, and keeps what lies behind from being drawn
)

// Shadow is the passes that a batch takes part in.
type Shadow uint8

// In a shadow map a batch is drawn by its own vertex shader, with SHADOW defined.
const (
	NoShadow Shadow = iota
	CastsShadow
	OnlyShadow // a stand-in, coarser than what is seen
)

// DepthBias is a polygon offset. Below 0 a batch wins against a surface in the same place, and above 0 it loses.
type DepthBias struct {
	Slope float32 // in pixels' worth of the surface's own slope
	Units float32 // in the depth buffer's smallest steps, which is all that counts for a surface seen face on
}

// shadowBias pushes casters away from the light, so that a slanted surface does not shade itself.
var shadowBias = DepthBias{Slope: 2, Units: 1}

// styleMaterial is a G3N material that takes its state from a Style, and has a second program for shadow maps.
type styleMaterial struct {
	Style
	scene        *Scene
	color, depth *program // nil until needed
}

// current returns the program for the pass being drawn.
func (p *styleMaterial) current() **program {
	if p.scene.shadowPass {
		return &p.depth
	}
	return &p.color
}

func (p *styleMaterial) compile() (err error) {
	if *p.current() != nil {
		return nil
	}
	r := programKey{cmp.Or(p.Vertex, p.Program), p.Program, p.scene.definitions()}
	for _, name := range p.Defines {
		r.defines += define(name, 1)
	}
	if p.scene.shadowPass {
		r.fragment, r.defines = "depth", r.defines+define("SHADOW", 1)
	}
	if *p.current(), err = p.scene.Device.program(r); err == nil {
		(*p.current()).users++
	}
	return err
}

func (p *styleMaterial) dropPrograms() {
	for _, used := range [...]*program{p.color, p.depth} {
		if used != nil {
			used.users--
		}
	}
	p.color, p.depth = nil, nil
}

// GetMaterial implements material.IMaterial.
func (p *styleMaterial) GetMaterial() *material.Material { return p.scene.Device.placeholder }

// Dispose implements material.IMaterial. Programs belong to the Device.
func (p *styleMaterial) Dispose() {}

// RenderSetup implements material.IMaterial.
func (p *styleMaterial) RenderSetup(state *gls.GLS) {
	state.UseProgram((*p.current()).Program)
	blend, bias := p.Blend, p.DepthBias
	if p.scene.shadowPass {
		blend, bias = Opaque, shadowBias
	}
	setEnabled(state, gls.CULL_FACE, !p.TwoSided)
	setEnabled(state, gls.DEPTH_TEST, !p.OnTop)
	if p.Behind {
		state.DepthFunc(gls.GREATER)
	} else {
		state.DepthFunc(gls.LEQUAL)
	}
	setEnabled(state, gls.BLEND, blend != Opaque)
	state.DepthMask(blend != Over || p.Covers)
	state.PolygonOffset(bias.Slope, bias.Units)
	if blend == Over {
		state.BlendFuncSeparate(gls.ONE, gls.ONE_MINUS_SRC_ALPHA, gls.ZERO, gls.ONE_MINUS_SRC_ALPHA)
	}
	if blend == Cutout {
		const selfLit = 0.16 // a little over that of shaders/include/alpha.glsl
		gl.BlendColor(0, 0, 0, selfLit)
		state.BlendFuncSeparate(gls.ONE, gls.ONE_MINUS_SRC_ALPHA, gls.CONSTANT_ALPHA, gls.ONE_MINUS_SRC_ALPHA)
	}
}

func setEnabled(state *gls.GLS, capability int, on bool) {
	if on {
		state.Enable(capability)
	} else {
		state.Disable(capability)
	}
}
