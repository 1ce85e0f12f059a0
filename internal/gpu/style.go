package gpu

import (
	"cmp"

	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"
)

// Style says how a batch is drawn.
type Style struct {
	Program  string   // shaders/NAME.vert and NAME.frag
	Vertex   string   // if set, the vertex shader of this other program is used
	Defines  []string // each is defined as 1
	Order    Order
	Blend    Blend
	Shadow   Shadow
	TwoSided bool
	OnTop    bool    // no depth test
	Nudge    float32 // in pixels' worth of depth: below 0 it wins against a surface in the same place, above 0 it loses
}

// Blend is how a batch's colour joins the picture. The picture's alpha is how much it glows.
type Blend uint8

// Only Opaque and Mask write depth.
const (
	Opaque Blend = iota // alpha is the glow
	// Over takes colour already multiplied by alpha, and covers glow. With an alpha of 0 it adds light.
	Over
	Add      // adds colour, and adds alpha to the glow
	Multiply // darkens by its colour
	Mask     // leaves the colour as it is, and keeps what lies behind from being drawn
)

// Shadow is the passes that a batch takes part in.
type Shadow uint8

// In a shadow map a batch is drawn by its own vertex shader, with SHADOW defined.
const (
	NoShadow Shadow = iota
	CastsShadow
	OnlyShadow // a stand-in, coarser than what is seen
)

// shadowNudge pushes casters away from the light, so that a slanted surface does not shade itself.
const shadowNudge = 2

// paint is a G3N material that takes its state from a Style, and has a second program for shadow maps.
type paint struct {
	Style
	scene         *Scene
	seen, casting *material.Material
}

func newPaint(scene *Scene, style Style) *paint {
	p := &paint{Style: style, scene: scene}
	p.seen, p.casting = p.program(style.Program), p.program("depth")
	p.casting.ShaderDefines.Set("SHADOW", "1")
	return p
}

func (p *paint) program(fragment string) *material.Material {
	vertex := cmp.Or(p.Vertex, p.Program)
	name := vertex + "+" + fragment
	p.scene.Device.renderer.AddProgram(name, vertex+".vert", fragment+".frag")
	m := material.NewMaterial()
	m.SetShader(name)
	m.SetTransparent(true) // G3N keeps these in the graph's order, and turns the opaque ones round
	for _, define := range p.Defines {
		m.ShaderDefines.Set(define, "1")
	}
	return m
}

// GetMaterial implements material.IMaterial.
func (p *paint) GetMaterial() *material.Material {
	if p.scene.casting {
		return p.casting
	}
	return p.seen
}

// Dispose implements material.IMaterial. Programs belong to G3N's shader manager.
func (p *paint) Dispose() {}

// RenderSetup implements material.IMaterial.
func (p *paint) RenderSetup(state *gls.GLS) {
	blend, nudge := p.Blend, p.Nudge
	if p.scene.casting {
		blend, nudge = Opaque, shadowNudge
	}
	turn(state, gls.CULL_FACE, !p.TwoSided)
	turn(state, gls.DEPTH_TEST, !p.OnTop)
	turn(state, gls.BLEND, blend != Opaque)
	state.DepthMask(blend == Opaque || blend == Mask)
	state.PolygonOffset(nudge, 2*nudge)
	switch blend {
	case Over:
		state.BlendFuncSeparate(gls.ONE, gls.ONE_MINUS_SRC_ALPHA, gls.ZERO, gls.ONE_MINUS_SRC_ALPHA)
	case Add:
		state.BlendFuncSeparate(gls.ONE, gls.ONE, gls.ONE, gls.ONE)
	case Mask:
		state.BlendFuncSeparate(gls.ZERO, gls.ONE, gls.ZERO, gls.ONE)
	case Multiply:
		state.BlendFuncSeparate(gls.ZERO, gls.SRC_COLOR, gls.ZERO, gls.ONE)
	}
}

func turn(state *gls.GLS, capability int, on bool) {
	if on {
		state.Enable(capability)
	} else {
		state.Disable(capability)
	}
}
