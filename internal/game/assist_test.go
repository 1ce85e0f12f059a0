package game

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
)

func playingWith(t *testing.T, change func(*settings.Settings)) fixture {
	keeper, chosen := newKeeper(), settings.Default()
	change(&chosen)
	keeper.SetSettings(chosen)
	return playing(t, keeper)
}

func TestHeldZoomiesLastAsLongAsTheButtonAndTheBoost(t *testing.T) {
	c := playingWith(t, func(s *settings.Settings) { s.HoldZoomies = true })
	down, held := input.Command{Pressed: input.Zoomies, Held: input.Zoomies}, input.Command{Held: input.Zoomies}
	for i, phase := range []struct {
		command input.Command
		steps   int
		want    bool
	}{{down, 1, true}, {held, 30, true}, {input.Command{}, 1, false}, {down, 1, true}, {held, 330, false}, {held, 1, false}} {
		if c.hold(phase.command, phase.steps); c.World.Players[0].Zooming != phase.want {
			t.Errorf("phase %d: zooming = %v", i, !phase.want)
		}
	}
}

func TestTheCameraFollowsOnlyIfAskedAndYieldsToThePlayer(t *testing.T) {
	right := input.Command{Right: input.FullTilt}
	fixed := playingWith(t, func(s *settings.Settings) { s.AutoFollow = false })
	if fixed.hold(right, 60); fixed.Cameras[0].Yaw != 0 {
		t.Errorf("unasked, it turned to %v", fixed.Cameras[0].Yaw)
	}
	c := playingWith(t, func(s *settings.Settings) { s.AutoFollow = true })
	if c.hold(input.Command{Forward: -input.FullTilt}, 60); math.Abs(c.Cameras[0].Yaw) > 0.01 {
		t.Errorf("as he ran at it, it turned to %v", c.Cameras[0].Yaw)
	}
	if c.hold(right, 60); c.Cameras[0].Yaw > -1 {
		t.Errorf("as he ran right, it turned only to %v", c.Cameras[0].Yaw)
	}
	c.Step(input.Step{Looks: [input.Seats]input.Look{{Yaw: 0.1}}})
	put := c.Cameras[0].Yaw
	if c.hold(right, 30); c.Cameras[0].Yaw != put {
		t.Errorf("it was put at %v and went on to %v", put, c.Cameras[0].Yaw)
	}
}
