package game

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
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

// helpedInYard plays a bare level in Adventure, with more of a level file's keys.
func helpedInYard(t *testing.T, keys string, change func(*settings.Settings)) fixture {
	book, err := level.NewBook(nil, []level.Source{{Name: "yard.toml", Text: []byte("version = 2\nname = \"Yard\"\nreach = 100\nstart = [0, 0]\n" + keys)}})
	if err != nil {
		t.Fatal(err)
	}
	keeper, chosen := newKeeper(), settings.Default()
	change(&chosen)
	keeper.SetSettings(chosen)
	return fixture{New(book, scene.Setup{Rules: adventure, Level: book.First()}, keeper), t}
}

func TestPressesDoAllThatHeldButtonsDo(t *testing.T) {
	toggling := func(s *settings.Settings) { s.ToggleHolds = true }
	c, run := helpedInYard(t, "", toggling), input.Command{Forward: input.FullTilt}
	dog := c.Own()
	for _, want := range []bool{true, false} {
		c.press(input.Zoomies)
		if c.hold(run, 20); dog.Moves.Sprinting != want {
			t.Errorf("zoomies are %v", !want)
		}
	}
	c.press(input.Jump)
	c.waitFor("the top", func() bool { return dog.Velocity.Y < 0 })
	if dog.Position.Y < 4.3 {
		t.Errorf("a press took him %.1f high", dog.Position.Y)
	}
	for _, want := range []bool{true, false} {
		c.press(input.Jump)
		if c.wait(8); dog.Moves.Gliding != want {
			t.Errorf("gliding is %v", !want)
		}
	}

	classic := playingWith(t, toggling)
	classic.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(powerups.Speed), Count: 2})
	for _, want := range []bool{true, false} {
		classic.press(input.Heel)
		if classic.wait(5); (classic.World.Multiplier(classic.Own()) == 1) != want {
			t.Errorf("heeling is %v", !want)
		}
	}
}

func TestOneStickJumpsOnlyWhereThereIsSomewhereToLand(t *testing.T) {
	for name, trial := range map[string]struct {
		prop   string
		jumps  bool
		glides bool
	}{
		"a ledge":     {`at = [0, 0, 50], size = [200, 4, 80]`, true, false},
		"a wall":      {`at = [0, 0, 50], size = [200, 20, 80]`, false, false},
		"a ditch":     {`at = [0, 0, 14], size = [200, 0.1, 8], surface = "hazard"`, true, false},
		"a river":     {`at = [0, 0, 21], size = [200, 0.1, 22], surface = "hazard"`, true, true},
		"the sea":     {`at = [0, 0, 60], size = [200, 0.1, 100], surface = "hazard"`, false, false},
		"open ground": {`at = [50, 0, 0], size = 1`, false, false},
	} {
		c := helpedInYard(t, `props = [{ shape = "box", `+trial.prop+` }]`, func(s *settings.Settings) { s.OneStick = true })
		seen := map[scene.EventKind]bool{}
		for range 200 {
			c.hold(input.Command{Forward: input.FullTilt}, 1)
			for _, event := range c.Events() {
				seen[event.Kind] = true
			}
		}
		if across := c.Own().Position.Z > 33; trial.jumps && (!across || seen[scene.Rescued]) || seen[scene.Glided] != trial.glides && trial.jumps ||
			name != "a wall" && seen[scene.Jumped] != trial.jumps {
			t.Errorf("%s: he is at %v, after %v", name, c.Own().Position, seen)
		}
	}
}

func TestLinesWaitTheirTurnUntilNoseIsPressed(t *testing.T) {
	const script = `zones = [{ name = "here", at = [0, 0], size = 8 }]
rules = [{ when = { in = "here" }, do = [{ say = "One." }, { wait = 1 }, { say = "Two." }] }]`
	c := helpedInYard(t, script, func(s *settings.Settings) { s.LinesWait = true })
	for _, want := range []string{"One.", "Two."} {
		c.wait(600)
		if line, _, waits := c.Line(); !waits || c.World.Level.Lines[line.Text] != want {
			t.Fatalf("the line is %+v, want %q to wait", line, want)
		}
		if c.press(input.Nose); c.Own().Moves.Nose != moves.NoNose {
			t.Error("the press reached the dog")
		}
	}
	if c.press(input.Nose); c.Own().Moves.Nose != moves.Sniffing {
		t.Error("with no line left, he does not sniff")
	}
}
