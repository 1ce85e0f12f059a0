package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/scene"
)

const insetRim = 0.045 // of an inset's radius

// actorLayer is the layer of all that moves by itself. Package actors decides what is drawn; each model, the blob
// shadows, the sprites and the debris then take one call, however many there are.
type actorLayer struct {
	cast    actors.Cast
	picture actors.Picture

	figures                   [actors.Models]gpu.Instanced[actors.Instance]
	ghostDepth                gpu.Instanced[actors.Instance] // keeps a ghost's far legs from showing through his body
	bones                     *gpu.Texture
	shadows, sprites, cutouts gpu.Instanced[particles.Packed]
	debris                    gpu.Instanced[actors.Piece]
	flakes                    gpu.Paired[actors.Piece]
	backdrop, mask, glass     *gpu.Batch
	meshlets                  *meshletBatches
	outlines                  outlineBatches
	bubbles                   gpu.Instanced[particles.Packed]
}

func newActorLayer(s *gpu.Scene, art *commonArt) *actorLayer {
	a := &actorLayer{bones: s.Device.NewBufferTexture()}
	cover := func(style gpu.Style) *gpu.Batch {
		batch := s.NewBatch(style)
		batch.Own(s.Device.NewQuad())
		return batch
	}
	a.mask = cover(gpu.Style{Program: "glass", Defines: []string{"MASK"}, Order: gpu.Figures, Blend: gpu.DepthOnly})
	for model := range actors.Models {
		mesh := art.meshes[model]
		if len(mesh.Indices) == 0 {
			continue
		}
		figures := func(style gpu.Style) gpu.Instanced[actors.Instance] {
			batch := gpu.NewInstanced[actors.Instance](s, style, gpu.NewShape(s.Device, mesh.Vertices, mesh.Indices))
			batch.Bind("bones", a.bones)
			return batch
		}
		if style := styleOf(model); model == actors.Ghost {
			style.Blend, style.DepthBias = gpu.DepthOnly, prePassMargin
			a.ghostDepth = figures(style)
		}
		a.figures[model] = figures(styleOf(model))
	}
	a.meshlets = newMeshletBatches(s, a.bones)
	a.outlines = newOutlineBatches(s, art.meshes[actors.Ghost], a.bones, a.meshlets.vertices)
	a.debris = gpu.NewInstanced[actors.Piece](s, gpu.Style{Program: "debris", Order: gpu.Figures, TwoSided: true}, newBoxCorner(s.Device))
	a.flakes = gpu.NewPaired[actors.Piece](s, gpu.Style{
		Program: "debris", Defines: []string{"FLAKE"}, Order: gpu.Figures, TwoSided: true,
	}, newFlakePair(s.Device))
	a.backdrop = cover(gpu.Style{Program: "backdrop", Vertex: "screen", Order: gpu.Decals})
	a.shadows = gpu.NewInstanced[particles.Packed](s, gpu.Style{
		Program: "sprite", Defines: []string{"DECAL"}, Order: gpu.Decals, Blend: gpu.Over, TwoSided: true,
		DepthBias: gpu.DepthBias{Slope: -3, Units: -6},
	}, s.Device.NewQuad())
	a.cutouts = gpu.NewInstanced[particles.Packed](s, gpu.Style{
		Program: "cutout", Vertex: "sprite", Order: gpu.Effects, Blend: gpu.Cutout, TwoSided: true,
	}, s.Device.NewQuad())
	a.sprites = gpu.NewInstanced[particles.Packed](s, gpu.Style{
		Program: "sprite", Order: gpu.Effects, Blend: gpu.Over, TwoSided: true,
	}, s.Device.NewQuad())
	a.bubbles = gpu.NewInstanced[particles.Packed](s, gpu.Style{
		Program: "bubble", Vertex: "sprite", Defines: []string{"SIGNS"}, Order: gpu.Effects, Blend: gpu.Over, TwoSided: true,
		Covers: true, // so that the lens keeps them sharp
	}, s.Device.NewQuad())
	a.glass = cover(gpu.Style{Program: "glass", Order: gpu.Effects, Blend: gpu.Over})
	return a
}

func styleOf(model actors.Model) gpu.Style {
	style := gpu.Style{Program: "figure", Order: gpu.Figures}
	switch {
	case model == actors.Ghost:
		style.Defines, style.Order, style.Blend = []string{"GHOST"}, gpu.Glass, gpu.Over
	case model.Coarse():
		style.Defines = []string{"COARSE"}
	default:
		style.ShadedAtCorners = true
	}
	switch {
	case model == actors.DogShadow || model == actors.PuppyShadow:
		style.Shadow = gpu.OnlyShadow
	case model.CastsShadow():
		style.Shadow = gpu.CastsShadow
	}
	return style
}

// newBoxCorner returns the three faces of a box that meet at one corner. Every triangle ends with the corner that only
// its own face has, since that is the one that gives a flat colour.
func newBoxCorner(device *gpu.Device) *gpu.Shape {
	type corner struct{ At mgl32.Vec3 }
	return gpu.NewShape(device, []corner{
		{mgl32.Vec3{1, 1, 1}}, {mgl32.Vec3{-1, 1, 1}}, {mgl32.Vec3{1, -1, 1}}, {mgl32.Vec3{1, 1, -1}},
		{mgl32.Vec3{1, -1, -1}}, {mgl32.Vec3{-1, 1, -1}}, {mgl32.Vec3{-1, -1, 1}},
	}, []uint32{0, 2, 4, 0, 3, 4, 0, 1, 5, 0, 3, 5, 0, 1, 6, 0, 2, 6})
}

// newFlakePair returns two triangles, each as large as a square from −1 to 1. Their corners have their number as z.
func newFlakePair(device *gpu.Device) *gpu.Shape {
	type corner struct{ At mgl32.Vec3 }
	return gpu.NewShape(device, []corner{
		{mgl32.Vec3{-1.5, -0.9, 0}}, {mgl32.Vec3{1.5, -0.9, 0}}, {mgl32.Vec3{0, 1.75, 0}},
		{mgl32.Vec3{-1.5, -0.9, 1}}, {mgl32.Vec3{1.5, -0.9, 1}}, {mgl32.Vec3{0, 1.75, 1}},
	}, []uint32{0, 1, 2, 3, 4, 5})
}

// load implements loader.
func (a *actorLayer) load(art *levelArt) { a.meshlets.vertices.Fill(art.models().TakeTexels()) }

// Observe implements Animated.
func (a *actorLayer) Observe(world *scene.World, events []scene.Event) {
	a.cast.SetWorld(world)
	a.cast.Observe(events)
}

// Animate implements Animated.
func (a *actorLayer) Animate(frame *Frame, dt float64) {
	a.cast.SetWorld(frame.World)
	a.cast.UseModels(frame.art.models())
	frame.Inputs.Settings = frame.Settings
	a.cast.Animate(&frame.Inputs, dt)
}

// Prepare implements Layer. Animating for no time brings in whoever has come since the last frame.
func (a *actorLayer) Prepare(frame *Frame) { a.Animate(frame, 0) }

// PrepareView implements Layer.
func (a *actorLayer) PrepareView(view *ViewContext) {
	const finer = 0.6 // than a prop's facets, as the eye is on these
	p, preset := &a.picture, &view.preset
	p.Meshlets.Small = finer * view.Pixel * preset.vertexLitBelow * scenery.Nearness(view.Pixel*preset.lodError)
	a.cast.Compose(p, actors.Shot{
		View: view.viewport.View, Aspect: float64(view.half.X() / view.half.Y()), Subject: view.Player,
		Pixel: view.Pixel * preset.lodError, CloseUp: view.viewport.CloseUp,
	}, view.Alpha)
	a.bones.Fill(p.Bones)
	for model, instances := range p.Figures {
		if a.figures[model].Batch != nil {
			a.figures[model].Upload(instances)
		}
	}
	a.ghostDepth.Upload(p.Figures[actors.Ghost])
	a.meshlets.upload(p)
	a.outlines.upload(p)
	a.bubbles.Upload(p.Bubbles)
	a.shadows.Upload(p.Shadows)
	a.cutouts.Upload(p.Cutouts)
	a.sprites.Upload(p.Sprites)
	a.debris.Upload(p.Debris)
	a.debris.Set("blaze", p.Blaze.Vec4(actors.LargestPiece))
	a.flakes.Upload(p.Flakes)
	a.flakes.Set("blaze", p.Blaze.Vec4(actors.LargestPiece))
	a.backdrop.SetVisible(p.Titled)
	a.backdrop.Set("backdrop", p.Backdrop)

	glass := mgl32.Vec4{float32(p.Flash * p.Flash)} // squared, so that the picture shows through early
	if view.viewport.Round {
		glass[1] = insetRim
	}
	a.mask.SetVisible(view.viewport.Round)
	a.glass.SetVisible(glass != mgl32.Vec4{})
	a.glass.Set("glass", glass)
}
