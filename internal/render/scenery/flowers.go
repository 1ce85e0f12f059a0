package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

// flower is how one of level.Flowers is built from sprigs.
type flower struct {
	stalk  level.Color // or 0 for a tuft of the ground's colour
	girth  float32     // half the stalk's width
	height float32     // at which the head begins
	form   SprigForm   // of the head
	head   mgl32.Vec3  // half its width, its height and half its length
	under  float32     // how far it bulges below, if it is a Lump
	heart  level.Color // at its tip; or 0 for a paler shade
	glow   float32
	beds   [][3]level.Color // the ground's colour picks one
}

var flowers = [...]flower{
	level.Daisies: {height: 0.56, form: Blossom, head: mgl32.Vec3{0.3, 0.3, 0.3}, heart: 0xffa010, beds: [][3]level.Color{
		{0xffffff, 0xffffff, 0xffe14a}, {0xff6a50, 0xff8a5c, 0xfff0d8}, {0xffd83a, 0xffb43a, 0xffffff},
		{0xff9ec4, 0xffc8dc, 0xffffff}, {0xb49cff, 0x8fb4ff, 0xf0e8ff},
	}},
	level.Tulips: {
		stalk: 0x58a848, girth: 0.035, height: 0.72, form: Lump, head: mgl32.Vec3{0.17, 0.3, 0.17}, under: 0.14, glow: 0.2,
		beds: [][3]level.Color{{0xff4a4a, 0xffd23a, 0xff8ab8}},
	},
	level.Toadstools: {
		stalk: 0xf8ecd8, girth: 0.1, height: 0.4, form: Lump, head: mgl32.Vec3{0.33, 0.22, 0.33}, glow: 0.3,
		beds: [][3]level.Color{{0xff7a58, 0x58e0e8, 0xffc060}},
	},
	level.Lanterns: {
		stalk: 0x50b8a8, girth: 0.03, height: 0.8, form: Lump, head: mgl32.Vec3{0.16, 0.16, 0.16}, under: 0.16, glow: 0.6,
		beds: [][3]level.Color{{0xffd060, 0xff8ac8, 0xa8f8ff}},
	},
	level.Crystals: {form: Lump, head: mgl32.Vec3{0.17, 0.85, 0.17}, glow: 0.4, beds: [][3]level.Color{{0xff78d0, 0x68d8ff, 0xb088ff}}},
	level.Lollipops: {
		stalk: 0xffffff, girth: 0.035, height: 0.68, form: Lump, head: mgl32.Vec3{0.21, 0.2, 0.21}, under: 0.2, glow: 0.3,
		beds: [][3]level.Color{{0xff4d7a, 0xffd83a, 0x5ab8ff}},
	},
	level.NoFlowers: {},
}

// plant adds a flower at a sprig's root. Neighbours share a colour, by the drift that they stand in.
func (f *flower) plant(s *sower, ground level.Color, size float32, drift float64) {
	if len(f.beds) == 0 {
		return
	}
	bed, earth := &f.beds[int(ground)%len(f.beds)], Shown(ground)
	color := Shown(bed[int(7*drift+math.Abs(float64(s.At.X()+s.At.Z()))/9)%len(bed)])
	heart, bends, height := color.Mul(0.6).Add(mgl32.Vec3{0.4, 0.4, 0.36}), float32(0), f.height*size
	if f.heart != 0 {
		heart = Shown(f.heart)
	}
	if f.form == Blossom {
		bends, size = 1, 1
	}
	s.add(Blades, mgl32.Vec4{0.42, max(1.1*height, 0.4), 0.42}, earth.Mul(0.55), earth.Mul(0.75), 1)
	if f.stalk != 0 {
		s.add(Lump, mgl32.Vec4{f.girth * size, 1.25 * height, f.girth * size}, Shown(f.stalk), Shown(f.stalk), 0)
	}
	head := f.head.Mul(size)
	s.Glow = f.glow
	s.add(f.form, head.Vec4(height), color, heart, bends)
	if f.under > 0 { // mirrored twice, so that it still faces outward
		s.add(Lump, mgl32.Vec4{-head[0], -f.under * size, head[2], height}, color, color.Mul(0.8), 0)
	}
}
