package game

import (
	"slices"

	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

func classicPage(g *Game) menu.Page {
	difficulty := settings.Options[slices.IndexFunc(settings.Options[:], func(o settings.Option) bool { return o.Name == "difficulty" })]
	return menu.Page{
		Name: "classic", Title: text.Get("Classic"), Icon: icons.Clock, Width: 660, Back: g.menus.Pop, Start: menu.Place{Row: 1},
		Rows: menu.List(
			menu.Item{Kind: menu.Line, Label: text.Get("The original game: eat the treats, and race the clock.")},
			menu.Item{ID: "play", Label: text.Get("Play"), Icon: icons.Play, Do: g.startRun},
			continueClassicItem(g),
			optionItem(difficulty, &g.settings, rules.Classic),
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
