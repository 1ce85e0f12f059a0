// Package playtest has the built-in player play a level, and reports how that went.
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
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// Trial is one play of one level.
type Trial struct {
	Book       *level.Book
	Level      int
	Classic    bool // it is played by those rules, for the goal alone
	Seed       int64
	Difficulty scene.Difficulty
	Players    int // 0 is one
	Clones     int // that the first is given at the start
	Skill      autoplay.Skill
	Aim        autoplay.Aim
	OneStick   bool // the players have no buttons, and the setting of that name is on

	Mess     float64 // seconds of random play before the pilots take over
	Random   bool    // they never do
	Seconds  float64 // after the mess, after which the play is given up
	Patience float64 // if set: the seconds without a step, a part of one, a prize or a treat after which it is too

	Atlas *autoplay.Atlas                       // if set, it saves charting the level again
	Watch func(*scene.World, []*autoplay.Pilot) // if set, is called after each of the pilots' ticks
}

// player is whatever works a pad.
type player interface {
	Play(w *scene.World, cameraYaw float64) (input.Command, input.Look)
}

// Play plays the trial through a whole Game, so that the camera swings as it would for a person.
func (t Trial) Play() *Report {
	g := t.newGame()
	w := g.World
	var pilots []*autoplay.Pilot
	var skilled, random []player
	if t.Atlas == nil {
		t.Atlas = &autoplay.Atlas{}
	}
	for _, dog := range w.Players {
		pilot := autoplay.New(dog.Seat)
		pilot.Skill, pilot.Aim, pilot.Atlas = t.Skill, t.Aim, t.Atlas
		pilots, skilled, random = append(pilots, pilot), append(skilled, pilot), append(random, newMasher(t.Seed, dog.Seat))
	}
	if t.Random {
		skilled = random
	}
	place := w.Level
	playing := func() bool { return w.Mode == scene.ModePlay && w.Level == place && !t.finished(w, pilots[0]) }
	for seconds := 0.0; seconds < t.Mess && playing(); seconds += clock.Step {
		step(g, random)
	}
	report := newReport(w, t.Mess > 0)
	for playing() && report.Seconds < t.Seconds && (t.Patience == 0 || report.Seconds < report.progressed+t.Patience) {
		step(g, skilled)
		if report.note(g); t.Watch != nil {
			t.Watch(w, pilots)
		}
	}
	report.Finished = t.finished(w, pilots[0])
	report.close(w, pilots[0], t.Random)
	return report
}

func (t Trial) finished(w *scene.World, first *autoplay.Pilot) bool {
	if t.Classic {
		return w.Score >= w.Goal
	}
	return first.Satisfied(w)
}

func step(g *game.Game, players []player) {
	var step input.Step
	for seat, p := range players {
		step.Commands[seat], step.Looks[seat] = p.Play(g.World, g.Cameras[seat].Yaw)
	}
	if g.Settings().OneStick {
		for seat := range step.Commands {
			step.Commands[seat].Held, step.Commands[seat].Pressed = 0, 0
		}
	}
	if g.Menu() != nil { // the card after the job
		step = input.Step{}
		step.Commands[0].Pressed = input.Cancel
	}
	g.Step(step)
}

func (t Trial) newGame() *game.Game {
	setup := scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Level: t.Level, Seed: t.Seed, Difficulty: t.Difficulty, Single: true}
	if t.Classic {
		setup.Rules.Set = rules.Classic
	}
	for seat := range max(t.Players, 1) {
		setup.Seats[seat].Playing = true
	}
	chosen := settings.Default()
	chosen.AutoFollow, chosen.Difficulty, chosen.OneStick = true, t.Difficulty, t.OneStick
	g := game.New(t.Book, setup, save.NewMemory(chosen, save.Progress{}, save.Records{}))
	g.Apply(scene.Edit{Kind: scene.Stay})
	g.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(powerups.Clone1), Count: t.Clones})
	return g
}
