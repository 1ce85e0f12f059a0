package game

import (
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// runKinds are the boards that each difficulty has.
var runKinds = [...]save.Board{{}, {Meteor: true}, {Together: true}, {Meteor: true, Together: true}}

func (g *Game) openRecords() {
	difficulty, kind := int(g.settings.Difficulty), 0
	g.open(func() menu.Page { return g.recordsPage(&difficulty, &kind) })
}

func (g *Game) recordsPage(difficulty, kind *int) menu.Page {
	rows := menu.List(
		menu.TabBar([]string{"Easy", "Medium", "Hard"}, difficulty),
		menu.TabBar([]string{"Alone", "Meteors", "Together", "Both"}, kind),
	)
	rows[0][0].Note = "The twenty fastest runs through all twenty levels."
	rows[1][0].Note = [len(runKinds)]string{
		"Whole runs by one player, with no meteor.", "Whole runs in which a meteor skipped a level.",
		"Whole runs by several players, with no meteor.", "Whole runs with several players and a meteor.",
	}[*kind]
	pinned := len(rows)
	board := runKinds[*kind]
	board.Difficulty = scene.Difficulty(*difficulty)
	for i, record := range g.keeper.Records().On(board) {
		rows = append(rows, menu.Row{g.recordItem(i+1, record)})
	}
	const leastRanks = 10
	for rank := len(rows) - pinned + 1; rank <= leastRanks; rank++ {
		rows = append(rows, menu.Row{{Kind: menu.Record, Number: rank, Label: "Nobody yet"}})
	}
	return menu.Page{
		Name: "records", Title: "Records", Icon: canvas.Cup, Width: 720, Height: 584, Back: g.back, Rows: rows, Pinned: pinned,
	}
}

func (g *Game) recordItem(rank int, record save.Record) menu.Item {
	item := menu.Item{
		Kind: menu.Record, Number: rank, Label: record.Name, Value: menu.Stopwatch(record.Ticks),
		Note: "This run has no replay.", Do: func() {},
	}
	if rank <= len(medals) {
		item.Medal = medals[rank-1].Medal
	}
	if record.Replay != "" {
		item.Icon, item.Note, item.Do = canvas.Play, "Choose it to watch the run.", func() { g.wanted = record.Replay }
	}
	return item
}
