package models

import "testing"

func TestEachDetailOfAPuppyKeepsItsBudgetAndStandsOnTheGround(t *testing.T) {
	state := trotting()
	state.Follower, state.Velocity = true, vec{}
	for detail, budget := range [Details]int{Portrait: 3600, Near: 1600, Puppy: 950, Middle: 490, Far: 133} {
		m := PuppyMesh(Detail(detail))
		if triangles := len(m.Indices) / 3; triangles > budget {
			t.Errorf("detail %d has %d triangles, want at most %d", detail, triangles, budget)
		}
		if low, high := bounds(m, standing(0).after(0.5, state).bones()); low.Y < -0.15 || low.Y > 0.1 || high.Y > 3.7*heroic {
			t.Errorf("detail %d reaches from %.2f to %.2f up", detail, low.Y, high.Y)
		}
	}
}

func TestATumblingPuppyStaysTheRightWayUp(t *testing.T) {
	state := watched(trotting())
	state.Follower = true
	for number := range 8 {
		d := standing(number).after(1, state)
		for d.PileUp(0); d.tumbling > 0; {
			if bones := d.after(frame, state).bones(); min(bones[boneHead].Y.Unit().Y, bones[boneChest].Y.Unit().Y) < 0.6 {
				t.Fatalf("puppy %d is over, with %.2f s to go", number, d.tumbling)
			}
		}
	}
}

func TestAPuppysNoseFollowsHisFlight(t *testing.T) {
	state := trotting()
	state.Follower, state.Airborne, state.Moves.Active = true, true, true
	for _, climb := range []float64{14, -14} {
		state.Velocity.Y = climb
		if up := standing(0).after(0.5, state).bones()[boneChest].Z.Unit().Y; up*climb/14 < 0.2 {
			t.Errorf("climbing at %v, his chest points %.2f up", climb, up)
		}
	}
}
