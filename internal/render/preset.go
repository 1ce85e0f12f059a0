package render

import (
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
)

// preset is what a quality setting turns on. The shaders make further choices by QUALITY.
type preset struct {
	shadowSide      int        // texels along the near shadow map's side; the far map has twice as many
	nearShadowReach float32    // world units from the near map's middle to its edge; with 0, only static scenery casts shadows
	nearShadowShare float64    // of that side, which the near map uses at most
	lodError        float32    // pixels by which a level of detail may depart from the true outline
	vertexLitBelow  float32    // plain props narrower than this many pixels use per-vertex lighting
	finestPattern   float32    // and so do those with a pattern that repeats within this many, which they lose
	coverReach      float32    // world units from the eye within which the ground has grass and pebbles
	filter          gpu.Filter // of the shadow maps, and the grass, sand and water textures
	antialiasing    antialiasing
	lensHeight      int // texels, at any size of picture, or 0 for no lens
}

// antialiasing is how edges are smoothed.
type antialiasing uint8

const (
	noAntialiasing antialiasing = iota // unless the picture is scaled, which would magnify its steps
	edgeBlur                           // a post-process, like FXAA
	multisampling                      // 4× MSAA
)

var presets = [...]preset{
	settings.QualityLow: {shadowSide: 1024, lodError: 4.5, vertexLitBelow: 360, finestPattern: 10},
	settings.QualityMedium: {
		shadowSide: 1024, nearShadowReach: 46, nearShadowShare: 0.75, lodError: 1.4, vertexLitBelow: 64, coverReach: 60,
		finestPattern: 3, filter: gpu.Bilinear, antialiasing: edgeBlur, lensHeight: 216,
	},
	settings.QualityHigh: {
		shadowSide: 2048, nearShadowReach: 80, nearShadowShare: 1, lodError: 0.6, coverReach: 120,
		filter: gpu.Trilinear, antialiasing: multisampling, lensHeight: 360,
	},
}

// forView returns the preset for a view whose side is a share of the window's. Four views have four times the
// triangles of one, and no more pixels, so each does with less detail.
func (p preset) forView(share float64) preset {
	const quarter, coarser, nearer = 0.55, 1.4, 0.65
	if share < quarter {
		p.lodError, p.coverReach = coarser*p.lodError, nearer*p.coverReach
	}
	return p
}
