package game

import (
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game/photo"
	"rudi-foodi/internal/input"
)

func inPhotoMode(t *testing.T) fixture {
	c := playing(t, newKeeper())
	c.wait(clock.StepsPerSecond)
	c.press(input.Pause)
	c.choose("Take photos")
	c.wantScreen("photo")
	return c
}

func TestPhotoModeLeavesTheGameAsItWas(t *testing.T) {
	c := inPhotoMode(t)
	time, view := c.World.LevelTime, c.Cameras[0].View
	c.hold(input.Command{Right: input.FullTilt}, 30)
	c.press(input.Zoomies, input.Confirm)
	if shoot := c.Photo(); shoot.View.Eye.Distance(view.Eye) < 5 || shoot.Pose != photo.Stand || !shoot.Shutter {
		t.Errorf("after flying, posing and snapping: %+v", shoot)
	}
	c.press(input.Cancel)
	c.wantScreen("pause")
	if c.Photo() != nil || c.World.LevelTime != time || c.Cameras[0].View != view {
		t.Error("photo mode left a trace")
	}
}

func TestThePhotoCameraKeepsAboveTheGroundAndNearTheDog(t *testing.T) {
	c := inPhotoMode(t)
	for _, forward := range []int16{input.FullTilt, -input.FullTilt} {
		c.hold(input.Command{Forward: forward}, 20*clock.StepsPerSecond)
		eye := c.Photo().View.Eye
		if far := eye.Distance(c.Own().Position); eye.Y <= 0 || far < photo.Leash-1 || far > photo.Leash+1 {
			t.Errorf("the camera is at %v, %v from the dog", eye, far)
		}
	}
}
