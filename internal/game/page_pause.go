package game

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

func pausePage(g *Game) menu.Page {
	page := menu.Page{Name: "pause", Title: text.Get("Paused"), Icon: icons.Paw, Back: g.menus.Pop}
	var play []menu.Item
	if g.Role() != RoleGuest && !atHome(g.World) { // the run is the host's
		play = append(play, restartItem(g))
	}
	play = append(append(play, photoItems(g)...), leaveItems(g)...)
	program := []menu.Item{
		settingsItem(g),
		{ID: "title", Label: text.Get("Back to the title"), Icon: icons.Bone, Do: g.showTitle},
		quitItem(g),
	}
	resume := menu.Item{ID: "resume", Label: text.Get("Resume"), Icon: icons.Play, Do: g.menus.Pop}
	var host []menu.Item
	if g.Role() != RoleGuest {
		host = append(host, hostItem(g))
	}
	page.Rows, page.Width = g.playedSet().pauseLayout(g, resume, play, host, program)
	if g.Role().Networked() {
		page.Title = text.Get("Still running")
	}
	if address, code, hosting := g.Invitation(); hosting {
		page.Rows = append(page.Rows, menu.Row{{Kind: menu.Line, Label: text.Get("%s, code %s", address, code)}})
		page.Width = max(page.Width, 540)
	}
	return page
}

func atHome(w *scene.World) bool { return w.Level.Number == level.Home }

// pausePictures are what a child who cannot read may want.
func pausePictures(g *Game, resume menu.Item) menu.Row {
	resume.Picture = g.LevelPicture(g.World.Level.Number)
	row := append(append(menu.Row{resume}, travelItems(g)...),
		menu.Item{ID: "kennel", Label: text.Get("Kennel"), Icon: icons.Hat, Do: func() { g.open(kennelPage) }})
	for i := range row {
		row[i].Kind = menu.Photo
	}
	return row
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
	if w.Book().Has(level.Home) && !atHome(w) {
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
	case w.Mode == scene.ModePlay && !w.Caught() && g.playedSet().mayRestart(w):
		item.Do = func() {
			g.menus = nil
			g.Apply(scene.Edit{Kind: scene.RestartLevel})
		}
	}
	return item
}
