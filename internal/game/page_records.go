package game

import (
	"strconv"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// runKinds are the boards that each difficulty has.
var runKinds = [...]struct {
	board      save.Board
	name, note text.Message
}{
	{save.Board{}, text.MarkIn("records", "Alone"), text.Mark("Whole runs by one player, with no meteor.")},
	{save.Board{Meteor: true}, text.MarkIn("records", "Meteors"), text.Mark("Whole runs in which a meteor skipped a level.")},
	{save.Board{Together: true}, text.MarkIn("records", "Together"), text.Mark("Whole runs by several players, with no meteor.")},
	{save.Board{Meteor: true, Together: true}, text.MarkIn("records", "Both"), text.Mark("Whole runs with several players and a meteor.")},
}

func recordsItem(g *Game) menu.Item {
	return menu.Item{ID: "records", Label: text.Get("Records"), Icon: icons.Cup, Do: func() { openRecords(g) }}
}

func openRecords(g *Game) {
	difficulty, kind := int(g.settings.Difficulty), 0
	g.open(func(g *Game) menu.Page { return recordsPage(g, &difficulty, &kind) })
}

func recordsPage(g *Game, difficulty, kind *int) menu.Page {
	var kindNames []string
	for _, each := range runKinds {
		kindNames = append(kindNames, each.name.Get())
	}
	difficultyNames := []string{text.GetIn("difficulty", "Easy"), text.GetIn("difficulty", "Medium"), text.GetIn("difficulty", "Hard")}
	rows := menu.List(menu.TabBar("difficulty", difficultyNames, difficulty), menu.TabBar("kind", kindNames, kind))
	rows[0][0].Note = text.Get("The twenty fastest runs through all twenty levels.")
	rows[1][0].Note = runKinds[*kind].note.Get()
	pinned := len(rows)
	board := runKinds[*kind].board
	board.Difficulty = scene.Difficulty(*difficulty)
	for i, record := range g.keeper.Records().On(board) {
		rows = append(rows, menu.Row{recordItem(g, i+1, record)})
	}
	const leastRanks = 10
	for rank := len(rows) - pinned + 1; rank <= leastRanks; rank++ {
		rows = append(rows, menu.Row{{Kind: menu.Record, Number: rank, Label: text.Get("Nobody yet")}})
	}
	return menu.Page{
		Name: "records", Title: text.Get("Records"), Icon: icons.Cup, Width: 720, Height: 584, Back: g.menus.Pop, Rows: rows, Pinned: pinned,
	}
}

func recordItem(g *Game, rank int, record save.Record) menu.Item {
	item := menu.Item{
		ID: "record_" + strconv.Itoa(rank), Kind: menu.Record, Number: rank, Label: record.Name, Value: menu.Stopwatch(record.Ticks),
		Note: text.Get("This run has no replay."), Do: func() {},
	}
	if rank <= len(medals) {
		item.Medal = medals[rank-1].Medal
	}
	if record.Replay != "" {
		item.Icon, item.Note, item.Do = icons.Play, text.Get("Choose it to watch the run."), func() { g.wantedReplay = record.Replay }
	}
	if record.Slowed {
		markSlowed(&item)
	}
	return item
}
