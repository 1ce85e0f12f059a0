package game

import (
	"math"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func twoInYard(t *testing.T, set rules.Set, shared bool) fixture {
	c := inYard(t, set, "")
	chosen := c.keeper.Settings()
	chosen.SharedView, chosen.AutoFollow = shared, false
	c.keeper.SetSettings(chosen)
	c.Step(input.Step{Joins: [input.Seats]bool{1: true}})
	c.wait(2 * clock.StepsPerSecond)
	return c
}

func TestTwoShareAViewOnlyInAdventureAndOnlyIfTheyAsk(t *testing.T) {
	if twoInYard(t, rules.Classic, true).Partner() != nil || twoInYard(t, rules.Adventure, false).Partner() != nil {
		t.Error("the view is shared")
	}
}

func TestASharedViewHoldsBothDogsAndSplitsWhenTheyPart(t *testing.T) {
	for _, way := range [][2]float64{{1, 0}, {0, 1}, {0, -1}} {
		c := twoInYard(t, rules.Adventure, true)
		var away input.Step
		away.Commands[1].SetStick(way[0], way[1])
		first, second, camera := c.World.Players[0], c.World.Players[1], &c.Cameras[0]
		for first.Position.Distance(second.Position) < 30 {
			if c.Step(away); c.Partner() != second || !camera.shows(c.World, first) || !camera.shows(c.World, second) {
				t.Fatalf("going %v, a dog is out of the shared view at %v", way, second.Position)
			}
		}
		for range clock.StepsPerSecond {
			c.Step(away)
		}
		if c.Partner() != nil || c.Cameras[1].Target.Distance(second.Position) > 8 || camera.Target.Distance(first.Position) > 8 {
			t.Errorf("going %v, the cameras look at %v and %v", way, camera.Target, c.Cameras[1].Target)
		}
	}
}

func TestEitherPlayerTurnsASharedViewUntilOneLeaves(t *testing.T) {
	c := twoInYard(t, rules.Adventure, true)
	c.Step(input.Step{Looks: [input.Seats]input.Look{{Yaw: 0.1}, {Yaw: 0.2}}})
	if math.Abs(c.Cameras[0].Yaw-0.3) > 1e-6 || c.Cameras[1].Yaw != c.Cameras[0].Yaw {
		t.Errorf("the yaws are %v and %v", c.Cameras[0].Yaw, c.Cameras[1].Yaw)
	}
	c.World.Players[1].Heading = 2
	if c.Step(input.Step{Looks: [input.Seats]input.Look{1: {Recentre: true}}}); math.Abs(c.Cameras[0].Yaw-2) > 1e-6 {
		t.Errorf("put behind the second dog, the yaw is %v", c.Cameras[0].Yaw)
	}
	if c.Apply(scene.Edit{Kind: scene.Leave, Seat: 0}); c.Partner() != nil {
		t.Error("he shares the view with one who has left")
	}
}

func TestViewsDoNotJoinWhileThatWouldTurnARunningDog(t *testing.T) {
	c := twoInYard(t, rules.Adventure, true)
	c.share(nil, nil)
	c.Cameras[1].Yaw = math.Pi
	var together input.Step
	together.Commands[0].SetStick(0, 0.5)
	together.Commands[1].SetStick(0, -0.5)
	for range 3 * clock.StepsPerSecond {
		c.Step(together)
	}
	if c.Partner() != nil {
		t.Error("the views joined as he ran")
	}
	if c.wait(3 * clock.StepsPerSecond); c.Partner() == nil {
		t.Error("the views did not join when he stood")
	}
}

func TestAPartnerWhoStandsDoesNotTurnASharedView(t *testing.T) {
	c := twoInYard(t, rules.Adventure, true)
	chosen := c.keeper.Settings()
	chosen.AutoFollow = true
	c.keeper.SetSettings(chosen)
	c.World.Players[1].Heading = 1.5
	if c.wait(4 * clock.StepsPerSecond); c.Partner() == nil || c.Cameras[0].Yaw != 0 {
		t.Errorf("the yaw is %v", c.Cameras[0].Yaw)
	}
}
