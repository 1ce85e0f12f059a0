package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// SprigForm is one of the meshes that the Cover is made of.
type SprigForm uint8

// The forms.
const (
	Blades SprigForm = iota // a tuft
	Lump                    // a pebble or a sprinkle
	Blossom
	SprigForms
)

// Sprig is one small thing on the ground, as shaders/sprig.vert takes it.
type Sprig struct {
	At    mgl32.Vec3 // its root
	Size  mgl32.Vec4 // half its width, its height, half its length, and how high over its root it begins
	Turn  float32
	Color [4]uint8 // then the share of a view's reach from which it is seen
	Tip   [4]uint8 // the colour at its top, then how freely it bends
}

// SprigVertex is a corner of a SprigForm.
type SprigVertex struct {
	Position, Normal mgl32.Vec3
	Tip              float32 // the share of that colour
}

// Mesh returns the form's triangles, of size 1.
func (f SprigForm) Mesh() (vertices []SprigVertex, indices []uint32) {
	return [SprigForms]func() ([]SprigVertex, []uint32){Blades: blades, Lump: lump, Blossom: blossom}[f]()
}

var skyward = mgl32.Vec3{0, 1, 0}

// blades are a fan, which is turned to the view. Their normals face up, and so they are lit as the ground that they grow from is.
func blades() (vertices []SprigVertex, indices []uint32) {
	const sunk = -0.25 // as a hill is drawn a little inside its curve
	for _, blade := range [...]struct{ height, lean, depth float32 }{{0.62, -0.72, 0.2}, {0.92, 0.14, 0}, {0.54, 0.8, -0.2}} {
		first := uint32(len(vertices))
		for _, corner := range [...]struct{ up, aside float32 }{{0, 0}, {0.5, 0.2}, {0.88, 0.12}, {1, 0}, {0.68, -0.2}} {
			across := blade.lean*(0.25+corner.up*corner.up) + corner.aside*float32(math.Copysign(1, float64(-blade.lean)))
			at := mgl32.Vec3{across, sunk + (blade.height-sunk)*corner.up, blade.depth}
			vertices = append(vertices, SprigVertex{at, skyward, corner.up * corner.up})
		}
		indices = append(indices, first, first+1, first+4, first+1, first+2, first+4, first+2, first+3, first+4)
	}
	return vertices, indices
}

func lump() (vertices []SprigVertex, indices []uint32) {
	const sides = 6
	vertices = append(vertices, SprigVertex{skyward, skyward, 1})
	for i := range uint32(sides) {
		out := Vec(motion.Heading(motion.FullTurn * float64(i) / sides))
		vertices = append(vertices,
			SprigVertex{out.Mul(0.62).Add(skyward.Mul(0.78)), out.Mul(0.6).Add(skyward.Mul(0.8)), 0}, SprigVertex{out.Sub(skyward.Mul(0.1)), out, 0})
		shoulder, next := 1+2*i, 1+2*((i+1)%sides)
		indices = append(indices, 0, shoulder, next, shoulder, shoulder+1, next+1, shoulder, next+1, next)
	}
	return vertices, indices
}

// blossom is five petals round a raised eye. It nods, as a level one would be only a line to a low camera.
func blossom() (vertices []SprigVertex, indices []uint32) {
	const petals, nod = 5, 0.75
	add := func(turns float64, out, height, tip float32) {
		at := Vec(motion.Heading(motion.FullTurn * turns / petals)).Mul(out).Add(skyward.Mul(height))
		vertices = append(vertices, SprigVertex{mgl32.Rotate3DX(nod).Mul3x1(at), skyward, tip})
	}
	add(0, 0, 0, 0)
	add(0, 0, 0.3, 1)
	for i := range uint32(petals) {
		turns, first := float64(i), uint32(len(vertices))
		add(turns-0.42, 0.72, 0.14, 0)
		add(turns-0.2, 1, 0.2, 0)
		add(turns+0.2, 1, 0.2, 0)
		add(turns+0.42, 0.72, 0.14, 0)
		add(turns, 0.36, 0.1, 1)
		indices = append(indices, 0, first, first+1, 0, first+1, first+2, 0, first+2, first+3, 1, first+4, 6+5*((i+1)%petals))
	}
	return vertices, indices
}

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

	// Each colour of lawn has one of these beds, so that levels differ in their flowers.
	beds = [...][3]level.Color{
		{0xffffff, 0xffffff, 0xffe14a}, {0xff6a50, 0xff8a5c, 0xfff0d8}, {0xffd83a, 0xffb43a, 0xffffff},
		{0xff9ec4, 0xffc8dc, 0xffffff}, {0xb49cff, 0x8fb4ff, 0xf0e8ff},
	}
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

// sow may add a sprig to a patch, and reports whether it did. They come in drifts, and thickly on a verge.
func (g *growth) sow(p *patch, ground *level.Material, at mgl32.Vec3, verge bool, random *motion.Random) bool {
	x, z := float64(at.X()), float64(at.Z())
	drift := 0.5 + 0.5*math.Sin(0.43*x+1.7*math.Sin(0.23*z))*math.Sin(0.37*z+1.9*math.Sin(0.19*x))
	if verge {
		drift = 1
	}
	vary := func(low, high float64) float32 { return float32(random.Between(low, high)) }
	far, size := vary(0, 1), vary(0.7, 1.3)
	s := Sprig{At: at, Turn: vary(0, motion.FullTurn)}
	add := func(form SprigForm, size mgl32.Vec4, color, tip mgl32.Vec3, bends float32) {
		bytes := func(c mgl32.Vec3, last float32) [4]uint8 {
			return [4]uint8{channel(float64(c[0])), channel(float64(c[1])), channel(float64(c[2])), channel(float64(last))}
		}
		s.Size, s.Color, s.Tip = size, bytes(color, 0.42+0.58*far*far*far), bytes(tip, bends)
		p.sprigs[form] = append(p.sprigs[form], s)
	}
	earth, chance := Shown(ground.Color), random.Between(0, 1)/(0.1+1.8*drift*drift*(3-2*drift))
	drawn := func(share float64) bool {
		chance -= share
		return chance < 0
	}
	sunlit := earth.Mul(vary(1.05, 1.25)).Add(mgl32.Vec3{0.12, 0.07, 0.02}.Mul(vary(0.4, 1.3)))
	switch {
	case drawn(g.flowers):
		far = max(far, 0.8)
		petals := &beds[int(ground.Color)%len(beds)]
		petal := Shown(petals[int(7*drift+math.Abs(x+z)/9)%len(petals)])
		add(Blades, mgl32.Vec4{0.42, 0.62 * size, 0.42}, earth.Mul(0.55), earth.Mul(0.75), 1)
		add(Blossom, mgl32.Vec4{0.3, 0.3, 0.3, 0.56 * size}, petal, Shown(0xffa010), 1)
	case drawn(g.pebbles):
		far, size = max(far, 0.85), size*size*size
		stone := earth.Mul(0.55).Add(mgl32.Vec3{0.36, 0.35, 0.36}.Mul(vary(0.6, 1.5)))
		add(Lump, mgl32.Vec4{0.24 * size, 0.2 * size, 0.32 * size}, stone, stone.Mul(1.08), 0)
	case drawn(g.snowballs):
		far, size = max(far, 0.85), size*size
		add(Lump, mgl32.Vec4{0.5 * size, 0.24 * size, 0.6 * size}, earth.Mul(1.06), earth.Mul(1.12), 0)
	case drawn(g.sprinkles):
		far = max(far, 0.7)
		sweet := Shown(sweets[random.Below(len(sweets))])
		add(Lump, mgl32.Vec4{0.13, 0.17, 0.42 * size}, sweet, sweet, 0)
	case drawn(g.straw):
		far = max(far, 0.85)
		add(Blades, mgl32.Vec4{0.6 * size, size, 0.6 * size}, earth.Mul(0.62), Shown(0xd8d078), 0.6)
	case drawn(g.weeds):
		far = max(far, 0.7)
		add(Blades, mgl32.Vec4{0.45 * size, 0.5 * size, 0.45 * size}, Shown(0x3f7c38), Shown(0x9cd060), 0.6)
	case drawn(g.grass):
		add(Blades, mgl32.Vec4{0.5, size * float32(0.42+0.5*drift), 0.5}, earth.Mul(0.84), sunlit, 1)
	default:
		return false
	}
	return true
}
