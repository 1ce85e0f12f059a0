package game

import (
	"cmp"
	"slices"
	"strconv"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

var endings = [...]struct{ title, line text.Message }{
	scene.Bored:      {text.Mark("Rudi got bored."), text.Mark("Thank you for feeding him.")},
	scene.Blasted:    {text.Mark("That was the room."), text.Mark("Rudi is fine.")},
	scene.Victorious: {text.Mark("The catcher is off duty."), text.Mark("Rudi has no comment.")},
	scene.Cleared:    {title: text.Mark("Fed.")},
}

func endPage(g *Game) menu.Page {
	world := g.World
	ending := endings[world.Ending]
	rows := []menu.Row{{{Kind: menu.Line, Label: ending.line.Get()}}, facts(g)}
	if g.playsOwnPack() { // each job's card has given its time
		rows[0][0] = menu.Item{Kind: menu.Heading, Label: text.FromLevel(g.own.Name)}
	} else if timedOneLevel(g.World) {
		medal, next := medalFor(world.Level, world.LevelTicks)
		rows[0][0] = menu.Item{Kind: menu.Heading, Label: text.FromLevel(world.Level.Name), Medal: medal}
		rows = append(rows, menu.Row{{Kind: menu.Line, Label: text.Sentences(againstBest(world.LevelTicks, g.run.bestBefore), next)}})
	}
	if len(world.Players) > 1 {
		rows = append(rows, menu.Row{{Kind: menu.Heading, Label: whoAteMost(world.Players)}})
	}
	if g.run.place > 0 {
		line := text.Get("Number %d in the records: %s", g.run.place, g.keeper.Records().LastName)
		rows = append(rows, menu.Row{{Kind: menu.Heading, Label: line}})
	}
	return menu.Page{
		Name: "end", Title: ending.title.Get(), Card: true, Width: 740, Back: g.showTitle,
		Rows: append(rows, endButtons(g)), Start: menu.Place{Row: len(rows)},
	}
}

// timedOneLevel reports whether the run was one level, played to its goal. The last level has an ending even then.
func timedOneLevel(w *scene.World) bool {
	return w.Ending == scene.Cleared || w.Setup.Single && w.Ending != scene.Blasted
}

// againstBest compares a level's time with the best before it, if there was one.
func againstBest(ticks, best int) string {
	switch {
	case best == 0:
		return ""
	case ticks < best:
		return text.Get("A new best.")
	}
	return text.Get("The best is %s.", menu.Stopwatch(best))
}

func facts(g *Game) menu.Row {
	totals, ticks := g.World.Totals, g.World.Totals.Ticks
	if timedOneLevel(g.World) && !g.playsOwnPack() {
		ticks = g.World.LevelTicks
	}
	clones := 0
	for _, player := range g.World.Players {
		clones += len(player.Pack.Ring())
	}
	row := menu.Row{{Kind: menu.Fact, Icon: icons.Clock, Label: text.Get("Time"), Value: menu.Stopwatch(ticks), Weight: 1.5}}
	add := func(icon icons.Icon, label string, count int) {
		row = append(row, menu.Item{Kind: menu.Fact, Icon: icon, Label: label, Value: strconv.Itoa(count)})
	}
	add(icons.Bone, text.Get("Treats"), totals.Treats)
	add(icons.Sparkle, text.Get("Power-ups"), totals.PowerUps)
	add(icons.FaceHead, text.Get("Clones"), clones)
	if totals.Meteors > 0 {
		add(icons.Flame, text.Get("Meteors"), totals.Meteors)
	}
	if totals.Catches > 0 {
		add(icons.Net, text.Get("Caught"), totals.Catches)
	}
	return row
}

func endButtons(g *Game) menu.Row {
	row, setup := menu.Row{{ID: "title", Label: text.GetIn("the title screen", "Title"), Icon: icons.Home, Do: g.showTitle}}, g.World.Setup
	if g.Role() == RoleGuest {
		return row // whether to play again is up to the host
	}
	if g.run.place > 0 {
		row = append(row, menu.Item{ID: "sign", Label: text.Get("Sign it"), Icon: icons.Pen, Do: func() { openName(g) }})
	}
	if g.playsOwnPack() {
		row = slices.Insert(row, 0, backToMyLevelsItem(g))
	}
	row = append(row, menu.Item{ID: "again", Label: text.Get("Again"), Icon: icons.Again, Do: func() { g.playedSet().playAgain(g) }})
	if next := setup.Level + 1; setup.Single && g.World.Book().Has(next) {
		row = append(row, menu.Item{ID: "next_level", Label: text.Get("Next level"), Icon: icons.Play, Do: func() { g.startLevel(next) }})
		slices.Reverse(row) // the first is selected
	}
	return row
}

func whoAteMost(players []*scene.Player) string {
	ranked := slices.SortedStableFunc(slices.Values(players), func(a, b *scene.Player) int { return cmp.Compare(b.Eaten, a.Eaten) })
	most := ranked[0].Eaten
	if most == ranked[1].Eaten {
		return text.GetN("A tie, at %d treat.", "A tie, at %d treats.", most, most)
	}
	return text.GetN("Player %d ate most: %d treat.", "Player %d ate most: %d treats.", most, ranked[0].Seat+1, most)
}

func openName(g *Game) {
	field := menu.NewField(g.keeper.Records().LastName, save.NameLength)
	g.open(fieldPage("name", text.Get("Who was that?"), field, func(name string) {
		g.keeper.Sign(name)
		g.menus.Pop()
	}))
}
