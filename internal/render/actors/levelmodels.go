package actors

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/meshlets"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/render/sculpt"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// meshletBudget is about how many meshlets a view draws before a crowd is made coarser.
const meshletBudget = 1200

// LevelModels is what is built from a level's Models: those of its things, creatures and toys, and its fixtures. It also
// has the mats on which they stand, and the updrafts.
type LevelModels struct {
	level    *level.Level
	models   []level.Model // the level's own, and then the fixtures'
	fixtures fixtureModels
	library  *meshlets.Library
	rigs     []models.Rig
	mats     *scenery.Mats
	updrafts []int32 // among its solids
}

// NewLevelModels builds a level's models. Any goroutine may call it.
func NewLevelModels(l *level.Level) *LevelModels {
	m := &LevelModels{level: l, models: slices.Clone(l.Models), mats: scenery.NewMats(l), updrafts: updraftsIn(l.Solids)}
	m.addFixtures()
	figures := m.figures()
	m.library = meshlets.NewLibrary(figures)
	for _, figure := range figures {
		rig := models.NewRig(&figure.Model)
		for _, eye := range figure.Eyes {
			rig.SetEye(eye.Open, eye.Iris, eye.Shut)
		}
		m.rigs = append(m.rigs, rig)
	}
	return m
}

// figures returns the models as they are drawn. Each is sculpted for the largest creature that has it.
func (m *LevelModels) figures() []*sculpt.Figure {
	scales := make([]float64, len(m.models))
	for i := range m.level.Creatures {
		c := &m.level.Creatures[i]
		scales[c.Model] = max(scales[c.Model], c.Scale)
	}
	return sculpt.All(m.models, scales)
}

// TakeTexels returns the models' vertices, and forgets them: only the GPU needs them from now on.
func (m *LevelModels) TakeTexels() (texels []mgl32.Vec4) {
	texels, m.library.Texels = m.library.Texels, nil
	return texels
}

// UseModels gives the cast the models of the World's level, which it would otherwise build for itself.
func (c *Cast) UseModels(m *LevelModels) {
	if c.loaded.level != m.level {
		c.loaded = *m
		c.forgetLevel()
	}
}

func (c *Cast) loadModels() {
	if c.loaded.level != c.world.Level {
		c.UseModels(NewLevelModels(c.world.Level))
	}
}

// forgetLevel drops the animations of what belongs to one level.
func (c *Cast) forgetLevel() {
	c.creatures, c.fixtures, c.thicket = c.creatures[:0], fixtureStates{}, nil
	clear(c.guidance[:])
	for i := range c.seats {
		c.seats[i].prints.made = 0
	}
}

// addModel draws a loaded model, with its joints at rest and its shadow from the sun. It reports whether it was listed.
func (c *Cast) addModel(p *Picture, model int, place models.Frame) bool {
	if !c.placeModel(p, model, place) {
		return false
	}
	c.bones = c.loaded.rigs[model].Rest(place, c.bones[:0])
	p.addBones(c.bones...)
	return true
}

// placeModel lists a model if it or its shadow may be in view. If so, its bones must be added next.
func (c *Cast) placeModel(p *Picture, model int, place models.Frame) bool {
	const (
		shadowsEnd, shadowLength = 140, 2   // from the eye; in radii
		smallest, farthest       = 500, 850 // it is left out from this many radii away, and in the fog
	)
	scale := max(place.X.Len(), place.Y.Len(), place.Z.Len())
	radius, distance := c.loaded.library.Radius(model)*scale, place.Origin.Distance(p.lens.Eye)
	drawn := meshlets.Copy{
		Model: model, FirstRow: len(p.Bones), Distance: float32(max(distance-radius/2, 0) / (scale * p.nearness)),
		Seen:  p.sees(place.Origin, radius) && distance-radius < min(smallest*radius*p.nearness, farthest),
		Casts: distance-radius < shadowsEnd && p.sees(place.Origin, (1+shadowLength)*radius),
	}
	if c.closeCamera() { // its background is out of focus, where a blot does for a small model's shadow
		const sharp, blurred, coarser, shadowed = 30, 60, 1.7, 14 // distances; times; radii
		drawn.Distance *= float32(motion.Lerp(1, coarser, motion.Progress(distance-4*radius, sharp, blurred)))
		drawn.Casts = drawn.Casts && distance < sharp+shadowed*radius
	}
	if scale == 0 || !drawn.Seen && !drawn.Casts {
		return false
	}
	p.Meshlets.Copies = append(p.Meshlets.Copies, drawn)
	return true
}

// addModelBlot lays a blob shadow on the ground under one of Level.Models, fainter the higher that is.
func (c *Cast) addModelBlot(p *Picture, model int, place models.Frame) {
	const farthest, highest, darkness, girth = 200, 30, 0.45, 0.7
	bounds := c.world.Level.Models[model].Bounds
	middle, size := place.Place(bounds.Center()), bounds.Size().Scale(place.X.Len())
	radius := girth * min(size.X, size.Z)
	if middle.Distance(p.lens.Eye) > farthest {
		return
	}
	if ground := c.groundUnder(middle.Raised(-size.Y / 2)); p.sees(ground, 2*radius) {
		length := motion.Vec{Z: radius}
		if along := place.Z.Flat(); along.Len() > 0.7*place.Z.Len() {
			length, radius = along.Unit().Scale(girth*size.Z), girth*size.X
		}
		p.addShadow(ground, length, radius, darkness*motion.Progress(middle.Y-ground.Y-size.Y/2, highest, 0))
	}
}
