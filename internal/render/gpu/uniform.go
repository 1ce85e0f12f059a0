package gpu

import (
	"slices"

	"github.com/g3n/engine/gls"
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

type uniform struct {
	gls.Uniform
	values []mgl32.Vec4
}

// Set gives the batch's program a vec4, or an array of them, until it is set again.
func (b *Batch) Set(name string, values ...mgl32.Vec4) {
	i := slices.IndexFunc(b.uniforms, func(u uniform) bool { return u.Name() == name })
	if i < 0 {
		i, b.uniforms = len(b.uniforms), append(b.uniforms, uniform{})
		b.uniforms[i].Init(name)
	}
	b.uniforms[i].values = append(b.uniforms[i].values[:0], values...)
}

// forgetLocations is for a change of program. G3N tells programs apart by their numbers, which a driver may use again.
func (b *Batch) forgetLocations() {
	for i := range b.uniforms {
		b.uniforms[i].Init(b.uniforms[i].Name())
	}
	for i := range b.textures {
		b.textures[i].sampler.Init(b.textures[i].sampler.Name())
	}
}

func (u *uniform) use(state *gls.GLS) {
	gl.Uniform4fv(u.Location(state), int32(len(u.values)), &u.values[0][0])
}

type binding struct {
	sampler gls.Uniform
	texture *Texture
}

// Bind gives the batch's program a texture, under the name of its sampler. The texture stays the caller's to free.
func (b *Batch) Bind(sampler string, texture *Texture) {
	b.textures = bind(b.textures, sampler, texture)
}

func bind(bindings []binding, sampler string, texture *Texture) []binding {
	i := slices.IndexFunc(bindings, func(b binding) bool { return b.sampler.Name() == sampler })
	if i < 0 {
		i, bindings = len(bindings), append(bindings, binding{})
		bindings[i].sampler.Init(sampler)
	}
	bindings[i].texture = texture
	return bindings
}

func useTextures(state *gls.GLS, bindings []binding, firstUnit int) {
	for i := range bindings {
		if location := bindings[i].sampler.Location(state); location >= 0 {
			state.ActiveTexture(gl.TEXTURE0 + uint32(firstUnit+i))
			gl.BindTexture(bindings[i].texture.kind, bindings[i].texture.name)
			gl.Uniform1i(location, int32(firstUnit+i))
		}
	}
}
