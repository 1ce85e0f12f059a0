package app

import (
	"slices"
	"strings"

	"rudi-foodi/internal/settings"
)

// firstSettings chooses the picture's settings for a first start, by the name that the driver gives its renderer.
func firstSettings(renderer string) settings.Settings {
	named := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(renderer), word) })
	}
	const softwareScale = 0.75 // a processor pays for every pixel
	s := settings.Default()
	switch {
	case named("llvmpipe", "softpipe", "swiftshader", "software", "basic render"):
		s.Quality, s.RenderScale = settings.QualityLow, softwareScale
	case named("geforce", "rtx", "radeon rx", "radeon pro", "apple m"):
		s.Quality = settings.QualityHigh
	}
	return s
}
