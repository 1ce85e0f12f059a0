package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

var endings = [...]struct{ title, line string }{
	scene.Bored:      {"Rudi got bored.", "Thank you for feeding him."},
	scene.Blasted:    {"That was the room.", "Rudi is fine."},
	scene.Victorious: {"The catcher is off duty.", "Rudi has no comment."},
	scene.Cleared:    {"Fed.", ""},
}

func (g *Game) endPage() menu.Page {
	world := g.World
	ending := endings[world.Ending]
	rows := []menu.Row{{{Kind: menu.Line, Label: ending.line}}, g.facts()}
	if g.timedOneLevel() {
		medal, next := medalFor(world.Level, world.LevelTicks)
		rows[0][0] = menu.Item{Kind: menu.Heading, Label: world.Level.Name, Medal: medal}
		rows = append(rows, menu.Row{{Kind: menu.Line, Label: g.run.verdict + next}})
	}
	if len(world.Players) > 1 {
		rows = append(rows, menu.Row{{Kind: menu.Heading, Label: whoAteMost(world.Players)}})
	}
	if g.run.place > 0 {
		line := fmt.Sprintf("Number %d in the records: %s", g.run.place, g.keeper.Records().LastName)
		rows = append(rows, menu.Row{{Kind: menu.Heading, Label: line}})
	}
	return menu.Page{
		Name: "end", Title: ending.title, Card: true, Width: 740, Back: g.showTitle,
		Rows: append(rows, g.waysOn()), Start: menu.Place{Row: len(rows)},
	}
}

// timedOneLevel reports whether the run was one level, played to its goal. The last level has an ending even then.
func (g *Game) timedOneLevel() bool {
	return g.World.Ending == scene.Cleared || g.World.Setup.Single && g.World.Ending != scene.Blasted
}

func (g *Game) facts() menu.Row {
	totals, ticks := g.World.Totals, g.World.Totals.Ticks
	if g.timedOneLevel() {
		ticks = g.World.LevelTicks
	}
	clones := 0
	for _, player := range g.World.Players {
		clones += len(player.Pack.Ring())
	}
	row := menu.Row{{Kind: menu.Fact, Icon: canvas.Clock, Label: "Time", Value: menu.Stopwatch(ticks), Weight: 1.5}}
	add := func(icon canvas.Icon, label string, count int) {
		row = append(row, menu.Item{Kind: menu.Fact, Icon: icon, Label: label, Value: strconv.Itoa(count)})
	}
	add(canvas.Bone, "Treats", totals.Treats)
	add(canvas.Sparkle, "Power-ups", totals.PowerUps)
	add(canvas.FaceHead, "Clones", clones)
	if totals.Meteors > 0 {
		add(canvas.Flame, "Meteors", totals.Meteors)
	}
	if totals.Catches > 0 {
		add(canvas.Net, "Caught", totals.Catches)
	}
	return row
}

func (g *Game) waysOn() menu.Row {
	row, setup := menu.Row{{Label: "Title", Icon: canvas.Home, Do: g.showTitle}}, g.World.Setup
	if g.Visiting() {
		return row // whether to play again is up to the host
	}
	if g.run.place > 0 {
		row = append(row, menu.Item{Label: "Sign it", Icon: canvas.Pen, Do: g.openName})
	}
	if !setup.Single {
		return append(row, menu.Item{Label: "Again", Icon: canvas.Again, Do: g.play})
	}
	row = append(row, menu.Item{Label: "Again", Icon: canvas.Again, Do: func() { g.playLevel(setup.Level) }})
	if next := setup.Level + 1; g.World.Book().Level(next) != nil {
		row = append(row, menu.Item{Label: "Next level", Icon: canvas.Play, Do: func() { g.playLevel(next) }})
		slices.Reverse(row) // the first is selected
	}
	return row
}

func whoAteMost(players []*scene.Player) string {
	ranked := slices.SortedStableFunc(slices.Values(players), func(a, b *scene.Player) int { return cmp.Compare(b.Eaten, a.Eaten) })
	if ranked[0].Eaten == ranked[1].Eaten {
		return fmt.Sprintf("A tie, at %d treats.", ranked[0].Eaten)
	}
	return fmt.Sprintf("Player %d ate most: %d treats.", ranked[0].Seat+1, ranked[0].Eaten)
}

func (g *Game) openName() {
	g.openField("name", "Who was that?", menu.NewField(g.keeper.Records().LastName, save.NameLength), func(name string) {
		g.keeper.Sign(name)
		g.back()
	})
}
