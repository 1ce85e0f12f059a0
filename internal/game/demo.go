package game

import (
	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// Steps.
const (
	demoAfter = 30 * clock.StepsPerSecond
	demoLasts = 40 * clock.StepsPerSecond
)

// demo is the built-in player showing the game while nobody is at the title.
type demo struct {
	steps int // alone at the title, or into the demo
	shown int
	pilot *autoplay.Pilot
	title scene.Setup // to go back to
}

func (d *demo) running() bool { return d.pilot != nil }

// Demo reports whether the title's demo is playing.
func (g *Game) Demo() bool { return g.demo.running() }

func (g *Game) awaitDemo(step *input.Step) {
	const stride = 7 // from one demo's level to the next one's; it shares no factor with the number of levels
	g.demo.steps++
	if g.World.Mode != scene.ModeTitle || len(g.menus) > 1 || stirs(step) || step.Away {
		g.demo.steps = 0
	}
	if g.demo.steps < demoAfter {
		return
	}
	setup := scene.Setup{Seed: g.first.Seed, Level: 1 + g.demo.shown*stride%level.Count, Empty: g.first.Empty}
	setup.Seats[0] = scene.Seat{Playing: true, Stacks: 1, Clones: 3}
	g.demo = demo{shown: g.demo.shown + 1, pilot: autoplay.New(0), title: g.seated(g.World.Setup)}
	g.Apply(scene.Edit{Kind: scene.Begin, Setup: setup})
}

func (g *Game) stepDemo(step *input.Step) {
	g.demo.steps++
	var played input.Step
	if anyPress(step) || step.Away || g.demo.steps >= demoLasts || g.World.Mode == scene.ModeEnd {
		if anyPress(step) {
			g.cue = menu.WentBack
		}
		g.demo.pilot, g.demo.steps = nil, 0
		g.begin(g.demo.title)
	} else {
		played.Commands[0], played.Looks[0] = g.demo.pilot.Play(g.World, g.Cameras[0].Yaw)
	}
	g.Play(played.Commands, played.Looks)
	g.ticked = true
}
