package scenery

import (
	"image"
	"math"
	"slices"

	"rudi-foodi/internal/sim/level"
)

const shoreMapSide = 1024 // texels

const shallows = 7 // world units from a shore, within which water is paler and has foam

// ShoreMap returns the room from above: white where water ends or something stands in it, and black from a little
// way off. It covers the same square as the LampMap.
func ShoreMap(l *level.Level) *image.Gray {
	pieces := piecesOf(l)
	if !slices.ContainsFunc(pieces, func(p piece) bool { return p.holdsWater() }) {
		return image.NewGray(image.Rect(0, 0, 4, 4))
	}
	plan := newPlan(l, shoreMapSide)
	wet := plan.water(pieces)
	shore := image.NewGray(image.Rect(0, 0, shoreMapSide, shoreMapSide))
	for i := range len(wet) - shoreMapSide {
		if wet[i] != wet[i+1] || wet[i] != wet[i+shoreMapSide] {
			shore.Pix[i] = math.MaxUint8
		}
	}
	spread(shore, math.MaxUint8*plan.texel/shallows)
	return shore
}

func (p *piece) holdsWater() bool { return p.family == Liquid && p.upright() && p.role != wall }

// water returns the texels in which the highest water lies open.
func (p *plan) water(pieces []piece) []bool {
	const clearance = 0.015 // less than a floor lies below 0
	wet, surface := make([]bool, shoreMapSide*shoreMapSide), make([]float32, shoreMapSide*shoreMapSide)
	for i := range pieces {
		switch pool := &pieces[i]; {
		case !pool.holdsWater():
		case pool.role == floor:
			for texel := range wet {
				wet[texel] = true
			}
		default:
			top := pool.top()
			p.around(pool.footprint(), 0, func(texel int, _ float32) { wet[texel], surface[texel] = true, max(surface[texel], top) })
		}
	}
	for i := range pieces {
		if land := &pieces[i]; land.family != Liquid && !land.changes && land.role != floor && land.Shape != level.Arch {
			p.around(land.footprint(), p.texel/2, func(texel int, _ float32) {
				if wet[texel] {
					bottom, top := land.column(p.place(texel%shoreMapSide), p.place(texel/shoreMapSide))
					wet[texel] = bottom > surface[texel]+clearance || top < surface[texel]+clearance
				}
			})
		}
	}
	return wet
}

// spread lets each texel's value reach out, falling by so much for each texel of the way. The border stays as it is.
func spread(picture *image.Gray, fall float32) {
	side, straight, slanted := picture.Stride, int(fall+0.5), int(fall*math.Sqrt2+0.5)
	for _, way := range [...]int{1, -1} {
		for n := range (side - 2) * (side - 2) {
			if way < 0 {
				n = (side-2)*(side-2) - 1 - n
			}
			i := (1+n/(side-2))*side + 1 + n%(side-2)
			behind := func(by int) int { return int(picture.Pix[i-way*by]) }
			picture.Pix[i] = uint8(max(behind(0), max(behind(1), behind(side))-straight, max(behind(side-1), behind(side+1))-slanted))
		}
	}
}
