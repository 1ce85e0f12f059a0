package scenery

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

const (
	apart      = 3   // steps, between heights that are not the same surface
	heightStep = 0.5 // world units for one step of the map's alpha. shaders/include/groundmap.glsl agrees.
)

// GroundMap returns the room from above. Below a half, its colour is the soft darkness that gathers where props meet
// what they stand on; above, it is the light that glowing props spill. Alpha is the height at which either lies.
func GroundMap(l *level.Level) *image.NRGBA {
	pieces := slices.DeleteFunc(piecesOf(l), func(p piece) bool { return p.changes || p.role == floor })
	slices.SortStableFunc(pieces, func(p, q piece) int { return cmp.Compare(p.bottom(), q.bottom()) })
	g := ground{newPlan(l), make([]groundTexel, mapSide*mapSide)}
	for i := range pieces {
		if p := &pieces[i]; p.rolls() {
			g.heap(p)
		} else {
			g.shade(p)
		}
	}
	for i := range pieces {
		g.light(&pieces[i])
	}
	if l.Look.Floor.Pattern == level.Cracks {
		g.flood(spill(l.Look.Floor))
	}
	return g.picture()
}

// flood lights all that stands in a floor of lava, but not the tops of its islands.
func (g *ground) flood(light mgl32.Vec3) {
	const share = 0.6
	for i := range g.texels {
		if t := &g.texels[i]; t.top == 0 {
			t.dark = 0
			t.shine(light.Mul(share * math.MaxUint8 * lightSteps))
		}
	}
}

func (t *groundTexel) shine(light mgl32.Vec3) {
	for i, c := range light {
		t.light[i] = uint16(min(math.MaxUint16, float32(t.light[i])+c))
	}
}

type ground struct {
	plan
	texels []groundTexel
}

// groundTexel is small, as there are a million. Heights are in heightSteps, and shares out of 255.
type groundTexel struct {
	top, height uint8 // of the highest flat top so far, and of what is darkened
	lightHeight uint8
	dark        uint8
	light       [3]uint16
}

func (t *groundTexel) brightness() float32 {
	return float32(t.light[0]) + float32(t.light[1]) + float32(t.light[2])
}

func steps(height float32) uint8 { return uint8(mgl32.Clamp(height/heightStep+0.5, 0, math.MaxUint8)) }

// raise moves the darkness up to the highest top, forgetting what lies far below it.
func (t *groundTexel) raise() {
	if t.top > t.height+apart || t.top > t.height && t.dark == 0 {
		t.height, t.dark = t.top, 0
	}
}

func (g *ground) shade(p *piece) {
	const lowest, widest, fullHeight = 0.4, 8, 3 // world units
	top, bottom, shape := p.top(), p.bottom(), p.footprint()
	if top < lowest || p.Shape == level.Arch {
		return
	}
	narrow := min(shape.half[0], shape.half[1])
	skirt := max(1.5*g.texel, min(widest, 0.6*(top-bottom)+1.2, 1.8*narrow+1.2))
	strength := min(1, 1.3*narrow/g.texel) * float32(1-p.Material.Glow) * steepness(p.Shape) * math.MaxUint8
	stands := p.upright() && (p.Shape == level.Box || p.Shape == level.Cylinder) && narrow > 2*g.texel
	g.around(shape, skirt, func(texel int, outside float32) {
		t := &g.texels[texel]
		floor := float32(t.top) * heightStep
		nearness := (1 - max(0, outside)/skirt) * (1 - max(0, bottom-floor)/(2*skirt))
		// Under a low slab nothing shows, and darkness there would only come up through its top.
		buried := stands && outside < -g.texel && bottom < floor+lowest
		switch {
		case buried:
			t.dark = 0
		case nearness > 0 && top > floor+lowest:
			t.raise()
			t.dark = max(t.dark, uint8(strength*nearness*nearness*min(1, (top-floor)/fullHeight)))
		}
		if stands && outside < 0 && (buried || bottom > floor+lowest) {
			t.top = max(t.top, steps(top))
		}
	})
}

// heap notes the height of rolling ground, so that what stands on it is shaded there.
func (g *ground) heap(p *piece) {
	g.around(p.footprint(), 0, func(texel int, _ float32) {
		_, top := p.column(g.place(texel%mapSide), g.place(texel/mapSide))
		g.texels[texel].top = max(g.texels[texel].top, steps(top))
	})
}

// steepness is how much of a crease a shape makes with the ground.
func steepness(shape level.Shape) float32 {
	switch shape {
	case level.Hill, level.Ramp:
		return 0
	case level.Pyramid, level.Cone:
		return 0.5
	}
	return 1
}

func (g *ground) light(p *piece) {
	const widest, highest = 24, 22 // world units
	color := spill(p.Material)
	if color == (mgl32.Vec3{}) {
		return
	}
	shape, bottom := p.footprint(), p.bottom()
	bulk := min(shape.half[0], shape.half[1]) + p.halfHeight()
	spread := mgl32.Clamp(6+2.5*bulk, 2*g.texel, widest)
	foot := min(g.texels[g.at(shape.center)].top, steps(bottom)) // of what it stands on or hangs over
	color = color.Mul(min(1, 0.35+bulk/4) * (1 - max(0, bottom-float32(foot)*heightStep)/highest) * math.MaxUint8 * lightSteps)
	brightness := color[0] + color[1] + color[2]
	if brightness <= 0 {
		return
	}
	g.around(shape, spread, func(texel int, outside float32) {
		t := &g.texels[texel]
		nearness := max(0, 1-max(outside, -outside-spread/2, 0)/spread) // a wide glowing floor does not light itself
		share, before := nearness*nearness*nearness, t.brightness()
		t.lightHeight = uint8((float32(t.lightHeight)*before+float32(foot)*brightness*share)/(before+brightness*share+1e-3) + 0.5)
		t.shine(color.Mul(share))
	})
}

// lightSteps is how finely light is summed, within one of a share's 255 steps.
const lightSteps = 16

// spill returns the light that a material gives off, in linear colour.
func spill(m level.Material) mgl32.Vec3 {
	const accentShare = 0.25 // of a patterned surface
	light := Linear(m.Color).Mul(float32(m.Glow))
	if m.Pattern != level.Plain {
		light = light.Add(Linear(m.Accent).Mul(float32(m.AccentGlow) * accentShare))
	}
	return light
}

func (g *ground) picture() *image.NRGBA {
	const middle, softLimit, faint = 127.5, 0.6 * math.MaxUint8 * lightSteps, lightSteps
	picture := image.NewNRGBA(image.Rect(0, 0, mapSide, mapSide))
	for i, t := range g.texels {
		// There is one height to give. Where they lie apart, the darkness gives way to the light, which is seen from further.
		if t.brightness() > faint && max(t.height, t.lightHeight)-min(t.height, t.lightHeight) > apart {
			t.height, t.dark = t.lightHeight, 0
		}
		limit := 1 / (softLimit + float32(max(t.light[0], t.light[1], t.light[2])))
		for c, light := range t.light {
			value := middle + 0.5 - float32(t.dark)/2
			if light > 0 {
				value += middle * float32(math.Sqrt(float64(float32(light)*limit)))
			}
			picture.Pix[4*i+c] = uint8(value)
		}
		picture.Pix[4*i+3] = t.height
	}
	return picture
}
