package camera

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/motion"
)

const tick = 1.0 / 60

func TestRigStartsBehindTheDogWithTheHorizonInView(t *testing.T) {
	rig := NewRig(Subject{})
	if want := (motion.Vec{Y: 8.0033, Z: -19.9001}); rig.Eye.Distance(want) > 1e-3 {
		t.Errorf("eye at %v, want %v", rig.Eye, want)
	}
	if gaze := rig.Target.Sub(rig.Eye).Unit(); math.Asin(-gaze.Y) >= rig.FOV/2 {
		t.Error("the horizon is above the picture")
	}
}

func TestPitchAndHeightHaveLimits(t *testing.T) {
	rig := NewRig(Subject{})
	rig.Turn(0, -5)
	if rig.Cut(Subject{}); rig.Pitch != -1.05 || rig.Eye.Y != 2.5 {
		t.Errorf("pitch %v at height %v, want −1.05 at 2.5", rig.Pitch, rig.Eye.Y)
	}
}

func TestSettlingDoesNotDependOnTheStep(t *testing.T) {
	left := func(steps int) float64 {
		rig := NewRig(Subject{})
		goal := rig.Eye
		rig.Eye.X = 100
		for range steps / 2 {
			rig.Follow(Subject{}, 1/float64(steps))
		}
		return rig.Eye.Distance(goal)
	}
	for _, steps := range []int{30, 240} {
		if math.Abs(left(steps)/left(60)-1) > 0.01 {
			t.Errorf("%v left at %d steps a second, and %v at 60", left(steps), steps, left(60))
		}
	}
}

func TestRigKeepsUpAtAnySpeed(t *testing.T) {
	dog := Subject{Speed: 900}
	rig := NewRig(dog)
	for range 60 {
		dog.Position.Z += dog.Speed * tick
		rig.Follow(dog, tick)
	}
	if behind := dog.Position.Z - rig.Eye.Z; behind > distance+mostLag {
		t.Errorf("the camera is %v behind", behind)
	}
}

func TestJumpDoesNotMoveTheViewAndALedgeMovesItGently(t *testing.T) {
	rig := NewRig(Subject{})
	before := rig.View
	if rig.Follow(Subject{Position: motion.Vec{Y: 2.85}}, tick); rig.View != before {
		t.Errorf("a jump moved the view to %v", rig.View)
	}
	rig.Follow(Subject{Position: motion.Vec{Y: 2}, Ground: 2}, tick)
	if rise := rig.Target.Y - before.Target.Y; rise <= 0 || rise > 0.5 {
		t.Errorf("a ledge of 2 raised the view by %v in one tick", rise)
	}
}

func TestABigDogThrownUpKeepsHisHeadInThePicture(t *testing.T) {
	dog := Subject{Height: 6}
	rig := NewRig(dog)
	for rising := 40.0; rising > 0; rising -= 32 * tick {
		dog.Position.Y += rising * tick
		rig.Follow(dog, tick)
		gaze, toHead := rig.Target.Sub(rig.Eye).Unit(), dog.Position.Raised(dog.Height).Sub(rig.Eye).Unit()
		if off := math.Acos(gaze.Dot(toHead)); off > rig.FOV/2 {
			t.Fatalf("at a height of %.1f his head is %.2f radians off the middle", dog.Position.Y, off)
		}
	}
}
