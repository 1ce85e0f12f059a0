package scenery

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	lampMapSide = 384 // texels
	heightStep  = 0.5 // world units for one step of the map's alpha. shaders/include/lampmap.glsl agrees.
)

// LampMap returns the room from above. Its colour is the light that glowing props spill, and alpha the height at which that lies.
func LampMap(l *level.Level) *image.NRGBA {
	pieces := slices.DeleteFunc(piecesOf(l), func(p piece) bool { return p.changes || p.role == floor })
	slices.SortStableFunc(pieces, func(p, q piece) int { return cmp.Compare(p.bottom(), q.bottom()) })
	g := ground{newPlan(l, lampMapSide), make([]groundTexel, lampMapSide*lampMapSide)}
	for i := range pieces {
		g.raise(&pieces[i])
	}
	for i := range pieces {
		g.light(&pieces[i])
	}
	if l.Look.Floor.Pattern == level.Cracks {
		g.flood(spill(l.Look.Floor))
	}
	return g.picture()
}

type ground struct {
	plan
	texels []groundTexel
}

type groundTexel struct {
	top, lightHeight float32 // of the highest ground, and of the light
	light            mgl32.Vec3
}

func brightness(light mgl32.Vec3) float32 { return light[0] + light[1] + light[2] }

// raise notes the top of a piece that others may stand on.
func (g *ground) raise(p *piece) {
	shape := p.footprint()
	flat := p.upright() && (p.Shape == level.Box || p.Shape == level.Cylinder) && min(shape.half[0], shape.half[1]) > g.texel
	if flat || p.rolls() {
		g.around(shape, 0, func(texel int, _ float32) {
			_, top := p.column(g.place(texel%g.side), g.place(texel/g.side))
			g.texels[texel].top = max(g.texels[texel].top, top)
		})
	}
}

func (g *ground) light(p *piece) {
	const widest, highest = 24, 22 // world units
	shape, bottom := p.footprint(), p.bottom()
	bulk := min(shape.half[0], shape.half[1]) + p.halfHeight()
	spread := mgl32.Clamp(6+2.5*bulk, 2*g.texel, widest)
	foot := max(0, min(g.texels[g.at(shape.center)].top, bottom)) // of what it stands on or hangs over
	color := spill(p.Material).Mul(min(1, 0.35+bulk/4) * (1 - max(0, bottom-foot)/highest))
	if brightness(color) <= 0 {
		return
	}
	g.around(shape, spread, func(texel int, outside float32) {
		t := &g.texels[texel]
		nearness := max(0, 1-max(outside, -outside-spread/2, 0)/spread) // a wide glowing floor does not light itself
		added := color.Mul(nearness * nearness * nearness)
		t.light = t.light.Add(added)
		t.lightHeight += (foot - t.lightHeight) * brightness(added) / (brightness(t.light) + 1e-6)
	})
}

// flood lights all that stands in a floor of lava, but not the tops of its islands.
func (g *ground) flood(light mgl32.Vec3) {
	const share, shallow = 0.6, 0.25
	for i := range g.texels {
		if t := &g.texels[i]; t.top < shallow {
			t.light = t.light.Add(light.Mul(share))
		}
	}
}

// spill returns the light that a material gives off, in linear colour.
func spill(m level.Material) mgl32.Vec3 {
	const accentShare = 0.25 // of a patterned surface
	const faint = 0.15       // so much glow only keeps a colour bright
	light := Linear(m.Color).Mul(float32(motion.Progress(m.Glow, faint, 1)))
	if m.Pattern != level.Plain {
		light = light.Add(Linear(m.Accent).Mul(float32(m.AccentGlow) * accentShare))
	}
	return light
}

func (g *ground) picture() *image.NRGBA {
	const softLimit = 0.6
	picture := image.NewNRGBA(image.Rect(0, 0, g.side, g.side))
	for i, t := range g.texels {
		limit := softLimit + max(t.light[0], t.light[1], t.light[2])
		for c, light := range t.light {
			picture.Pix[4*i+c] = channel(math.Sqrt(float64(light / limit)))
		}
		picture.Pix[4*i+3] = uint8(min(t.lightHeight/heightStep+0.5, math.MaxUint8))
	}
	return picture
}
