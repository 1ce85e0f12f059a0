package game

import (
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

func classicItem(g *Game) menu.Item {
	return menu.Item{ID: "classic", Label: text.Get("Classic"), Value: text.Get("original game"), Icon: icons.Clock, Do: func() { g.open(classicPage) }}
}

func classicPage(g *Game) menu.Page {
	return menu.Page{
		Name: "classic", Title: text.Get("Classic"), Icon: icons.Clock, Width: 660, Back: g.menus.Pop, Start: menu.Place{Row: 2},
		Rows: menu.List(
			menu.Item{Kind: menu.Line, Label: text.Get("The original game: eat the treats, and race the clock.")},
			menu.Item{Kind: menu.Line, Label: text.Get("He starts at a walk. Every shoe makes him faster, for good.")},
			menu.Item{ID: "play", Label: text.Get("Play"), Icon: icons.Play, Do: g.startRun},
			continueClassicItem(g),
			optionItem(optionNamed("difficulty"), &g.settings, classicSet{}),
			levelsItem(g, classicLevels),
			recordsItem(g),
		),
	}
}

func continueClassicItem(g *Game) menu.Item {
	item := menu.Item{ID: "continue", Label: text.Get("Continue"), Icon: icons.Paw}
	if checkpoint := g.keeper.Progress().Checkpoint; checkpoint != nil && builtIn(g.World) {
		item.Value, item.Do = placeName(checkpoint.Level), func() { g.continueRun(*checkpoint) }
	}
	return item
}
