package models

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

const frame = 1.0 / 60

func moving(velocity vec) DogState {
	return DogState{Velocity: velocity, Scale: powerups.FormNormal.Scale()}
}

func standing(number int) *Dog { return new(NewDog(number, moving(vec{}))) }

func (d *Dog) after(seconds float64, state DogState) *Dog {
	for range int(math.Round(seconds / frame)) {
		d.Animate(state, frame)
	}
	return d
}

func (d *Dog) bones() []Frame {
	var bones DogBones
	d.Pose(At(vec{}), &bones)
	return bones[:]
}

func (d *Dog) paw(leg uint8) vec {
	return d.bones()[bonePaw+leg].Place(legTops[leg].Flat().Raised(ankleHeight)).Sub(legTops[leg].Flat())
}

func TestDiagonalPawsMoveTogetherAtATrotAndFrontPawsAtAGallop(t *testing.T) {
	const foreLeft, foreRight, hindRight = 0, 1, 3
	apart := func(speed float64, a, b uint8) (mean float64) {
		state := moving(xyz(0, 0, speed))
		d := standing(0).after(1, state)
		for range 120 {
			mean += math.Abs(d.after(frame, state).paw(a).Z-d.paw(b).Z) / 120
		}
		return mean
	}
	if diagonal, front := apart(6.6, foreLeft, hindRight), apart(6.6, foreLeft, foreRight); diagonal > 0.01 || front < 0.4 {
		t.Errorf("at a trot, diagonal paws are %.2f apart and front paws %.2f", diagonal, front)
	}
	if diagonal, front := apart(17.6, foreLeft, hindRight), apart(17.6, foreLeft, foreRight); diagonal < 2*front {
		t.Errorf("at a gallop, diagonal paws are %.2f apart and front paws %.2f", diagonal, front)
	}
}

func TestHeTurnsSmoothlyAndLeansIntoTheTurn(t *testing.T) {
	state := moving(xyz(0, 0, 12))
	d := standing(0).after(1, state)
	state.Heading = 1
	d.after(4*frame, state)
	left := motion.Heading(d.heading + math.Pi/2)
	if lean := d.root(At(vec{})).Y.Dot(left); d.heading < 0.2 || d.heading > 0.8 || lean < 0.1 {
		t.Errorf("four frames into a left turn his heading is %.2f and he leans left by %.2f", d.heading, lean)
	}
	if d.after(1, state); math.Abs(d.heading-1) > 0.01 {
		t.Errorf("a second later his heading is %.2f, want 1", d.heading)
	}
}

func TestHeSquashesOnLandingAndSpringsBack(t *testing.T) {
	falling := moving(xyz(0, -13.5, 0))
	falling.Airborne = true
	d := standing(0).after(0.3, falling).after(4*frame, moving(vec{}))
	if bones := d.bones(); bones[boneHips].Y.Len() > 0.85 || math.Abs(bones[boneHead].Y.Len()-1) > 0.01 {
		t.Errorf("just after landing his body has %.2f of its height, and his head %.2f", bones[boneHips].Y.Len(), bones[boneHead].Y.Len())
	}
	if height := d.after(1, moving(vec{})).bones()[boneHips].Y.Len(); math.Abs(height-1) > 0.01 {
		t.Errorf("a second later he has %.2f of his height", height)
	}
}

func TestLeftAloneHeSitsLooksRoundAtTheCameraAndScratches(t *testing.T) {
	state := moving(vec{})
	state.Watch = xyz(1, 8, -20)
	d := standing(0).after(sitAfter+2.5, state)
	if facing := d.bones()[boneHead].Z.Dot(state.Watch.Unit()); d.sit < 0.99 || facing < 0.95 {
		t.Errorf("he sits by %.2f and faces the camera by %.2f", d.sit, facing)
	}
	if paw := d.after(3.3, state).paw(2); paw.Y < 1 {
		t.Errorf("his hind paw is %.2f up, too low to scratch", paw.Y)
	}
	if d.after(0.25, moving(xyz(0, 0, 6.6))); d.sit > 0.02 || d.scratch > 0.05 {
		t.Errorf("a quarter of a second into a run he still sits by %.2f and scratches by %.2f", d.sit, d.scratch)
	}
}

func TestTheSimulationsXScaleRunsFromNoseToTail(t *testing.T) {
	state := moving(vec{})
	state.Scale.X *= 2
	if root := new(NewDog(0, state)).root(At(vec{})); root.Z.Len() != 2 || root.X.Len() != 1 || root.Y.Len() != 1 {
		t.Errorf("twice the x scale gives %+v", root)
	}
}

func TestClonesKeepTheirOwnStep(t *testing.T) {
	state := moving(xyz(0, 0, 6.6))
	if a, b := standing(5).after(1, state).paw(0), standing(6).after(1, state).paw(0); a.Distance(b) < 0.1 {
		t.Errorf("two dogs have a paw at %v and %v", a, b)
	}
}

func TestNoCueOrFrameRateTearsHimApart(t *testing.T) {
	mesh := DogMesh(Far)
	rapid.Check(t, func(t *rapid.T) {
		d := standing(rapid.IntRange(0, 5000).Draw(t, "number"))
		for range 12 {
			speed := rapid.Float64Range(-2500, 2500)
			state := moving(xyz(speed.Draw(t, "x"), speed.Draw(t, "y"), speed.Draw(t, "z")))
			state.Heading, state.Airborne = rapid.Float64Range(-7, 7).Draw(t, "heading"), rapid.Bool().Draw(t, "airborne")
			state.Stance, state.Dancing = Stance(rapid.IntRange(0, int(Flying)).Draw(t, "mood")), rapid.Bool().Draw(t, "dancing")
			d.Animate(state, rapid.SampledFrom([]float64{0, 1e-4, frame, 0.1}).Draw(t, "dt"))
			if low, high := bounds(mesh, d.bones()); !(high.Distance(low) < 10) {
				t.Fatalf("he reaches from %v to %v", low, high)
			}
		}
	})
}

func TestTheCatcherBringsHisNetDownOverTheDog(t *testing.T) {
	net := func(state CatcherState) vec {
		var c Catcher
		var bones CatcherBones
		for range 60 {
			c.Animate(state, frame)
		}
		c.Pose(vec{}, &bones)
		return bones[boneNetArm].Place(netCentre)
	}
	if held := net(CatcherState{Speed: 4, Gap: 50}); held.Y < 6 {
		t.Errorf("far from the dog his net is at %v, want it held high", held)
	}
	if down := net(CatcherState{Gap: 3, Netting: true}); down.Distance(xyz(0, 2.6, 3.1)) > 1.2 {
		t.Errorf("with the dog caught his net is at %v", down)
	}
}
