package ui

import (
	"testing"

	"rudi-foodi/internal/ui/canvas"
)

func TestAButtonMovesBelowACardOnlyIfItWouldCoverIt(t *testing.T) {
	cards := []canvas.Rect{{}, {X: 20, Y: 20, W: 200, H: 70}}
	for from, want := range map[canvas.Point]canvas.Point{
		{X: 100, Y: 110}: {X: 100, Y: 160},
		{X: 400, Y: 110}: {X: 400, Y: 110},
		{X: 100, Y: 300}: {X: 100, Y: 300},
	} {
		if got := below(cards, from, 130, 70); got != want {
			t.Errorf("one at %v went to %v, want %v", from, got, want)
		}
	}
}

func TestAButtonRisesAboveADogOnlyIfItWouldCoverHim(t *testing.T) {
	dog := canvas.Rect{X: 500, Y: 300, W: 200, H: 200}
	for from, want := range map[canvas.Point]canvas.Point{
		{X: 620, Y: 380}: {X: 620, Y: 260},
		{X: 620, Y: 200}: {X: 620, Y: 200},
		{X: 900, Y: 380}: {X: 900, Y: 380},
	} {
		if got := above(dog, from, 130); got != want {
			t.Errorf("one at %v went to %v, want %v", from, got, want)
		}
	}
}
