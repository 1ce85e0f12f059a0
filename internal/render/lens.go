package render

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
)

// bloomHeight is in texels at any size of picture, so that bloom spreads over the same share of the screen.
const bloomHeight = 90

// lens works out, in small targets, all that is soft in a picture: the shade in creases, what is out of focus,
// lamplight, clouds' shadows, reflections, sunlit air and bloom. The full picture then takes them from one texture.
type lens struct {
	passes
	probe, shine, mirrors gpu.Instanced[lensView]
	gather, blur, combine *gpu.Batch
	views                 []lensView
	mirroring             bool // some view has a mirror in it

	probed, shone, softness gpu.Target
	bloom                   [2]gpu.Target
}

// lensView is one viewport, as shaders/probe.vert takes it. Directions are in the eye's axes, with z ahead.
type lensView struct {
	Area    mgl32.Vec4 // its bottom left and top right corners, from 0 to 1 across the picture
	Optics  mgl32.Vec4 // a pixel's width one unit from the eye, the distance in focus, how dark creases are, and the bearing
	Sun     mgl32.Vec4 // the way to it, and how brightly it lights the air
	Dog     mgl32.Vec3 // in the world
	X, Y, Z mgl32.Vec4 // the rows of the matrix that turns a place into the world's axes
}

func newLens(p passes) *lens {
	p.scene.Define("NEAR_PLANE", nearPlane)
	p.scene.Define("FAR_PLANE", farPlane)
	byView := func(program string, defines ...string) gpu.Instanced[lensView] {
		return gpu.NewInstanced[lensView](p.scene, gpu.Style{Program: program, Vertex: "probe", Defines: defines, OnTop: true}, p.scene.Device.NewQuad())
	}
	return &lens{
		passes: p, probe: byView("probe"), shine: byView("shine"), mirrors: byView("shine", "MIRRORS"),
		combine: p.add(gpu.Style{Program: "lens", Vertex: "finish"}),
		gather:  p.add(gpu.Style{Program: "gather", Vertex: "screen"}), blur: p.add(gpu.Style{Program: "blur", Vertex: "screen"}),
	}
}

// allocate makes the targets for a picture. They must be freed even if it fails.
func (l *lens) allocate(picture gpu.Target, height int) (err error) {
	for _, t := range l.targets() {
		if t == &l.bloom[0] {
			height = bloomHeight
		}
		height = min(height, picture.Height)
		*t = l.scene.Device.NewColorTarget(max(1, height*picture.Width/picture.Height), height)
		err = cmp.Or(err, t.Err())
	}
	for _, pass := range [...]*gpu.Batch{l.probe.Batch, l.shine.Batch, l.mirrors.Batch, l.gather, l.combine} {
		pass.Bind("picture", picture.Texture)
		pass.Bind("depth", picture.Depth)
	}
	l.combine.Bind("probe", l.probed.Texture)
	l.combine.Bind("shine", l.shone.Texture)
	l.combine.Bind("glow", l.bloom[0].Texture)
	return err
}

func (l *lens) targets() [5]*gpu.Target {
	return [...]*gpu.Target{&l.probed, &l.shone, &l.softness, &l.bloom[0], &l.bloom[1]}
}

func (l *lens) free() {
	for _, t := range l.targets() {
		l.scene.Device.Free(t)
	}
}

// addView notes a view that fills an area of the picture.
func (l *lens) addView(view *ViewContext, area image.Rectangle, picture gpu.Target) {
	const brightestAir = 0.3
	if view.viewport.Round { // its depth has a mask in it, so it keeps the optics of the view behind
		return
	}
	own := func(v mgl32.Vec3) mgl32.Vec3 {
		return mgl32.Vec3{v.Dot(view.Right), v.Dot(view.Up), v.Dot(view.Forward)}
	}
	width, height := float32(picture.Width), float32(picture.Height)
	v := lensView{
		Area:   mgl32.Vec4{float32(area.Min.X) / width, 1 - float32(area.Max.Y)/height, float32(area.Max.X) / width, 1 - float32(area.Min.Y)/height},
		Optics: mgl32.Vec4{view.Pixel, float32(view.viewport.Focus), 0, float32(-math.Atan2(float64(view.Forward.X()), float64(view.Forward.Z())))},
		Sun:    own(view.atmosphere.toLight).Vec4(0), Dog: mgl32.Vec3{1: -farPlane},
		X: own(mgl32.Vec3{0: 1}).Vec4(view.Eye[0]), Y: own(mgl32.Vec3{1: 1}).Vec4(view.Eye[1]), Z: own(mgl32.Vec3{2: 1}).Vec4(view.Eye[2]),
	}
	if view.Player != nil {
		v.Dog, _ = view.cutout()
	}
	m := &view.atmosphere
	v.Optics[2], v.Sun[3] = 1-m.meteorTint, brightestAir*float32(m.grade.Haze)*(1-m.meteorTint)
	l.views = append(l.views, v)
}

// draw fills softness from so many pixels of a picture.
func (l *lens) draw(frame *Frame, picture gpu.Target, used image.Point) error {
	m := &frame.atmosphere
	setPart(l.combine, picture, used, used)
	l.combine.Set("grades", m.sunlitAir.Vec4(0), m.horizon.Vec4(0))
	return cmp.Or(l.readDepth(frame, used), l.drawBloom(picture, used), l.passes.draw(l.softness, l.combine))
}

// readDepth fills probed and shone. Without scenery there are no creases, lamps or mirrors to find.
func (l *lens) readDepth(frame *Frame, used image.Point) error {
	const lampStrength, deepestDapple = 3, 0.17
	m := &frame.atmosphere
	if !m.sceneryVisible && !l.scene.WarmingUp() {
		l.probed.Fill([4]float32{0: 1})
		l.shone.Fill([4]float32{})
		return nil
	}
	lamps := mgl32.Vec4{1 / (2 * scenery.Extent(frame.World.Level)), 1 / m.sky.Add(m.sun.Mul(0.5)).Dot(luma), m.pool, lampStrength}
	clouds := mgl32.Vec4{m.toLight.X(), m.toLight.Z(), frame.shaderTime() * m.cloudDrift, deepestDapple * float32(m.grade.Warmth)}
	for _, pass := range [...]gpu.Instanced[lensView]{l.probe, l.shine, l.mirrors} {
		pass.Upload(l.views)
		pass.Set("used", mgl32.Vec4{float32(used.X), float32(used.Y)})
		pass.Set("lamps", lamps)
		pass.Set("clouds", clouds)
	}
	l.shine.SetVisible(!l.mirroring)
	l.mirrors.SetVisible(l.mirroring)
	return cmp.Or(l.passes.draw(l.probed, l.probe.Batch), l.passes.draw(l.shone, l.shine.Batch, l.mirrors.Batch))
}

// drawBloom leaves the picture's glowing parts, blurred, in the first of the two bloom targets.
func (l *lens) drawBloom(picture gpu.Target, used image.Point) error {
	across, up := 1/float32(l.bloom[0].Width), 1/float32(l.bloom[0].Height)
	l.gather.Set("texel", mgl32.Vec4{across, up, float32(used.X) / float32(picture.Width), float32(used.Y) / float32(picture.Height)})
	if err := l.passes.draw(l.bloom[0], l.gather); err != nil {
		return err
	}
	for i, step := range [...]mgl32.Vec4{{across}, {0, up}} {
		l.blur.Bind("glow", l.bloom[i].Texture)
		l.blur.Set("stride", step)
		if err := l.passes.draw(l.bloom[1-i], l.blur); err != nil {
			return err
		}
	}
	return nil
}
