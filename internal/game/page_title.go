package game

import (
	"strconv"

	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
)

func (g *Game) titlePage() menu.Page {
	resume := menu.Item{Label: "Continue", Icon: canvas.Paw}
	if checkpoint := g.keeper.Progress().Checkpoint; checkpoint != nil && g.official() {
		resume.Value = "Level " + strconv.Itoa(checkpoint.Level)
		resume.Do = func() { g.resume(*checkpoint) }
	}
	return menu.Page{Name: "title", Width: 310, Rows: menu.List(
		menu.Item{Label: "Play", Icon: canvas.Play, Do: g.play},
		resume,
		menu.Item{Label: "Levels", Icon: canvas.Grid, Do: g.openLevels},
		menu.Item{Label: "Together", Icon: canvas.Gamepad, Do: func() { g.open(g.togetherPage) }},
		menu.Item{Label: "Records", Icon: canvas.Cup, Do: g.openRecords},
		menu.Item{Label: "Settings", Icon: canvas.Gear, Do: g.openSettings},
		menu.Item{Label: "Credits", Icon: canvas.Heart, Do: func() { g.open(g.creditsPage) }},
		menu.Item{Label: "Quit", Icon: canvas.Power, Do: func() { g.quit = true }},
	)}
}
