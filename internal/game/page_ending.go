package game

import (
	"slices"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// endingPage looks back on Adventure: every place whose job is done, and what was won. The credits follow, and then home.
func endingPage(g *Game) menu.Page {
	won, badges := &g.World.Prizes, 0
	var places menu.Row
	for number := 1; number <= level.Count; number++ {
		place := menu.Item{Kind: menu.Snapshot}
		if won.In(number).Has(level.PrizeJob) {
			place.Picture = g.LevelPicture(number)
		}
		if won.Badge(number) {
			badges++
		}
		places = append(places, place)
	}
	outOf := func(icon icons.Icon, label string, count, most int) menu.Item {
		return menu.Item{Kind: menu.Fact, Icon: icon, Label: label, Value: text.Get("%d of %d", count, most)}
	}
	done := func() { g.startAdventure(level.Home) }
	if g.Role() == RoleGuest {
		done = g.menus.Pop // he goes home with the host
	}
	buttons := menu.Row{{ID: "credits", Label: text.Get("Credits"), Icon: icons.Heart, Do: func() { openCredits(g, done) }}}
	if g.Role() == RoleGuest {
		buttons = append(buttons, endButtons(g)...)
	}
	rows := slices.Concat(
		menu.List(menu.Item{Kind: menu.Line, Label: text.Get("Everyone says thank you. Rudi would like his dinner.")}),
		slices.Collect(slices.Chunk(places, level.Count/2)),
		[]menu.Row{{
			outOf(icons.Check, text.Get("Jobs"), won.Jobs(), level.Count), outOf(icons.Cup, text.Get("Prizes"), won.Total(), prizes.Most),
			outOf(icons.Flame, text.Get("Meteors"), badges, level.Count),
		}, buttons},
	)
	return menu.Page{
		Name: "ending", Title: text.Get("A very good dog."), Card: true, Width: 860, Rows: rows, Start: menu.Place{Row: len(rows) - 1},
	}
}
