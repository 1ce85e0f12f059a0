package frame

import (
	"image"
	"image/color"
	"testing"

	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// overLava has a shot look straight down on green lava, far from the dog's blue island. A shore lies along row 38.
func overLava(t *testing.T) *rig {
	r := newRig(t)
	r.Show(r.newGameIn(`
		version = 2
		name = "Test"
		treats = [[-90, -90]]
		floor = { color = "#400000", accent = "#00ff00", pattern = "cracks", glow = 0.5, accent_glow = 1 }
		props = [{ shape = "box", size = [30, 1, 30], color = "#0000ff" }, { shape = "box", at = [0, 110], size = [200, 1, 20], color = "#0000ff" }]
		rules = [{ when = { wait = 3 }, do = { look = [0, 0, 90], from = [0, 30, 89], seconds = 5 } }]`, scene.Setup{Rules: rules.Rules{Set: rules.Adventure}}))
	r.wait(280)
	return r
}

func TestAShotOfSomethingElseShowsHimInACorner(t *testing.T) {
	r := overLava(t)
	inset := snapshot.area(r.target.Bounds(), 1).Inset(8)
	if dog, ground := r.count(inset, fur), r.count(inset, blue); dog < 40 || ground < 40 {
		t.Errorf("the inset has %d pixels of fur and %d of the ground that he is on", dog, ground)
	}
	r.game.Apply(scene.Edit{Kind: scene.Join, Seat: 1})
	if _, open := r.reaction(); open > 0 {
		t.Error("two players have one dog's inset")
	}
	r.game.Apply(scene.Edit{Kind: scene.Leave, Seat: 1})
	if r.game.HideOverlay = true; r.count(inset, fur) > 0 {
		t.Error("the inset shows without the HUD that frames it")
	}
}

func TestLavaMeltsAlongItsShore(t *testing.T) {
	r := overLava(t)
	molten := func(c color.RGBA) bool { return c.G > 150 && c.B < 100 }
	if shore, open := r.count(image.Rect(80, 42, 240, 48), molten), r.count(image.Rect(80, 120, 240, 126), molten); shore < 900 || open > 600 {
		t.Errorf("of 960 pixels, %d have melted along the shore, and %d far from it", shore, open)
	}
}
