package models

import (
	"math"
	"slices"
	"testing"

	"rudi-foodi/internal/sim/moves"
)

// making returns a state for each move.
func making() (states [moveCount]DogState) {
	for i, m := range [moveCount]moves.State{
		zooming: {Sprinting: true, Charge: 1}, paddling: {Paddling: true}, soaring: {Rising: 0.2}, gliding: {Gliding: true},
		braking: {Charge: 1}, skidding: {Skid: 0.2}, scrambling: {Scramble: 0.2}, teetering: {Teeter: 0.1},
		sniffing: {Nose: moves.Sniffing, NoseLeft: 0.75}, greeting: {Nose: moves.Greeting}, grabbing: {Nose: moves.Grabbing, NoseLeft: 0.2},
		digging: {Nose: moves.Digging},
	} {
		states[i], m.Active = trotting(), true
		states[i].Moves = m
	}
	states[carrying].Carrying, states[pushing].Pushing, states[cheering].Cheering = true, true, true
	return states
}

func trotting() DogState {
	state := moving(xyz(0, 0, 14))
	state.Moves.Active = true
	return state
}

// fromBehind returns how far apart, as the game's camera sees them, the most different vertices of two dogs are.
func fromBehind(mesh *Mesh, a, b *Dog) (apart float64) {
	up, first, second := xyz(0, 0.9, 0.44), a.bones(), b.bones()
	for i, v := range mesh.Vertices {
		way := first[v.Bones[0]].Place(mesh.point(uint32(i))).Sub(second[v.Bones[0]].Place(mesh.point(uint32(i))))
		apart = max(apart, math.Hypot(way.X, way.Dot(up)))
	}
	return apart
}

func TestEachMoveShowsFromBehindInItsFirstFrameIsUnlikeTheOthersAndEnds(t *testing.T) {
	mesh, states := DogMesh(Far), making()
	doing := func(state DogState, seconds float64) *Dog {
		return standing(0).after(1, trotting()).after(seconds, state)
	}
	for i, state := range states {
		if apart := fromBehind(mesh, doing(state, frame), doing(trotting(), frame)); apart < 0.1 {
			t.Errorf("move %d has moved him by %.2f in a frame", i, apart)
		}
		for other := range i {
			if apart := fromBehind(mesh, doing(state, 0.2), doing(states[other], 0.2)); apart < 0.6 {
				t.Errorf("moves %d and %d differ by %.2f", i, other, apart)
			}
		}
		if d := doing(state, 0.3).after(0.7, trotting()); d.moves != [moveCount]float64{} {
			t.Errorf("after move %d he is left with %v", i, d.moves)
		}
	}
}

func TestHisEarsSpreadToOverTwiceHisWidthAndLieLevel(t *testing.T) {
	spread, hanging := standing(0).after(1, making()[gliding]).EarTips(At(vec{})), standing(0).EarTips(At(vec{}))
	if spread[0].Distance(spread[1]) < 2.5*hanging[0].Distance(hanging[1]) || min(spread[0].Y, spread[1].Y) < 2.5 {
		t.Errorf("his ears end at %v, and at rest at %v", spread, hanging)
	}
}

func TestUnderClassicsRulesHeMakesNoneOfTheMoves(t *testing.T) {
	plain := standing(0).after(0.5, moving(xyz(0, 0, 14))).bones()
	for i, state := range making() {
		state.Moves = moves.State{Paddling: state.Moves.Paddling}
		if !slices.Equal(standing(0).after(0.5, state).bones(), plain) {
			t.Errorf("move %d shows", i)
		}
	}
}
