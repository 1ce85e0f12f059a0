package ui

import (
	"image"
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
)

func TestAStepsLineArrivesWhole(t *testing.T) {
	s := newFair(t, 1)
	s.adventure.step.open = 0.1
	s.wantText("Something is buried", true)
}

func TestAHintWaitsForALineAndBothLieAboveTheDogs(t *testing.T) {
	s := newFair(t, 1)
	s.wantText("Off you go.", true)
	s.digHeap()
	s.wantText("Off you go.", false)
	s.wait(300)
	s.wantText("Off you go.", true)
	for _, label := range s.draw(deck) {
		if label.Box.Bottom() > float64(deck.Y)/4 && len(label.Text) > 3 {
			t.Errorf("%q lies at %v", label.Text, label.Box)
		}
	}
}

func TestAHintGoesWhenHeObeysAndComesBackIfItIsStillDue(t *testing.T) {
	s := newFair(t, 1)
	s.game.World.Level.Hints[0].Action = level.ActionJump // it ends only when he moves
	s.wait(30)
	s.press(input.Jump)
	s.wait(30)
	s.wantText("Off you go.", false)
	s.wait(9 * 60)
	s.wantText("Off you go.", true)
}

func TestAPointerSlidesAlongTheEdgeToAFreePlace(t *testing.T) {
	area, taken := canvas.Rect{W: 1200, H: 800}, canvas.Rect{W: 400, H: 120}
	box := dock(math.Atan2(-400, -500), 90, area, []canvas.Rect{taken})
	if min(box.X, box.Y) > 0.01 || taken.Has(box.Middle()) {
		t.Errorf("it is at %v", box)
	}
}

func TestThereIsNoPointerWhileTheArrowShowsHighInThePicture(t *testing.T) {
	s := newFair(t, 1)
	view := viewCone{s.game.Cameras[0].View, 16.0 / 9, s.game.World.Terrain.Field}
	view.Eye, view.Target, view.FOV = motion.Vec{Y: 50}, motion.Vec{Y: 50, Z: 1}, 1
	signs := &s.adventure.signs[0]
	for height, want := range map[float64]bool{35: true, 70: false} {
		if signs.target.Ground = (motion.Vec{X: 35, Y: 50 + height, Z: 100}); signs.inView(s.game.Own(), view) != want {
			t.Errorf("a target %v above the eye is in view: %v", height, !want)
		}
	}
}

func TestTheButtonRisesOverACreaturesFace(t *testing.T) {
	s := newFair(t, 1)
	creature := s.game.World.Level.Creatures[3]
	view, over := viewCone{aspect: 1}, creature.At.Add(motion.Vec{Y: 0.6 * creature.Height, Z: -3})
	view.Eye, view.Target, view.FOV = over.Add(motion.Vec{Z: -15}), over, 1
	if raised := s.adventure.overFaces(over, view); raised.Y < creature.At.Y+creature.Height {
		t.Errorf("it stands %.1f high, before a creature of %.1f", raised.Y, creature.Height)
	}
}

func TestWhatLiesAlongTheBottomKeepsClearOfTheInset(t *testing.T) {
	s := newFair(t, 1)
	s.draw(deck)
	screen, inset := menu.NewScreen(deck.X, deck.Y, 1), image.Rectangle{Min: deck.Sub(image.Pt(240, 240)), Max: deck}
	if floor := s.besideInset(screen, []Viewport{{Inset: inset}}); floor.W > s.inUnits(inset).X {
		t.Errorf("it has a width of %v, and the inset begins at %v", floor.W, s.inUnits(inset).X)
	}
}
