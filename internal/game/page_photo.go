package game

import (
	"rudi-foodi/internal/game/photo"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// Photo returns the state of photo mode, or nil outside it. Whoever saves the picture clears its Shutter.
func (g *Game) Photo() *photo.Shoot {
	if front := g.Menu(); front == nil || front.Name != "photo" {
		return nil
	}
	return &g.shoot
}

// photoItems offer photo mode where the pause really holds the World still.
func photoItems(g *Game) []menu.Item {
	if g.Role().Networked() || g.World.Mode != scene.ModePlay {
		return nil
	}
	return []menu.Item{{ID: "photo", Label: text.Get("Take photos"), Icon: icons.Eye, Do: func() {
		dog := g.Own()
		g.shoot = photo.Shoot{View: g.Cameras[dog.Seat].View, Seat: dog.Seat, Dog: dog.Position}
		g.open(photoPage)
	}}}
}

// photoPage has no sheet: it listens for the controls of play, and package ui shows which those are.
func photoPage(g *Game) menu.Page {
	take := menu.Item{ID: "take", Label: text.Get("Take the photo"), Do: func() { g.shoot.Shutter = true }}
	return menu.Page{Name: "photo", Rows: menu.List(take), Listen: func(step *input.Step) {
		for seat, command := range step.Commands {
			g.shoot.Fly(command, step.Looks[seat], g.World.Terrain.Field)
		}
		switch pressed := step.Pressed(); {
		case pressed.Has(input.Cancel | input.Pause):
			g.menus.Pop()
		case pressed.Has(input.Confirm):
			take.Do()
		case pressed.Has(input.Zoomies):
			g.shoot.NextPose()
		}
	}}
}
