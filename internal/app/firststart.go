package app

import (
	"regexp"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
)

var strongCards = regexp.MustCompile(`(?i)geforce|rtx|radeon rx|radeon pro|apple m`)

// firstSettings chooses the picture's settings for a first start, by the name that the driver gives its renderer.
func firstSettings(renderer string) settings.Settings {
	const softwareScale = 0.75 // a processor pays for every pixel
	s := settings.Default()
	switch {
	case gpu.IsSoftware(renderer):
		s.Quality, s.RenderScale = settings.QualityLow, softwareScale
	case strongCards.MatchString(renderer):
		s.Quality = settings.QualityHigh
	}
	return s
}
