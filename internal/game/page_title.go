package game

import (
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

func titlePage(g *Game) menu.Page {
	resume := menu.Item{ID: "continue", Label: text.Get("Continue"), Icon: icons.Paw}
	if checkpoint := g.keeper.Progress().Checkpoint; checkpoint != nil && builtIn(g.World) {
		resume.Value = text.Get("Level %d", checkpoint.Level)
		resume.Do = func() { g.continueRun(*checkpoint) }
	}
	return menu.Page{Name: "title", Width: 310, Rows: menu.List(
		menu.Item{ID: "play", Label: text.Get("Play"), Icon: icons.Play, Do: g.startRun},
		resume,
		menu.Item{ID: "levels", Label: text.Get("Levels"), Icon: icons.Grid, Do: func() { openLevels(g) }},
		menu.Item{ID: "together", Label: text.Get("Together"), Icon: icons.Gamepad, Do: func() { g.open(togetherPage) }},
		menu.Item{ID: "records", Label: text.Get("Records"), Icon: icons.Cup, Do: func() { openRecords(g) }},
		menu.Item{ID: "settings", Label: text.Get("Settings"), Icon: icons.Gear, Do: func() { openSettings(g) }},
		menu.Item{ID: "credits", Label: text.Get("Credits"), Icon: icons.Heart, Do: func() { g.open(creditsPage) }},
		menu.Item{ID: "quit", Label: text.Get("Quit"), Icon: icons.Power, Do: func() { g.quit = true }},
	)}
}
