package models

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

// watched returns a state with the camera behind him and above.
func watched(state DogState) DogState {
	state.Watch = xyz(0.5, 7, -16)
	return state
}

// lengths returns how a bone is scaled along each axis.
func (f Frame) lengths() vec { return xyz(f.X.Len(), f.Y.Len(), f.Z.Len()) }

func unevenness(f Frame) float64 {
	size := f.lengths()
	return max(size.X, size.Y, size.Z) / min(size.X, size.Y, size.Z)
}

func TestInAdventureNoFormOrLandingDeformsHim(t *testing.T) {
	for form := range powerups.Form(powerups.Forms) {
		running := trotting()
		running.Scale = form.Scale()
		falling := running
		falling.Airborne, falling.Velocity.Y = true, -30
		d := standing(0).after(0.3, falling)
		for range 20 {
			bones := d.after(frame, running).bones()
			if head, body := unevenness(bones[boneHead]), unevenness(bones[boneChest]); head > 1.001 || body > 1.1 {
				t.Fatalf("in the %v form his head is stretched by %.2f and his body by %.2f", form, head, body)
			}
		}
	}
}

func TestHisFaceShowsFromBehindInMostMoves(t *testing.T) {
	for _, doing := range [...]DogState{trotting(), making()[zooming], making()[soaring], making()[gliding], making()[digging], making()[sniffing]} {
		state := watched(doing)
		d := standing(0).after(0.5, state)
		for range 50 {
			if facing := d.after(0.1, state).bones()[boneHead].Z.Flat().Unit().Dot(state.Watch.Flat().Unit()); facing < 0 {
				t.Fatalf("with %+v he faces the camera by %.2f", state.Moves, facing)
			}
		}
	}
}

func TestHeLooksToTheSideOfWhatMatters(t *testing.T) {
	for _, side := range bothSides {
		state := watched(trotting())
		state.Interest = xyz(8*side, 1, 8)
		if facing := standing(0).after(3, state).bones()[boneHead].Z; facing.X*side < 0.5 {
			t.Errorf("with a creature at %v he faces %v", state.Interest, facing)
		}
	}
}

func TestHeDoesNotShowHisThroatToACameraInFront(t *testing.T) {
	state := making()[soaring]
	state.Airborne, state.Velocity.Y, state.Watch = true, 12, xyz(0, eyeCentre.Y, 15)
	if facing := standing(0).after(0.5, state).bones()[boneHead].Z.Unit(); facing.Y > 0.05 {
		t.Errorf("he faces %v", facing)
	}
}

func TestARunningDogBoundsClearOfTheGroundAndChangesHisExpression(t *testing.T) {
	const frames = 600
	d, aloft, shut, squinting := standing(0).after(1, trotting()), 0.0, 0.0, 0.0
	for range frames {
		lowest := math.Inf(1)
		d.after(frame, trotting())
		for leg := range uint8(len(legTops)) {
			lowest = min(lowest, d.paw(leg).Y-ankleHeight)
		}
		aloft += oneIf(lowest > 0.3) / frames
		shut += oneIf(d.mood.mouth < 0.1) / frames
		squinting += oneIf(d.mood.squint > shutFrom) / frames
	}
	if aloft != motion.Clamp(aloft, 0.35, 0.7) || shut == 0 || squinting == 0 {
		t.Errorf("he is in the air for %.2f of the time, smiles for %.2f and laughs for %.2f", aloft, shut, squinting)
	}
}
