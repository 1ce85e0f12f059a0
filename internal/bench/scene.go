package bench

import (
	"rudi-foodi/debris"
	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const second = clock.StepsPerSecond // ticks

// What a dog has picked up in ordinary play.
const usualStacks, usualClones = 2, 12

// Scene is a stretch of the game to time. When more frames are wanted than it has, it starts again.
type Scene struct {
	Name         string
	players      int
	clones       int
	bare         bool // on open ground, where the pack finds no treat to end the level with
	meteor       bool // the star is taken at once, and lead counts from the strike
	lead, frames int  // ticks before the first that is timed, and how many are
	debris       int  // pieces that take the place of the blast's own
	eye          motion.Vec
}

// Scenes returns them all.
func Scenes() []Scene {
	return []Scene{
		{Name: "level", players: 1, clones: usualClones, lead: 3 * second, frames: 10 * second},
		{Name: "pack", players: 1, clones: 1000, bare: true, lead: 3 * second, frames: 10 * second, eye: motion.Vec{Y: 50, Z: -88}},
		{Name: "blast", players: 1, meteor: true, lead: second / 2, frames: second, debris: 100_000},
		{Name: "meteor", players: 1, clones: usualClones, meteor: true, frames: 3 * second},
		{Name: "fall", players: 1, clones: usualClones, meteor: true, lead: -2 * second, frames: 2*second - 1},
		{Name: "strike", players: 1, clones: usualClones, meteor: true, lead: -1, frames: 1},
		{Name: "split", players: 2, clones: usualClones / 2, lead: 3 * second, frames: 10 * second},
	}
}

// script is a Scene in some level, with all its input worked out beforehand: the built-in player is not to be timed.
type script struct {
	Scene
	book  *level.Book
	setup scene.Setup
	steps []input.Step
}

func (s Scene) script(book *level.Book, under rules.Rules, number int) *script {
	sc := &script{Scene: s, book: book, setup: scene.Setup{Rules: under, Seed: 1, Level: number, Empty: s.bare}}
	pilots := make([]*autoplay.Pilot, s.players)
	for seat := range pilots {
		sc.setup.Seats[seat] = scene.Seat{Playing: true, Stacks: usualStacks, Clones: s.clones}
		pilots[seat] = autoplay.New(seat)
	}
	g := sc.newGame(settings.QualityMedium)
	for s.meteor && !g.World.Meteor.Struck {
		g.Step(input.Step{})
		sc.lead++
	}
	sc.steps = make([]input.Step, sc.lead+sc.frames)
	if s.meteor || s.bare {
		return sc
	}
	for tick := range sc.steps {
		step := &sc.steps[tick]
		for seat, pilot := range pilots {
			step.Commands[seat], step.Looks[seat] = pilot.Play(g.World, g.Cameras[seat].Yaw)
		}
		g.Step(*step)
		if tick > sc.lead && g.World.Score >= g.World.Goal {
			sc.frames = tick - sc.lead // what follows is another level
			break
		}
	}
	return sc
}

func (s *script) newGame(quality settings.Quality) *game.Game {
	chosen := settings.Default()
	chosen.Quality, chosen.AutoFollow = quality, false // the script turns the camera
	g := game.New(s.book, s.setup, save.NewMemory(chosen, save.Progress{}, save.Records{}))
	for _, player := range g.World.Players { // rules with a fresh start have taken away what he brought
		g.Apply(scene.Edit{Kind: scene.Give, Seat: player.Seat, Item: scene.Item(powerups.Clone1), Count: s.clones - len(player.Pack.Ring())})
	}
	if s.meteor {
		g.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	}
	return g
}

// stage puts a scene's pieces of debris in the space that the camera is looking at.
func (s *script) stage(g *game.Game) {
	const spread, height = 90, 110 // world units
	burst := debris.Burst{
		Side: debris.Range{Low: 1, High: 4}, Spin: 15,
		Outward: debris.Range{Low: 300, High: 1140}, Upward: debris.Range{Low: 240, High: 900},
	}
	field, random := &g.World.Debris, motion.NewRandom(1, 0)
	colors := field.Color
	if s.debris > 0 {
		field.Clear()
	}
	for range s.debris {
		at := motion.Vec{X: random.Between(-2*spread, 2*spread), Y: random.Between(0, height), Z: random.Between(-3*spread, 0)}
		field.Add(burst.Launch(debris.Piece{Position: at, Color: colors[random.Below(len(colors))]}, &random))
	}
	s.aim(g)
}

// aim holds the camera where the scene wants it.
func (s *script) aim(g *game.Game) {
	if s.eye != (motion.Vec{}) {
		g.Cameras[0].PutAt(g.World.Players[0].Position.Add(s.eye))
	}
}

// playback is the source of a loop that plays a script.
type playback struct{ steps []input.Step }

// Next implements loop.Source.
func (p *playback) Next(*game.Game) (input.Step, bool) {
	step := p.steps[0]
	p.steps = p.steps[1:]
	return step, true
}
