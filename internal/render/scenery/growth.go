package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// growth is how likely each kind of sprig is at a spot of some ground.
type growth struct {
	grass, flowers, weeds, straw, pebbles, snowballs, sprinkles float64
}

var (
	meadow   = growth{grass: 0.62, flowers: 0.05, pebbles: 0.003}
	desert   = growth{straw: 0.022, pebbles: 0.035}
	gravel   = growth{pebbles: 0.04}
	paving   = growth{weeds: 0.035, pebbles: 0.012}
	lumps    = growth{snowballs: 0.012}
	frosting = growth{sprinkles: 0.1}

	sweets = [...]level.Color{0xffffff, 0xffe14a, 0x5ad2ff, 0x7be08a, 0xff4d7a, 0xb07cff}
)

// growthOn returns what grows on a piece, or nil. Only what is broad, still and has a top that column knows bears anything.
func (c *Cover) growthOn(p *piece) *growth {
	const narrowest, icy, starry = 3, 0.8, 0.4 // half of its width; its gloss; its glow
	m := &p.Material
	flat := p.Shape == level.Box || p.Shape == level.Cylinder
	if p.changes || p.role == wall || !p.upright() || min(p.half.X(), p.half.Z()) < narrowest ||
		!flat && !p.rolls() && p.Shape != level.Ramp {
		return nil
	}
	lawn := (m.Pattern == level.Plain || m.Pattern == level.Stripes) && m.Glow == 0 && (p.rolls() || p.role == floor)
	switch design := designOf(m); {
	case design == level.Grass, lawn && observe.StuffOf(m, c.outdoors) == observe.Grass:
		return &meadow
	case design == level.Dunes:
		return &desert
	case design == icing:
		return &frosting
	case design == snow:
		return &lumps
	case design == level.Stones && c.outdoors && m.Gloss < icy/2 && p.slab():
		return &paving
	case design == level.Speckle && m.Gloss < icy && m.Glow < starry && (p.rolls() || p.slab()):
		return &gravel
	}
	return nil
}

// sower adds sprigs at one root.
type sower struct {
	Sprig
	patch *patch
	far   float32 // how far off they are seen, from 0 to 1
}

func (s *sower) add(form SprigForm, size mgl32.Vec4, color, tip mgl32.Vec3, bends float32) {
	bytes := func(c mgl32.Vec3, last float32) [4]uint8 {
		return [4]uint8{channel(float64(c[0])), channel(float64(c[1])), channel(float64(c[2])), channel(float64(last))}
	}
	s.Size, s.Color, s.Tip = size, bytes(color, 0.42+0.58*s.far*s.far*s.far), bytes(tip, bends)
	s.patch.sprigs[form] = append(s.patch.sprigs[form], s.Sprig)
}

// sow may add a sprig to a patch, and reports whether it did. They come in drifts, and thickly on a verge.
func (g *growth) sow(p *patch, ground *level.Material, bloom *flower, at mgl32.Vec3, verge bool, random *motion.Random) bool {
	x, z := float64(at.X()), float64(at.Z())
	drift := 0.5 + 0.5*math.Sin(0.43*x+1.7*math.Sin(0.23*z))*math.Sin(0.37*z+1.9*math.Sin(0.19*x))
	if verge {
		drift = 1
	}
	vary := func(low, high float64) float32 { return float32(random.Between(low, high)) }
	far, size := vary(0, 1), vary(0.7, 1.3)
	s := sower{Sprig{At: at, Turn: vary(0, motion.FullTurn)}, p, far}
	earth, chance := Shown(ground.Color), random.Between(0, 1)/(0.1+1.8*drift*drift*(3-2*drift))
	drawn := func(share float64) bool {
		chance -= share
		return chance < 0
	}
	sunlit := earth.Mul(vary(1.05, 1.25)).Add(mgl32.Vec3{0.12, 0.07, 0.02}.Mul(vary(0.4, 1.3)))
	switch {
	case drawn(g.flowers):
		s.far = max(far, 0.8)
		bloom.plant(&s, ground.Color, size, drift)
	case drawn(g.pebbles):
		s.far, size = max(far, 0.85), size*size*size
		stone := earth.Mul(0.55).Add(mgl32.Vec3{0.36, 0.35, 0.36}.Mul(vary(0.6, 1.5)))
		s.add(Lump, mgl32.Vec4{0.24 * size, 0.2 * size, 0.32 * size}, stone, stone.Mul(1.08), 0)
	case drawn(g.snowballs):
		s.far, size = max(far, 0.85), size*size
		s.add(Lump, mgl32.Vec4{0.5 * size, 0.24 * size, 0.6 * size}, earth.Mul(1.06), earth.Mul(1.12), 0)
	case drawn(g.sprinkles):
		s.far = max(far, 0.7)
		sweet := Shown(sweets[random.Below(len(sweets))])
		s.add(Lump, mgl32.Vec4{0.13, 0.17, 0.42 * size}, sweet, sweet, 0)
	case drawn(g.straw):
		s.far = max(far, 0.85)
		s.add(Blades, mgl32.Vec4{0.6 * size, size, 0.6 * size}, earth.Mul(0.62), Shown(0xd8d078), 0.6)
	case drawn(g.weeds):
		s.far = max(far, 0.7)
		s.add(Blades, mgl32.Vec4{0.45 * size, 0.5 * size, 0.45 * size}, Shown(0x3f7c38), Shown(0x9cd060), 0.6)
	case drawn(g.grass):
		s.add(Blades, mgl32.Vec4{0.5, size * float32(0.42+0.5*drift), 0.5}, earth.Mul(0.84), sunlit, 1)
	default:
		return false
	}
	return true
}
