package frame

import (
	"image"
	"image/color"
	"testing"

	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// beforeTheBox is floor just this side of a prop at [0, 20], to one side of the dog.
var beforeTheBox = image.Rect(180, 75, 220, 89)

func TestTheFloorShowsWhatStandsOnIt(t *testing.T) {
	const box = `{ shape = "box", at = [0, 20], size = [40, 12, 2], color = "#ff0000"`
	const slab = `{ shape = "box", size = [90, 0.1, 90], color = "#0000ff"`
	reddened := func(c color.RGBA) bool { return int(c.R) > int(c.G)+25 && c.B > 90 }
	r := newRig(t)
	r.play(slab+"}, "+box+"}", scene.Setup{})
	if plain := r.count(beforeTheBox, reddened); plain > 40 {
		t.Errorf("a matt box has reddened %d pixels of a matt floor", plain)
	}
	for name, props := range map[string]string{
		"its reflection": slab + ", gloss = 0.8 }, " + box + "}",
		"its light":      slab + "}, " + box + ", glow = 1 }",
	} {
		r.play(props, scene.Setup{})
		if lit := r.count(beforeTheBox, reddened); lit < 200 {
			t.Errorf("%s has reddened only %d pixels", name, lit)
		}
	}
}

func TestACreaseIsDarkerThanOpenFloor(t *testing.T) {
	r := newRig(t)
	r.play(`{ shape = "box", at = [0, 20], size = [40, 12, 2], color = "#0000ff" }`, scene.Setup{})
	r.draw()
	picture, darkest := r.target.Read(), uint8(255)
	for y := 74; y < 78; y++ { // on the floor, as a wall darkens toward its foot anyway
		darkest = min(darkest, picture.RGBAAt(185, y).B)
	}
	if floor := picture.RGBAAt(185, 88).B; darkest > floor-12 {
		t.Errorf("the floor is %d and the crease %d", floor, darkest)
	}
}

func TestOnlyAdventureBlursTheDistanceAndOnlyWithSoftFocus(t *testing.T) {
	const fence = `{ shape = "box", at = [-60, 0, 160], size = [1.5, 30, 1], row = { count = 30, step = [4, 0] }, color = "black" }`
	r := newRig(t)
	contrast := func(set rules.Set, soft bool) (sum int) {
		r.chosen.SoftFocus = soft
		r.play(fence, scene.Setup{Rules: rules.Rules{Set: set}})
		r.draw()
		picture := r.target.Read()
		for y := range height / 3 {
			for x := 150; x < 200; x++ {
				step := int(picture.RGBAAt(x, y).G) - int(picture.RGBAAt(x+1, y).G)
				sum += step * step
			}
		}
		return sum
	}
	if soft, sharp := contrast(rules.Adventure, true), contrast(rules.Adventure, false); soft > sharp*9/10 {
		t.Errorf("in Adventure the contrast is %d with soft focus, and %d without", soft, sharp)
	}
	if soft, sharp := contrast(rules.Classic, true), contrast(rules.Classic, false); soft < sharp*98/100 || sharp == 0 {
		t.Errorf("in Classic the contrast is %d with soft focus, and %d without", soft, sharp)
	}
}

func TestASlantedEdgeIsSmoothAtEveryRenderScale(t *testing.T) {
	const mat = `{ shape = "box", at = [0, 215], size = [400, 0.05, 400], turn = 5, color = "#00ff00" }`
	r := newRig(t)
	tallestStep := func(quality settings.Quality, scale float64) (most int) {
		r.chosen.Quality, r.chosen.RenderScale = quality, scale
		r.play(mat, scene.Setup{})
		r.draw()
		picture := r.target.Read()
		for y := 70; y < 100; y++ {
			for x := 20; x < 130; x++ {
				step := int(picture.RGBAAt(x, y).G) - int(picture.RGBAAt(x+1, y).G)
				most = max(most, step, -step)
			}
		}
		return most
	}
	stepped := tallestStep(settings.QualityLow, 1)
	for _, scale := range []float64{1, 1.05} {
		if smooth := tallestStep(settings.QualityMedium, scale); smooth == 0 || smooth > stepped/2 {
			t.Errorf("at %v the edge has a step of %d, and of %d with no smoothing", scale, smooth, stepped)
		}
	}
}
