package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
)

// coverLayer draws the grass, flowers and pebbles near the eye, in one call for each of their forms.
type coverLayer struct {
	batches [scenery.SprigForms]gpu.Instanced[scenery.Sprig]
	chosen  [scenery.SprigForms][]scenery.Sprig
	cover   *scenery.Cover
}

func newCoverLayer(s *gpu.Scene) *coverLayer {
	l := new(coverLayer)
	for form := range scenery.SprigForms {
		vertices, indices := form.Mesh()
		style := gpu.Style{Program: "distant", Vertex: "sprig", Order: gpu.Figures, ShadedAtCorners: true, TwoSided: form != scenery.Lump}
		l.batches[form] = gpu.NewInstanced[scenery.Sprig](s, style, gpu.NewShape(s.Device, vertices, indices))
	}
	return l
}

// load implements loader.
func (l *coverLayer) load(art *levelArt) { l.cover = art.cover }

// Prepare implements Layer.
func (l *coverLayer) Prepare(*Frame) {}

// PrepareView implements Layer.
func (l *coverLayer) PrepareView(view *ViewContext) {
	for form := range l.chosen {
		l.chosen[form] = l.chosen[form][:0]
	}
	reach := view.preset.coverReach
	if reach > 0 && view.atmosphere.sceneryVisible {
		l.cover.Choose(&scenery.Sight{Frustum: view.Frustum, Eye: view.Eye}, reach, &l.chosen)
	}
	for form, batch := range l.batches {
		batch.Upload(l.chosen[form])
		batch.Set("cover", mgl32.Vec4{reach})
	}
}
