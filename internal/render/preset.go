package render

import "rudi-foodi/internal/settings"

// preset is what a quality setting buys. The shaders make further choices by QUALITY.
type preset struct {
	nearShadowSide  int     // texels; with 0, only scenery that stays still has shadows
	nearShadowReach float32 // world units from the map's middle to its edge
	farShadowSide   int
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
	settings.QualityLow: {farShadowSide: 2048, coarseness: 2.5},
	settings.QualityMedium: {
		nearShadowSide: 1024, nearShadowReach: 52, farShadowSide: 2048, coarseness: 1.3, edges: blended, bloom: true,
	},
	settings.QualityHigh: {
		nearShadowSide: 2048, nearShadowReach: 90, farShadowSide: 4096, coarseness: 0.6, edges: multisampled, bloom: true,
	},
}
