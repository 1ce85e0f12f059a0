package governor

import "rudi-foodi/internal/settings"

// Picture is how finely to draw.
type Picture struct {
	Quality settings.Quality
	Scale   float64 // a share of the render scale in the settings
}

// presets give each one's range of scales, in twentieths, and about what it costs beside the others.
var presets = [...]struct {
	least, most int
	cost        float64
}{
	settings.QualityLow:    {8, 18, 0.62},
	settings.QualityMedium: {14, 20, 1},
	settings.QualityHigh:   {18, 20, 1.7},
}

// ladder is every picture that may be chosen, the cheapest first. firstRung is the medium preset at full scale.
var ladder, firstRung = func() (rungs []Picture, first int) {
	for quality, preset := range presets {
		for twentieths := preset.least; twentieths <= preset.most; twentieths++ {
			rungs = append(rungs, Picture{settings.Quality(quality), float64(twentieths) / 20})
		}
		if settings.Quality(quality) == settings.QualityMedium {
			first = len(rungs) - 1
		}
	}
	return rungs, first
}()

// cost is a guess at a frame's time, in no unit. It only decides how far to jump, and what is worth trying.
func (p Picture) cost() float64 {
	const fixed = 0.25 // the share that does not go with the number of pixels
	return presets[p.Quality].cost * (fixed + (1-fixed)*p.Scale*p.Scale)
}
