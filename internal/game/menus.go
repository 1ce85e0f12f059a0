package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// Menu returns the menu in front, or nil if none is open.
func (g *Game) Menu() *menu.Menu {
	if len(g.menus) == 0 || g.watch != nil {
		return nil
	}
	return g.menus[len(g.menus)-1]
}

func (g *Game) open(build func() menu.Page) { g.menus = append(g.menus, menu.Open(build)) }

// back closes the menu in front.
func (g *Game) back() { g.menus = g.menus[:len(g.menus)-1] }

// openField asks for a line of text, and calls done with it unless the player goes back.
func (g *Game) openField(name, question string, field *menu.Field, done func(text string)) {
	g.open(func() menu.Page {
		page := field.Page(done)
		page.Name, page.Title, page.Back = name, question, g.back
		return page
	})
}

// matchMenus opens the title's menu or the end card when the World has come to them.
func (g *Game) matchMenus() {
	if len(g.menus) > 0 {
		return
	}
	switch {
	case g.World.Mode == scene.ModeTitle:
		g.open(g.titlePage)
	case g.World.Mode == scene.ModeEnd && g.run.ended:
		g.open(g.endPage)
	}
}

func (g *Game) stepMenu(step *input.Step) {
	const lastJump = 0.5 // seconds after a level's last treat in which the jump button is not meant for the card
	front, pressed := g.Menu(), step.Pressed()
	switch {
	case g.World.Ending == scene.Cleared && g.World.ModeTime < lastJump && pressed.Has(input.Jump):
	case g.inPauseMenu() && pressed.Has(input.Pause) && !pressed.Has(input.MenuButtons) && front.Listen == nil && front.Field == nil:
		g.menus, g.cue = nil, menu.WentBack
	default:
		g.cue = front.Step(step, g.settings.TextSize)
	}
	g.awaitDemo(step)
}
