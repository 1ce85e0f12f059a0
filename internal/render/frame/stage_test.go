package frame

import (
	"image"
	"image/color"
	"testing"
	"time"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/ui"
	"rudi-foodi/scene"
)

// The camera steps round props, so it is held where it would be without them.
func TestAPropThatTheCameraCannotAvoidFadesRoundTheDog(t *testing.T) {
	r := newRig(t)
	dog := middle(r.target.Bounds())
	r.play("", scene.Setup{})
	open, view := r.count(dog, fur), r.game.Cameras[0].View
	play := func(props string) {
		r.play(props, scene.Setup{})
		r.game.Cameras[0].View = view
	}
	for name, props := range map[string]string{
		"a wall before him":       `{ shape = "box", at = [0, -8], size = [60, 30, 2], color = "#00ff00" }`,
		"a ball round the camera": `{ shape = "sphere", at = [0, -20], size = 20, color = "#00ff00" }`,
		"a low roof":              `{ shape = "box", at = [0, 5, 0], size = [60, 1, 60], color = "#00ff00", pattern = "tiles", solid = false }`,
	} {
		play(props)
		if seen := r.count(dog, fur); open < 30 || seen < open/2 {
			t.Errorf("with %s, %d pixels of him show; without, %d", name, seen, open)
		}
	}
	play(`{ shape = "box", at = [0, -8], size = [60, 30, 2], color = "#00ff00" }`)
	if wall := r.count(r.target.Bounds(), green); wall < width*height/3 {
		t.Errorf("only %d pixels of the wall are left", wall)
	}
}

func TestEveryPresetScaleAndSplitShowsEachDogOnTheFloor(t *testing.T) {
	r := newRig(t)
	for _, test := range []struct {
		quality settings.Quality
		scale   float64
		players int
	}{
		{settings.QualityLow, 1, 1}, {settings.QualityLow, 0.5, 2}, {settings.QualityHigh, 1, 2},
		{settings.QualityMedium, 2, 3}, {settings.QualityMedium, 1, 4},
	} {
		r.chosen.Quality, r.chosen.RenderScale = test.quality, test.scale
		setup := scene.Setup{Empty: true}
		for seat := range test.players {
			setup.Seats[seat].Playing = true
		}
		r.play("", setup)
		coat := func(c color.RGBA) bool { return c.R > 150 && c.R >= c.B } // white, or a second dog's tan
		for view := range test.players {
			area := share(r.target.Bounds(), view, test.players)
			if dog, floor := r.count(middle(area), coat), r.count(area, blue); dog < 5 || floor < area.Dx()*area.Dy()/4 {
				t.Errorf("%+v, view %d: %d pixels of dog and %d of floor", test, view, dog, floor)
			}
		}
	}
}

func TestFarPropsHaveShadowsFromTheFirstFrameAtEveryPreset(t *testing.T) {
	r := newRig(t)
	const roof = `{ shape = "box", at = [0, 40, 130], size = [400, 1, 100], color = "#00ff00" }`
	for quality := range settings.QualityHigh + 1 {
		r.chosen.Quality = quality
		r.play(roof, scene.Setup{})
		r.draw()
		under := r.target.Read()
		r.play("", scene.Setup{})
		r.draw()
		shaded := darkerFloor(under, r.target.Read())
		if shaded < width { // the mist hides all but its nearest rows
			t.Errorf("at %v, a far roof darkens %d pixels of floor", quality, shaded)
		}
	}
}

// darkerFloor counts the pixels that show the floor in both pictures, and plainly darker in the first.
func darkerFloor(first, second *image.RGBA) (pixels int) {
	const plainly = 20
	floor := func(c color.RGBA) bool { return int(c.B) > int(max(c.R, c.G))+60 }
	for y := range height {
		for x := range width {
			if a, b := first.RGBAAt(x, y), second.RGBAAt(x, y); floor(a) && floor(b) && int(a.B)+plainly < int(b.B) {
				pixels++
			}
		}
	}
	return pixels
}

func TestViewsShareTheWholeScreenWithoutOverlapping(t *testing.T) {
	screen := image.Rect(0, 0, 1281, 721)
	for views := 1; views <= 4; views++ {
		covered := 0
		for view := range views {
			area := share(screen, view, views)
			covered += area.Dx() * area.Dy()
			for other := range view {
				if area.Overlaps(share(screen, other, views)) {
					t.Errorf("of %d views, %d and %d overlap", views, view, other)
				}
			}
		}
		if covered != screen.Dx()*screen.Dy() {
			t.Errorf("%d views cover %d pixels", views, covered)
		}
	}
}

func TestAnySizeCanBeDrawnEvenNone(t *testing.T) {
	r := newRig(t)
	for _, size := range []image.Point{{0, 0}, {1, 1}, {3, 400}, {400, 3}, {width, height}} {
		if r.target = (gpu.Target{}); size.X > 0 {
			r.target = r.device.NewTarget(size.X, size.Y)
		}
		r.draw()
	}
	if floor := r.count(r.target.Bounds(), blue); floor < width*height/3 {
		t.Errorf("after resizing, %d pixels of floor show", floor)
	}
}

func TestTheFadeCoversTheRoomAndTheStrikeRemovesIt(t *testing.T) {
	r := newRig(t)
	ground := image.Rect(0, height/2, width, height)
	r.game.Apply(scene.Edit{Kind: scene.Begin})
	if floor := r.count(ground, blue); r.game.World.Fade() != 1 || floor != 0 {
		t.Errorf("at a fade of %v, %d pixels of floor show", r.game.World.Fade(), floor)
	}
	r.wait(60)
	r.game.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	for !r.game.World.Meteor.Struck {
		r.wait(1)
	}
	r.wait(120)
	if sky := r.count(ground, func(c color.RGBA) bool { return c.R > c.B }); sky < width*height/8 {
		t.Errorf("only %d pixels of red sky show where the floor was", sky)
	}
}

func TestTheFiguresAreMeansOverHalfASecond(t *testing.T) {
	var m meter
	var shown ui.Figures
	m.add(Times{Frame: 100 * time.Millisecond, CPU: 10 * time.Millisecond, Ticks: time.Millisecond, Steps: 1}, &shown)
	if shown != (ui.Figures{}) {
		t.Errorf("after a tenth of a second: %+v", shown)
	}
	m.add(Times{Frame: 400 * time.Millisecond, CPU: 30 * time.Millisecond, Ticks: 7 * time.Millisecond, Steps: 3}, &shown)
	if shown.Frame != 0.25 || shown.Worst != 0.4 || shown.CPU != 0.02 || shown.Tick != 0.002 {
		t.Errorf("after half a second: %+v", shown)
	}
}

func TestABuriedPropTakesNothingElseOutOfThePicture(t *testing.T) {
	const seen = `{ shape = "box", at = [-8, 70], size = 6, color = "#00ff00" }`
	r := newRig(t)
	r.play(seen, scene.Setup{})
	want := r.count(r.target.Bounds(), green)
	r.play(`{ shape = "box", at = [8, -4, 40], size = 2, solid = false }, `+seen, scene.Setup{})
	if got := r.count(r.target.Bounds(), green); got < want*9/10 || want == 0 {
		t.Errorf("%d pixels of the other prop show, and %d without it", got, want)
	}
}
