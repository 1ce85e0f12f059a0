package game

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// openCleared keeps the players in a level whose job is done, until they or their host have chosen where to go.
func openCleared(g *Game) {
	if g.Role() == RoleGuest {
		g.notices.add(notice{words: text.Get("The host chooses where to go next."), icon: icons.Arrow})
		return
	}
	g.Apply(scene.Edit{Kind: scene.Stay})
	g.openSuddenly(clearedPage)
}

func clearedPage(g *Game) menu.Page {
	w, number := g.World, g.World.Level.Number
	ways := menu.Row{
		{ID: "stay", Label: text.Get("Stay"), Icon: icons.Paw, Picture: g.LevelPicture(number), Do: g.menus.Pop},
		goOnItem(g),
	}
	start := menu.Place{Column: len(ways) - 1}
	if w.Book().Has(level.Home) {
		ways = append(ways, goHomeItem(g))
		if w.Prizes.Jobs() == 1 && w.Setup.Prizes.Jobs() == 0 { // a new player has yet to see it
			start.Column++
		}
	}
	for i := range ways {
		ways[i].Kind = menu.Photo
	}
	won := wonIn(g, &w.Prizes, number)
	won.Here = true
	rows := []menu.Row{{{Kind: menu.Shelf, Won: won}}}
	if left := (prizes.All &^ won.Lacks &^ won.Prizes).Count(); left > 0 {
		rows = append(rows, menu.Row{{Kind: menu.Line, Label: text.GetN("%d more prize is waiting here.", "%d more prizes are waiting here.", left, left)}})
	}
	if g.run.jobTicks > 0 {
		medal, next := medalFor(w.Level, g.run.jobTicks)
		rows = append(rows, menu.List(
			menu.Item{Kind: menu.Heading, Label: menu.Stopwatch(g.run.jobTicks), Medal: medal},
			menu.Item{Kind: menu.Line, Label: text.Sentences(againstBest(g.run.jobTicks, g.run.bestBefore), next)},
		)...)
	}
	start.Row = len(rows)
	return menu.Page{
		Name: "cleared", Title: text.Get("Good dog."), Card: true, Width: 780, Back: g.menus.Pop, Start: start, Rows: append(rows, ways),
	}
}

func goOnItem(g *Game) menu.Item {
	next := g.LevelPicture(g.World.Level.Number + 1)
	return menu.Item{ID: "go_on", Label: text.Get("Go on"), Icon: icons.Arrow, Picture: next, Do: func() { g.travel(0) }}
}

func goHomeItem(g *Game) menu.Item {
	home := g.LevelPicture(level.Home)
	return menu.Item{ID: "home", Label: text.Get("Go home"), Icon: icons.Home, Picture: home, Do: func() { g.travel(level.Home) }}
}

func wonIn(g *Game, won *prizes.Won, number int) *menu.Won {
	shown := &menu.Won{Prizes: won.In(number), Badge: won.Badge(number)}
	if g.playsOwnPack() {
		shown.Lacks = prizes.All &^ g.own.Level(number).Prizes
	}
	return shown
}
