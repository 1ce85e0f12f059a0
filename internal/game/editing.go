package game

import (
	"rudi-foodi/internal/userfile"
	"rudi-foodi/scene"
)

// SetMistakes shows the mistakes in the file of the level that is being played, until it is called with nil.
func (g *Game) SetMistakes(err error) { g.mistakes, g.stillSteps = userfile.Mistakes(err), 0 }

// Mistakes returns them, from the top of the file down.
func (g *Game) Mistakes() []userfile.Mistake { return g.mistakes }

// Stance is where a player stands, and how his camera looks at him.
type Stance struct {
	stand  scene.Edit
	camera Camera
}

// Stances returns those of the players at this machine, if they are in play.
func (g *Game) Stances() (all []Stance) {
	for player := range g.Locals() {
		if at := player.Position; g.World.Mode == scene.ModePlay {
			stand := scene.Edit{Kind: scene.Stand, Seat: player.Seat, X: at.X, Y: at.Y, Z: at.Z, Heading: player.Heading}
			all = append(all, Stance{stand, g.Cameras[player.Seat]})
		}
	}
	return all
}

// Resume seats the players of a level's last version in the new one, each where he was. It does so by edits, so a
// replay holds it.
func (g *Game) Resume(stances []Stance) {
	for _, s := range stances {
		seat := s.stand.Seat
		if g.World.Player(seat) == nil {
			g.Apply(scene.Edit{Kind: scene.Join, Seat: seat})
		}
		g.Apply(s.stand)
		g.Cameras[seat].resume(&s.camera, g.World, g.World.Player(seat))
	}
}
