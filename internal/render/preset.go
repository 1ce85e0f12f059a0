package render

import "rudi-foodi/internal/settings"

// preset is what a quality setting buys. The shaders make further choices by QUALITY.
type preset struct {
	shadowSide      int     // texels of the near map; the far one has twice as many
	nearShadowReach float32 // world units from the near map's middle to its edge; with 0, only what stays still casts
	coarseness      float32 // pixels by which scenery may depart from its true outline
	edges           edges
	bloom           bool
}

// edges is how outlines are smoothed.
type edges uint8

const (
	stepped      edges = iota
	blended            // by a pass over the finished picture
	multisampled       // by four samples to a pixel
)

var presets = [...]preset{
	settings.QualityLow: {shadowSide: 1024, coarseness: 2.5},
	settings.QualityMedium: {
		shadowSide: 1024, nearShadowReach: 52, coarseness: 1.3, edges: blended, bloom: true,
	},
	settings.QualityHigh: {
		shadowSide: 2048, nearShadowReach: 90, coarseness: 0.6, edges: multisampled, bloom: true,
	},
}
