package game

import (
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

func pausePage(g *Game) menu.Page {
	items := []menu.Item{{ID: "resume", Label: text.Get("Resume"), Icon: icons.Play, Do: g.menus.Pop}}
	if g.Role() != RoleGuest { // the run is the host's
		items = append(items, restartItem(g))
	}
	items = append(append(items, leaveItems(g)...),
		menu.Item{ID: "settings", Label: text.Get("Settings"), Icon: icons.Gear, Do: func() { openSettings(g) }},
		menu.Item{ID: "title", Label: text.Get("Back to the title"), Icon: icons.Home, Do: g.showTitle},
		menu.Item{ID: "quit", Label: text.Get("Quit"), Icon: icons.Power, Do: func() { g.quit = true }},
	)
	title := text.Get("Paused")
	if g.Role().Networked() {
		title = text.Get("Still running")
	}
	if address, code, hosting := g.Invitation(); hosting {
		items = append(items, menu.Item{Kind: menu.Line, Label: text.Get("%s, code %s", address, code)})
	}
	return menu.Page{Name: "pause", Title: title, Icon: icons.Paw, Width: 440, Back: g.menus.Pop, Rows: menu.List(items...)}
}

// restartItem cannot be chosen once the level is won or lost, unless that level is the whole run.
func restartItem(g *Game) menu.Item {
	item := menu.Item{ID: "restart_level", Label: text.Get("Start the level again"), Icon: icons.Again}
	switch w := g.World; {
	case w.Setup.Single:
		item.Do = func() { g.startLevel(w.Setup.Level) } // with its clock and its ghost
	case w.Mode == scene.ModePlay && !w.Caught() && w.Score < w.Goal:
		item.Do = func() {
			g.menus = nil
			g.Apply(scene.Edit{Kind: scene.RestartLevel})
		}
	}
	return item
}
