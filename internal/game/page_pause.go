package game

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

func pausePage(g *Game) menu.Page {
	items := []menu.Item{{ID: "resume", Label: text.Get("Resume"), Icon: icons.Play, Do: g.menus.Pop}}
	if inAdventure(g.World) {
		items = append(items, travelItems(g)...)
		items = append(items, menu.Item{ID: "kennel", Label: text.Get("Kennel"), Icon: icons.Hat, Do: func() { g.open(kennelPage) }})
	}
	if g.Role() != RoleGuest && g.World.Level.Number != level.Home { // the run is the host's
		items = append(items, restartItem(g))
	}
	items = append(items, photoItems(g)...)
	items = append(append(items, leaveItems(g)...),
		settingsItem(g),
		menu.Item{ID: "title", Label: text.Get("Back to the title"), Icon: titleIcon(g), Do: g.showTitle},
		menu.Item{ID: "quit", Label: text.Get("Quit"), Icon: icons.Power, Do: func() { g.quit = true }},
	)
	title, width := text.Get("Paused"), 440.0
	if g.Role().Networked() {
		title = text.Get("Still running")
	}
	if address, code, hosting := g.Invitation(); hosting {
		items = append(items, menu.Item{Kind: menu.Line, Label: text.Get("%s, code %s", address, code)})
		width = 540
	}
	rows := menu.List(items...)
	if g.Role() != RoleGuest {
		rows[0] = append(rows[0], hostItem(g))
	}
	return menu.Page{Name: "pause", Title: title, Icon: icons.Paw, Width: width, Back: g.menus.Pop, Rows: rows}
}

// titleIcon leaves the house to Go home, where there is a home.
func titleIcon(g *Game) icons.Icon {
	if inAdventure(g.World) {
		return icons.Bone
	}
	return icons.Home
}

// travelItems lead out of the level. They cannot be chosen while Rudi is in the net or watches the meteor.
func travelItems(g *Game) (items []menu.Item) {
	w := g.World
	if g.Role() == RoleGuest {
		return nil
	}
	if w.Quest.Job.Done {
		items = append(items, goOnItem(g))
	}
	if w.Book().Has(level.Home) && w.Level.Number != level.Home {
		items = append(items, goHomeItem(g))
	}
	items = append(items, levelsItem(g, adventureLevels))
	if w.Mode != scene.ModePlay || w.Caught() {
		for i := range items {
			items[i].Do = nil
		}
	}
	return items
}

// restartItem cannot be chosen once the level is won or lost, unless that level is the whole run.
func restartItem(g *Game) menu.Item {
	item := menu.Item{ID: "restart_level", Label: text.Get("Start the level again"), Icon: icons.Again}
	switch w := g.World; {
	case w.Setup.Single:
		item.Do = func() { g.startLevel(w.Setup.Level) } // with its clock and its ghost
	case w.Mode == scene.ModePlay && !w.Caught() && (w.Score < w.Goal || inAdventure(w)):
		item.Do = func() {
			g.menus = nil
			g.Apply(scene.Edit{Kind: scene.RestartLevel})
		}
	}
	return item
}
