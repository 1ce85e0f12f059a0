package models

import (
	"testing"

	"rudi-foodi/internal/sim/level"
)

func TestAnEyeIsEitherOpenOrALine(t *testing.T) {
	rig := NewRig(&level.Model{Joints: []level.Joint{{Kind: level.Eye}, {Kind: level.Eye, Parent: 1}, {Kind: level.Eye}}})
	rig.SetEye(1, 2, 3)
	shows := func(bone Frame) bool { return bone.X.Len() > 0.5 }
	if bones := rig.Rest(At(vec{}), nil); !shows(bones[1]) || shows(bones[3]) {
		t.Error("at rest it is not open")
	}
	for does, wantOpen := range map[level.Behaviour]bool{level.Stand: true, level.Sleep: false} {
		c, open := NewCreature(0), 0
		for range 600 {
			c.Animate(&rig, CreatureState{Does: does}, 1.0/60)
			bones := c.Pose(&rig, At(vec{}), nil)
			if shows(bones[1]) == shows(bones[3]) || shows(bones[1]) != shows(bones[2]) {
				t.Fatalf("the eye, its iris and its line are %v", bones[1:])
			}
			open += int(oneIf(shows(bones[1])))
		}
		if wantOpen && (open < 540 || open == 600) || !wantOpen && open > 0 {
			t.Errorf("with behaviour %d it is open for %d frames of 600", does, open)
		}
	}
}
