package scenery

import (
	"image"
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// The panorama goes half way round the sky, and up from the horizon with square texels. shaders/sky.vert agrees.
const panoramaWidth, panoramaHeight = 2048, 512

// Panorama returns a level's clouds and stars, with the horizon in the first row. Red is how much of a cloud there
// is, green how well it is lit, blue the light of the stars, and alpha the moment at which one twinkles.
func Panorama(l *level.Level) *image.NRGBA {
	const mostClouds, mostStars = 64, 2600
	sky := panorama{image.NewNRGBA(image.Rect(0, 0, panoramaWidth, panoramaHeight)), motion.NewRandom(uint64(l.Number), 0)}
	for range int(l.Look.Stars * mostStars) {
		sky.star()
	}
	sky.galaxy(motion.Progress(l.Look.Stars, 0.5, 1))
	clouds := int(math.Ceil(l.Look.Clouds * mostClouds))
	for i := range clouds {
		// Most of the sky that a player sees is low, so most clouds are. Low ones are far, small and drawn first.
		rise := float64(i) / float64(clouds)
		const goldenShare = 0.618 // spreads them round the sky
		sky.cloud(float64(i)*goldenShare*panoramaWidth, 10+90*rise+300*math.Pow(rise, 5), 20+34*rise)
	}
	return sky.NRGBA
}

type panorama struct {
	*image.NRGBA
	random motion.Random
}

func (p *panorama) texel(x, y int) []uint8 {
	return p.Pix[p.PixOffset(x&(panoramaWidth-1), max(0, min(y, panoramaHeight-1))):][:4]
}

func (p *panorama) star() {
	const reach = 3 // texels
	x, y := p.random.Between(0, panoramaWidth), p.random.Between(2*reach, panoramaHeight-2*reach)
	size, moment := math.Pow(p.random.Between(0, 1), 5), channel(p.random.Between(0, 1))
	for row := int(y) - reach; row <= int(y)+reach; row++ {
		for column := int(x) - reach; column <= int(x)+reach; column++ {
			distance := math.Hypot(float64(column)-x, float64(row)-y)
			texel := p.texel(column, row)
			texel[2], texel[3] = max(texel[2], channel((0.45+size)*(1.1-distance/(1+1.2*size)))), moment
		}
	}
}

// galaxy lays a winding band of faint light, with a dark lane in it, low in the sky where a player looks.
func (p *panorama) galaxy(strength float64) {
	const middle, sway, halfWidth = 135, 75, 85 // texels
	if strength == 0 {
		return
	}
	broad, fine := newBillows(&p.random, 1, 4), newBillows(&p.random, 9, 26)
	for x := range panoramaWidth {
		axis := middle + sway*math.Sin(motion.FullTurn*float64(x)/panoramaWidth)
		for y := max(0, int(axis)-2*halfWidth); y < int(axis)+2*halfWidth; y++ {
			texel := y%GrainSide*GrainSide + x/2%GrainSide
			wisps := float64(broad.at(texel) + 0.16*fine.at(texel))
			off := (float64(y)-axis)/halfWidth + 0.5*wisps
			glow := max(0, 1-off*off/2.6) * motion.Progress(math.Abs(float64(y)-axis), 2*halfWidth, halfWidth)
			lane := motion.Lerp(0.7, 1, motion.Progress(math.Abs(off-0.1), 0.03, 0.3))
			dust := 0.5 * math.Pow(p.random.Between(0, 1), 60) // stars too small to twinkle
			p.texel(x, y)[2] = max(p.texel(x, y)[2], channel(strength*glow*glow*(0.4*lane*(0.75+0.5*wisps)+dust)))
		}
	}
}

type puff struct{ x, y, radius float64 }

// cloud paints a heap of puffs on a flat base, lit from above.
func (p *panorama) cloud(x, base, size float64) {
	size *= p.random.Between(0.7, 1.3)
	length := size * p.random.Between(1.3, 2.4)
	var puffs []puff
	for along := -1.0; along <= 1; along += p.random.Between(0.1, 0.2) {
		radius := size * (0.6 - 0.46*math.Abs(along)) * p.random.Between(0.6, 1.15)
		puffs = append(puffs, puff{along * length, radius * p.random.Between(0.1, 0.6), radius})
		if math.Abs(along) < 0.5 {
			puffs = append(puffs, puff{along*length + p.random.Between(-0.3, 0.3)*size, 1.4 * radius, 0.7 * radius})
		}
	}
	for _, large := range puffs { // small puffs on the large ones break their round outlines
		for range 3 {
			sin, cos := math.Sincos(p.random.Between(0.1, 3))
			puffs = append(puffs, puff{large.x + 0.8*large.radius*cos, large.y + 0.8*large.radius*sin, large.radius * p.random.Between(0.25, 0.45)})
		}
	}
	for row := -2; float64(row) < 1.6*size; row++ {
		for column := -int(length + size/2); float64(column) < length+size/2; column++ {
			inside, light := heap(puffs, float64(column), float64(row))
			cover := motion.Clamp(min(inside/2.5, float64(row+2)/(0.25*size)), 0, 1)
			texel := p.texel(int(x)+column, int(base)+row)
			light = 0.6*light + 0.65*motion.Progress(float64(row), 0, 0.9*size)
			if texel[0] > 0 {
				light = motion.Lerp(float64(texel[1])/math.MaxUint8, light, cover)
			}
			texel[0], texel[1] = max(texel[0], channel(cover)), channel(light)
		}
	}
}

// heap returns how deep a point lies in some puffs, and how much they face the light there, from 0 to 1.
func heap(puffs []puff, x, y float64) (inside, light float64) {
	weights := 1e-9
	for _, p := range puffs {
		dx, dy := x-p.x, y-p.y
		if square := dx*dx + dy*dy; square < p.radius*p.radius {
			depth := p.radius - math.Sqrt(square)
			inside = max(inside, depth)
			light += depth * depth * (0.5 + (0.7*dy-0.5*dx)/p.radius)
			weights += depth * depth
		}
	}
	if inside == 0 {
		return 0, 1
	}
	return inside, light / weights
}
