package game

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

func titlePage(g *Game) menu.Page {
	return menu.Page{Name: "title", Width: 310, Rows: g.titleSet().titleRows(g)}
}

func playItem(g *Game) menu.Item {
	return menu.Item{ID: "play", Label: text.Get("Play"), Icon: icons.Play, Do: g.play}
}

func quitItem(g *Game) menu.Item {
	return menu.Item{ID: "quit", Label: text.Get("Quit"), Icon: icons.Power, Do: func() { g.quit = true }}
}

func creditsItem(g *Game) menu.Item {
	return menu.Item{ID: "credits", Label: text.Get("Credits"), Icon: icons.Heart, Do: func() { openCredits(g, g.menus.Pop) }}
}

func continueAdventureItem(g *Game) menu.Item {
	item := menu.Item{ID: "continue", Label: text.Get("Continue"), Icon: icons.Paw}
	if place := g.keeper.Progress().Place; place != 0 && builtIn(g.World) {
		item.Value, item.Do = placeName(place), func() { g.startAdventure(place) }
	}
	return item
}

func placeName(number int) string {
	if number == level.Home {
		return text.GetIn("Rudi's garden", "Home")
	}
	return text.Get("Level %d", number)
}
