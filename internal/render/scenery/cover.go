package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	patchSide   = 8  // world units
	patchSpots  = 11 // along each side
	patchesKept = 32 // along each side of the square of them that is remembered
)

// Cover is the grass, flowers and pebbles on a level's ground. No file lists them: they follow from what the ground
// is made of, and are worked out patch by patch as a view comes near.
type Cover struct {
	outdoors bool
	flower   *flower
	ground   []turf
	nearby   []*turf // of the patch being grown
	patches  [patchesKept * patchesKept]patch
}

// turf is a piece as the cover sees it.
type turf struct {
	piece
	outline footprint
	grows   *growth // or nil, if it only keeps things from growing under it
}

type patch struct {
	x, z      int
	grown     bool
	low, high float32 // the heights between which its sprigs stand
	sprigs    [SprigForms][]Sprig
}

// NewCover returns a level's cover, with nothing worked out yet.
func NewCover(l *level.Level) *Cover {
	c := &Cover{outdoors: l.Look.Sun, flower: &flowers[l.Look.Flowers]}
	for _, p := range piecesOf(l) {
		c.ground = append(c.ground, turf{p, p.footprint(), c.growthOn(&p)})
	}
	return c
}

// Choose appends the sprigs that a view shows within reach of its eye.
func (c *Cover) Choose(sight *Sight, reach float32, into *[SprigForms][]Sprig) {
	const halfDiagonal, tallest = patchSide * math.Sqrt2 / 2, 1.5
	index := func(along float32) int { return int(math.Floor(float64(along / patchSide))) }
	for z := index(sight.Eye.Z() - reach); z <= index(sight.Eye.Z()+reach); z++ {
		for x := index(sight.Eye.X() - reach); x <= index(sight.Eye.X()+reach); x++ {
			p := c.patch(x, z)
			middle := mgl32.Vec3{(float32(x) + 0.5) * patchSide, (p.low + p.high) / 2, (float32(z) + 0.5) * patchSide}
			radius := halfDiagonal + (p.high-p.low)/2 + tallest
			if p.low <= p.high && sight.Frustum.Touches(middle, radius) {
				p.choose(sight.Eye, reach, into)
			}
		}
	}
}

func (p *patch) choose(eye mgl32.Vec3, reach float32, into *[SprigForms][]Sprig) {
	for form, sprigs := range p.sprigs {
		for i := range sprigs {
			if own := reach * float32(sprigs[i].Color[3]) / math.MaxUint8; sprigs[i].At.Sub(eye).LenSqr() < own*own {
				into[form] = append(into[form], sprigs[i])
			}
		}
	}
}

func (c *Cover) patch(x, z int) *patch {
	p := &c.patches[z&(patchesKept-1)*patchesKept+x&(patchesKept-1)]
	if p.grown && p.x == x && p.z == z {
		return p
	}
	p.x, p.z, p.grown, p.low, p.high = x, z, true, math.MaxFloat32, -math.MaxFloat32
	for form := range p.sprigs {
		p.sprigs[form] = p.sprigs[form][:0]
	}
	left, near, fertile := float32(x*patchSide), float32(z*patchSide), false
	c.nearby = c.nearby[:0]
	for i := range c.ground {
		t := &c.ground[i]
		if mgl32.Abs(t.center.X()-left) < t.radius+patchSide && t.outline.outside(left+patchSide/2, near+patchSide/2) < patchSide {
			c.nearby, fertile = append(c.nearby, t), fertile || t.grows != nil
		}
	}
	random := motion.NewRandom(uint64(x), uint64(z))
	for spot := 0; fertile && spot < patchSpots*patchSpots; spot++ {
		along := func(square int) float32 {
			return (float32(square) + float32(random.Between(0, 1))) * patchSide / patchSpots
		}
		c.plant(p, left+along(spot%patchSpots), near+along(spot/patchSpots), &random)
	}
	return p
}

// plant gives each top that lies open above a point the chance of a sprig.
func (c *Cover) plant(p *patch, x, z float32, random *motion.Random) {
	for _, t := range c.nearby {
		if t.grows == nil || t.outline.outside(x, z) > -t.brim() {
			continue
		}
		bottom, top := t.column(x, z)
		at := mgl32.Vec3{x, top, z}
		if open, verge := c.open(t, at); open && top > bottom && t.grows.sow(p, &t.Material, c.flower, at, verge, random) {
			p.low, p.high = min(p.low, top), max(p.high, top)
		}
	}
}

// open reports whether nothing lies on a point of a top, and whether it is at the edge of a path. The edge itself
// counts as open, so that a path has no ruled outline.
func (c *Cover) open(on *turf, at mgl32.Vec3) (open, verge bool) {
	const headroom, pathHeight, overgrown, beside = 0.7, 0.35, 0.45, 0.8
	for _, t := range c.nearby {
		outside := t.outline.outside(at.X(), at.Z())
		if t == on || outside > beside {
			continue
		}
		bottom, top := t.column(at.X(), at.Z())
		switch {
		case top <= at.Y() || bottom > at.Y()+headroom:
		case outside > 0, outside > -overgrown && top < at.Y()+pathHeight:
			verge = true
		default:
			return false, false
		}
	}
	return true, verge
}

// brim returns how much of a piece's footprint, from its edge, is not its top.
func (p *piece) brim() float32 {
	const least = 0.3
	return least + min(float32(p.Round), p.half.Y()) + max(0, float32(p.Taper))*max(p.half.X(), p.half.Z())
}
