package frame

import (
	"testing"

	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func TestADarkLevelIsAboutAsLightAtLowAsAtMedium(t *testing.T) {
	const cave = `
		version = 2
		name = "Cave"
		sky = { color = "#000010", horizon = "#101030" }
		light = { color = "#505060", ambient = "#5470b0" }
		grade = { exposure = 0.25 }
		floor = { color = "#808080", pattern = "plain" }`
	r := newRig(t)
	lightAt := func(quality settings.Quality) (sum int) {
		r.chosen.Quality = quality
		r.Show(r.newGameIn(cave, scene.Setup{Rules: rules.Rules{Set: rules.Adventure}}))
		r.wait(200)
		r.draw()
		picture := r.target.Read()
		for x := width / 8; x < width*7/8; x++ {
			sum += int(picture.RGBAAt(x, height*2/3).G)
		}
		return sum
	}
	low, medium := lightAt(settings.QualityLow), lightAt(settings.QualityMedium)
	if t.Logf("the floor sums to %d at low and %d at medium", low, medium); low < medium*85/100 {
		t.Error("want at least 85%")
	}
}
