package render

import "rudi-foodi/internal/settings"

// preset is what a quality setting buys. The shaders make further choices by QUALITY.
type preset struct {
	shadowSide      int     // texels of the near map; the far one has twice as many
	nearShadowReach float32 // world units from the near map's middle to its edge; with 0, only what stays still casts
	coarseness      float32 // pixels by which scenery may depart from its true outline
	distantBelow    float32 // pixels across, below which a plain prop is lit at its corners
	fineGrain       bool    // grass, sand and water blur evenly with distance, and not in steps
	edges           edges
	bloomBelow      float32 // daylight, above which glow would hardly show
}

// edges is how outlines are smoothed.
type edges uint8

const (
	stepped      edges = iota
	blended            // by a pass over the finished picture
	multisampled       // by four samples to a pixel
)

var presets = [...]preset{
	settings.QualityLow: {shadowSide: 1024, coarseness: 2.2, distantBelow: 160},
	settings.QualityMedium: {
		shadowSide: 1024, nearShadowReach: 46, coarseness: 1.15, distantBelow: 48,
		edges: blended, bloomBelow: 0.66,
	},
	settings.QualityHigh: {
		shadowSide: 2048, nearShadowReach: 80, coarseness: 0.6, fineGrain: true, edges: multisampled, bloomBelow: 1,
	},
}
