package game

import (
	"runtime"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

func onHard(s *settings.Settings) { s.Difficulty = scene.Hard }

// everyRole leads a game from the title to each driver.
var everyRole = map[Role]func(c fixture){
	RoleLocal: func(c fixture) { c.choose("Play") },
	RoleHost: func(c fixture) {
		c.Network = &fakeNetwork{}
		c.choose("Together", "Host")
	},
	RoleGuest: func(c fixture) {
		c.Network = &fakeNetwork{mirror: scene.NewMirror(c.World.Book(), 2)}
		if err := c.Join("here", "woof2"); err != nil {
			c.t.Fatal(err)
		}
		c.wait(1)
	},
	RoleDemo: func(c fixture) { c.wait(demoAfter) },
	RoleReplay: func(c fixture) {
		if err := c.Watch(replay.NewRecorder(scene.New(c.World.Book(), scene.Setup{Empty: true})).Recording()); err != nil {
			c.t.Fatal(err)
		}
	},
}

func TestDebrisUsesEveryProcessorUnderEveryDriver(t *testing.T) {
	for role, reach := range everyRole {
		c := atTitle(t, newKeeper())
		reach(c)
		if got, want := c.World.Debris.Workers, runtime.GOMAXPROCS(0); c.Role() != role || got != want {
			t.Errorf("role %d, want %d; %d workers, want %d", c.Role(), role, got, want)
		}
	}
}

func TestOnlyLocalPlayAndReplaysPauseWhenTheWindowIsAway(t *testing.T) {
	for role, reach := range everyRole {
		c := atTitle(t, newKeeper())
		reach(c)
		c.Step(input.Step{Away: true})
		if want := role == RoleLocal || role == RoleReplay; c.Paused() != want {
			t.Errorf("role %d: paused = %v", role, !want)
		}
	}
}

func TestPassingThroughEasyInThePauseChangesNothing(t *testing.T) {
	for _, role := range []Role{RoleLocal, RoleHost} {
		keeper, chosen := newKeeper(), settings.Default()
		onHard(&chosen)
		keeper.SetSettings(chosen)
		c := atTitle(t, keeper)
		everyRole[role](c)
		c.wait(30)
		c.press(input.Pause)
		catcher := c.World.Catcher
		c.choose("Settings")
		c.goTo("Difficulty")
		c.press(input.Right)
		if keeper.Settings().Difficulty != scene.Easy {
			t.Fatalf("right of Hard is %v", keeper.Settings().Difficulty)
		}
		c.press(input.Left, input.Pause, 0)
		if c.World.Totals.Easiest != scene.Hard || catcher == nil || c.World.Catcher != catcher {
			t.Errorf("role %d: the run ranks as %v; the catcher was %p and is %p", role, c.World.Totals.Easiest, catcher, c.World.Catcher)
		}
	}
}

func TestADifficultyLeftChangedCountsFromTheFirstTickAfterThePause(t *testing.T) {
	c := playingWith(t, onHard)
	c.press(input.Pause)
	c.choose("Settings", "Difficulty")
	c.press(input.Pause)
	if c.World.Totals.Easiest != scene.Easy || c.World.Catcher != nil {
		t.Errorf("the run ranks as %v, with the catcher %v", c.World.Totals.Easiest, c.World.Catcher)
	}
}

func TestAHostsGuestAndHisOwnPlayerReachTheSameTick(t *testing.T) {
	c := atTitle(t, newKeeper())
	everyRole[RoleHost](c)
	c.Step(input.Step{Commands: input.Commands{{Forward: input.FullTilt}, {Forward: -input.FullTilt}}})
	own, guest := c.World.Player(0).Velocity, c.World.Player(1).Velocity
	if own.Z <= 0 || guest.X <= 0 || guest.Z < -0.01 {
		t.Errorf("the host's dog moves at %v and the guest's at %v, want each by his own command and camera", own, guest)
	}
}
