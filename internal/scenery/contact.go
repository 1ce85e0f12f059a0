package scenery

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/level"
)

// heightStep is the world units for one step of the height that a map records. shaders/include/room.glsl agrees.
const heightStep = 0.5

// lasting returns the pieces that never move or go, lowest first.
func lasting(l *level.Level) []piece {
	pieces := slices.DeleteFunc(piecesOf(l), func(p piece) bool { return p.Mover != 0 || p.Crate != 0 })
	slices.SortStableFunc(pieces, func(p, q piece) int { return cmp.Compare(p.bottom(), q.bottom()) })
	return pieces
}

// ContactMap returns the room from above, with the soft darkness that gathers where props meet what they stand on.
// Red is how dark it is, and green the height of the surface that is darkened.
func ContactMap(l *level.Level) *image.NRGBA {
	const side = 1024
	c := contacts{newPlan(l, side), image.NewNRGBA(image.Rect(0, 0, side, side)), make([]float32, side*side)}
	for _, p := range lasting(l) {
		c.add(&p)
	}
	return c.picture
}

type contacts struct {
	plan
	picture *image.NRGBA
	floors  []float32 // the highest flat top so far
}

func (c *contacts) add(p *piece) {
	const lowest, widest, fullHeight = 0.4, 7, 4 // world units
	top, bottom, shape := p.top(), p.bottom(), p.footprint()
	if top < lowest || p.Shape == level.Arch {
		return
	}
	narrow := min(shape.half[0], shape.half[1])
	skirt := max(1.5*c.texel, min(widest, 0.5*(top-bottom)+1, 1.5*narrow+1))
	strength := min(1, 1.3*narrow/c.texel) * float32(1-p.Material.Glow) * steepness(p.Shape)
	stands := p.upright() && (p.Shape == level.Box || p.Shape == level.Cylinder) && narrow > 2*c.texel
	c.around(shape, skirt, func(texel int, outside float32) {
		floor := c.floors[texel]
		nearness := (1 - max(0, outside)/skirt) * (1 - max(0, bottom-floor)/(2*skirt))
		if nearness > 0 && top > floor+lowest {
			c.darken(texel, floor, strength*nearness*nearness*min(1, (top-floor)/fullHeight))
		}
		if stands && outside < 0 {
			c.floors[texel] = max(floor, top)
		}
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

func (c *contacts) darken(texel int, floor, amount float32) {
	height := uint8(min(math.MaxUint8, floor/heightStep+0.5))
	dark, at := &c.picture.Pix[4*texel], &c.picture.Pix[4*texel+1]
	if height != *at {
		*dark, *at = 0, height
	}
	*dark = max(*dark, uint8(amount*math.MaxUint8))
}

// GlowMap returns the room from above, with the light that glowing props spill, or one texel if none does.
// Its alpha is the height that the light comes from.
func GlowMap(l *level.Level) *image.NRGBA {
	const side = 512
	plan := newPlan(l, side)
	var light []mgl32.Vec4 // colour, and the height times the brightness
	for _, p := range lasting(l) {
		color := spill(p.Material)
		if color == (mgl32.Vec3{}) {
			continue
		}
		if light == nil {
			light = make([]mgl32.Vec4, side*side)
		}
		shape := p.footprint()
		bulk := min(shape.half[0], shape.half[1]) + p.halfHeight()
		spread := mgl32.Clamp(4+2*bulk, 2*plan.texel, 26)
		source := color.Vec4(max(0, p.bottom()) * (color[0] + color[1] + color[2])).Mul(min(1, 0.25+bulk/4))
		plan.around(shape, spread, func(texel int, outside float32) {
			nearness := 1 - max(0, outside)/spread
			light[texel] = light[texel].Add(source.Mul(nearness * nearness * nearness))
		})
	}
	if light == nil {
		return image.NewNRGBA(image.Rect(0, 0, 1, 1))
	}
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for texel, sum := range light {
		if brightness := sum[0] + sum[1] + sum[2]; brightness > 0 {
			limit := 1 / (0.6 + max(sum[0], sum[1], sum[2]))
			for channel := range 3 {
				picture.Pix[4*texel+channel] = uint8(math.MaxUint8 * math.Sqrt(float64(sum[channel]*limit)))
			}
			picture.Pix[4*texel+3] = uint8(min(math.MaxUint8, sum[3]/brightness/heightStep))
		}
	}
	return picture
}

// spill returns the light that a material gives off, in linear colour.
func spill(m level.Material) mgl32.Vec3 {
	const accentShare = 0.25 // of a patterned surface
	light := Linear(m.Color).Mul(float32(m.Glow))
	if m.Pattern != level.Plain {
		light = light.Add(Linear(m.Accent).Mul(float32(m.AccentGlow) * accentShare))
	}
	return light
}
