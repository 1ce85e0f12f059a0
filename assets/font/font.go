// Package font holds the fonts that supply the letters which assets.Font lacks. Their licences lie beside them.
package font

import "embed"

// Fallbacks holds Comfortaa, MotoyaLMaruberi and WenQuanYi Micro Hei.
//
//go:embed Comfortaa-Bold.ttf MTLmr3m.ttf wqy-microhei.ttf
var Fallbacks embed.FS
