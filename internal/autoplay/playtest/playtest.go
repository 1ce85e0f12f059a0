// Package playtest has the built-in player play a level in Adventure, and reports how that went.
package playtest

import (
	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// Trial is one play of one level.
type Trial struct {
	Book    *level.Book
	Level   int
	Seed    int64
	Players int // 0 is one
	Skill   autoplay.Skill

	Seconds float64 // after which the pilots give up

	Watch func(*scene.World, []*autoplay.Pilot) // if set, is called after each of their ticks
}

// Play plays the trial through a whole Game, so that the camera swings as it would for a person.
func (t Trial) Play() *Report {
	g := t.newGame()
	w := g.World
	var pilots []*autoplay.Pilot
	for _, player := range w.Players {
		pilot := autoplay.New(player.Seat)
		pilot.Skill = t.Skill
		pilots = append(pilots, pilot)
	}
	report := &Report{}
	for !report.Finished && report.Seconds < t.Seconds && w.Mode == scene.ModePlay {
		var step input.Step
		for seat, pilot := range pilots {
			step.Commands[seat], step.Looks[seat] = pilot.Play(w, g.Cameras[seat].Yaw)
		}
		g.Step(step)
		report.Seconds += clock.Step
		report.note(w)
		report.Finished = w.Score >= w.Goal
		if t.Watch != nil {
			t.Watch(w, pilots)
		}
	}
	report.close(w, pilots[0])
	return report
}

func (t Trial) newGame() *game.Game {
	setup := scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Level: t.Level, Seed: t.Seed, Single: true}
	for seat := range max(t.Players, 1) {
		setup.Seats[seat].Playing = true
	}
	chosen := settings.Default()
	chosen.AutoFollow = true
	return game.New(t.Book, setup, save.NewMemory(chosen, save.Progress{}, save.Records{}))
}
