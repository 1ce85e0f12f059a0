package game_test

import (
	"errors"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func edited(t *testing.T, body string) *game.Game {
	t.Helper()
	text := "version = 2\nname = 'Yard'\nstart = [0, -15]\n" + body + "\n[tune]\nchords = 'G'\nmelody = 'g4'"
	book, err := level.NewBook(nil, []level.Source{{Name: "yard.toml", Text: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return game.New(book, scene.Setup{Rules: rules.Rules{Set: rules.Adventure}}, save.NewMemory(settings.Default(), save.Progress{}, save.Records{}))
}

func TestAReloadKeepsRudiWhereHeStandsAndItsReplayVerifies(t *testing.T) {
	old := edited(t, "")
	old.Apply(scene.Edit{Kind: scene.Stand, X: 30, Z: 5, Heading: 1})
	old.Cameras[0].Turn(2, 0)
	for body, want := range map[string]motion.Vec{
		"sky = 'pink'": {X: 30, Z: 5},
		"props = [{ shape = 'box', at = [30, 5], size = 8 }]":                     {X: 30, Y: 8, Z: 5},
		"props = [{ shape = 'box', at = [30, 9, 5], size = 8 }]":                  {X: 30, Z: 5},
		"props = [{ shape = 'box', at = [30, 5], size = 8, surface = 'hazard' }]": {Z: -15},
		"reach = 20": {Z: -15},
	} {
		g := edited(t, body)
		runs := replay.NewRuns(g.World)
		g.Journal = runs
		g.Resume(old.Stances())
		if yaw := g.Cameras[0].Yaw; yaw != old.Cameras[0].Yaw {
			t.Errorf("%s: the camera has turned to %v", body, yaw)
		}
		for range 30 {
			g.Step(input.Step{})
		}
		if at := g.World.Players[0].Position; at != want {
			t.Errorf("%s: he is at %v, want %v", body, at, want)
		}
		if shown := replayed(t, runs.Last()); shown.Players[0].Position != want || shown.Level.OwnTune == nil {
			t.Errorf("%s: in the replay he is at %v, to the tune %v", body, shown.Players[0].Position, shown.Level.OwnTune)
		}
	}
}

// replayed returns the World at the end of a recording that has been stored, read again and verified.
func replayed(t *testing.T, recording *replay.Recording) *scene.World {
	t.Helper()
	data, err := recording.Encode()
	if err == nil {
		recording, err = replay.Decode(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	player, err := recording.NewPlayer()
	if err == nil {
		err = player.Finish(game.NewSession(player.World))
	}
	if err != nil {
		t.Fatal(err)
	}
	return player.World
}

func TestAMistakeStaysUntilItIsMended(t *testing.T) {
	g := edited(t, "")
	g.SetMistakes(errors.Join(errors.New("one"), errors.New("two")))
	for range 2000 {
		g.Step(input.Step{})
	}
	if len(g.Mistakes()) != 2 {
		t.Errorf("it shows %v", g.Mistakes())
	}
	if g.SetMistakes(nil); len(g.Mistakes()) > 0 {
		t.Errorf("it still shows %v", g.Mistakes())
	}
}
