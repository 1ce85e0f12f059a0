package bench

import (
	"rudi-foodi/debris"
	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// places is at how many points of a route frames are timed.
const places = 6

// script is a Scene in some level, with all its input worked out beforehand: the built-in player is not to be timed.
type script struct {
	Scene
	book   *level.Book
	setup  scene.Setup
	steps  []input.Step
	starts []int // the ticks at which a stretch of frames begins
}

func (p Plan) script() (*script, error) {
	s := &script{Scene: p.Scene, book: p.Book, setup: scene.Setup{Rules: p.Rules, Seed: 1, Level: p.Level, Empty: p.Scene.bare}}
	for seat := range s.players {
		s.setup.Seats[seat] = scene.Seat{Playing: true, Stacks: usualStacks, Clones: s.clones}
	}
	switch {
	case s.route:
		s.playRoute(p.Frames)
		return s, nil
	case s.ownLevel != nil:
		models, _ := p.Book.Sources()
		book, err := level.NewBook(models, []level.Source{{Name: s.Name + ".toml", Text: s.ownLevel}})
		if err != nil {
			return nil, err
		}
		s.book = book
	case s.meteor:
		for g := s.newGame(settings.QualityMedium); !g.World.Meteor.Struck; s.lead++ {
			g.Step(input.Step{})
		}
	case s.change:
		s.setup.Level = min(max(p.Level-1, 1), level.Count-1)
		s.frames = min(s.frames, p.Frames)
		s.lead = changeAt - s.frames/2
	}
	s.starts, s.steps = []int{s.lead}, make([]input.Step, s.lead+s.frames)
	return s, nil
}

// playRoute has the built-in player play the level, and spreads so many frames over his way.
func (s *script) playRoute(frames int) {
	const card, longest = 3 * second, 120 * second
	g, pilots := s.newGame(settings.QualityMedium), make([]*autoplay.Pilot, s.players)
	for seat := range pilots {
		pilots[seat] = autoplay.New(seat)
		pilots[seat].Atlas = pilots[0].Atlas
	}
	for tick := 0; tick < card+places || tick < longest && !cleared(g.World); tick++ {
		var step input.Step
		for seat, pilot := range pilots {
			step.Commands[seat], step.Looks[seat] = pilot.Play(g.World, g.Cameras[seat].Yaw)
		}
		g.Step(step)
		s.steps = append(s.steps, step)
	}
	apart := (len(s.steps) - card) / places
	s.frames = min(apart, (frames+places-1)/places)
	for place := range places {
		s.starts = append(s.starts, card+place*apart+(apart-s.frames)/2)
	}
}

func cleared(w *scene.World) bool {
	if w.Setup.Rules.Table().Jobs {
		return w.Quest.Job.Done
	}
	return w.Score >= w.Goal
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

// changeAt is the tick at which the scene of a change reaches its second level.
const changeAt = 4 * second

// direct makes the edit, if any, that is due before a tick. Each way out of a level takes its own time.
func (s *script) direct(g *game.Game, tick int) {
	const travel, cheer = 24, 54 // ticks
	switch jobs := s.setup.Rules.Table().Jobs; {
	case s.change && jobs && tick == changeAt-travel:
		g.Apply(scene.Edit{Kind: scene.Travel, Setup: scene.Setup{Level: s.setup.Level + 1}})
	case s.change && !jobs && tick == changeAt-cheer:
		g.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: g.World.Goal - g.World.Score})
	}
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
