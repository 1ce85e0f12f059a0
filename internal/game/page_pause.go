package game

import (
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

func pausePage(g *Game) menu.Page {
	items := []menu.Item{{ID: "resume", Label: text.Get("Resume"), Icon: icons.Play, Do: g.menus.Pop}}
	if setup := g.World.Setup; setup.Single && g.Role() != RoleGuest {
		items = append(items, menu.Item{ID: "restart_level", Label: text.Get("Start again"), Icon: icons.Again, Do: func() { g.startLevel(setup.Level) }})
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
