package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// Menu returns the menu in front, or nil if none is open.
func (g *Game) Menu() *menu.Menu { return g.menus.Front() }

// open puts a page in front. It is built afresh after every step.
func (g *Game) open(page func(*Game) menu.Page) { g.menus.Push(func() menu.Page { return page(g) }) }

// openSuddenly opens a page that the player has not asked for with a button.
func (g *Game) openSuddenly(page func(*Game) menu.Page) {
	g.open(page)
	g.Menu().Sudden = true
}

// fieldPage returns a page that asks for a line of text, and calls done with it unless the player goes back.
func fieldPage(name, question string, field *menu.Field, done func(entered string)) func(*Game) menu.Page {
	return func(g *Game) menu.Page {
		page := field.Page(done)
		page.Name, page.Title, page.Back = name, question, g.menus.Pop
		return page
	}
}

// matchMenus opens the title's menu or the end card when the World has come to them.
func (g *Game) matchMenus() {
	if len(g.menus) > 0 {
		return
	}
	switch {
	case g.World.Mode == scene.ModeTitle:
		g.open(titlePage)
	case g.World.Mode == scene.ModeEnd && g.run.ended:
		g.playedSet().openEnding(g)
	}
}

// pausable reports whether a menu over the World is a pause, and not the title's menu or the end card.
func pausable(w *scene.World) bool { return w.Mode != scene.ModeTitle && w.Mode != scene.ModeEnd }

func (g *Game) inPauseMenu() bool { return len(g.menus) > 0 && pausable(g.World) }

// stepMenus gives the whole step to the menu in front. With none open, it opens the pause if that is called for.
func (g *Game) stepMenus(step *input.Step, interrupted bool) {
	const lastJump = 0.5 // seconds after a level's last treat in which the jump button is not meant for the card
	g.matchMenus()
	front, pressed := g.Menu(), step.Pressed()
	if front == nil {
		if interrupted || pressed.Has(input.Pause) || clicksCorner(step.Pointer, g.settings.TextSize) {
			g.open(pausePage)
			g.feedback = menu.Confirmed
		}
		return
	}
	switch {
	case g.World.Ending == scene.Cleared && g.World.ModeTime < lastJump && pressed.Has(input.Jump):
	case g.inPauseMenu() && pressed.Has(input.Pause) && !pressed.Has(input.MenuButtons) && front.Listen == nil && front.Field == nil:
		g.menus, g.feedback = nil, menu.WentBack
	default:
		g.feedback = front.Step(step, g.settings.TextSize)
	}
	*step = input.Step{} // the button that closes a menu must not also jump
}
