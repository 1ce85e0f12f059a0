package ui

import (
	"image"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/scene"
)

func TestAPlateNamesAnotherDogNearbyAndNeverOnesOwn(t *testing.T) {
	s := newFixture(t, scene.Setup{Empty: true})
	s.wait(20)
	s.wantText("P1 Bone", false)
	s.game.Apply(scene.Edit{Kind: scene.Join, Seat: 1})
	plainness := func(offset motion.Vec) float64 {
		s.world.Player(1).PutAt(s.world.Player(0).Position.Add(offset))
		s.wait(20)
		plate := s.huds[0].plates[1]
		return plate.showing * plate.nearness
	}
	if own, far, middling, near := plainness(motion.Vec{}), plainness(motion.Vec{X: 20, Z: 100}), plainness(motion.Vec{X: 20, Z: 55}), plainness(motion.Vec{X: 5}); own != 0 || far != 0 || middling <= 0 || middling >= near {
		t.Errorf("it shows by %v over his own dog, and by %v, %v and %v from far to near", own, far, middling, near)
	}
	if s.wantText("P1 Bone", true); s.huds[0].plates[0].showing != 0 {
		t.Error("his own dog has a plate")
	}
}

func TestFourViewsKeepTheirMiddlesClearOfTheHUD(t *testing.T) {
	size := image.Pt(1920, 1080)
	for _, set := range []rules.Set{rules.Classic, rules.Adventure} {
		setup := scene.Setup{Rules: rules.Rules{Set: set}}
		for seat := range input.Seats {
			setup.Seats[seat] = scene.Seat{Playing: true, Stacks: 2, Clones: 3}
		}
		s := newFixture(t, setup)
		s.wait(400)
		for seat := range s.huds {
			s.huds[seat].plates, s.adventure.signs[seat].buttonShowing = plates{}, 0 // these stand over things in the picture
		}
		labels := s.draw(size)
		if len(labels) < 2*input.Seats {
			t.Fatalf("the screen says only %v", labels)
		}
		for seat := range input.Seats {
			view := canvas.Rect{X: float64(seat % 2 * size.X / 2), Y: float64(seat / 2 * size.Y / 2), W: float64(size.X / 2), H: float64(size.Y / 2)}
			for _, label := range labels {
				if label.Box.Overlaps(view.Inset(0.2*view.W, 0.22*view.H)) {
					t.Errorf("under rules %v, %q is in the middle of view %d", set, label.Text, seat+1)
				}
			}
		}
	}
}
