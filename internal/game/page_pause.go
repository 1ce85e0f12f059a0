package game

import (
	"rudi-foodi/internal/canvas"
	"rudi-foodi/internal/menu"
)

func (g *Game) pausePage() menu.Page {
	items := []menu.Item{{Label: "Resume", Icon: canvas.Play, Do: g.back}}
	if setup := g.World.Setup; setup.Single {
		items = append(items, menu.Item{Label: "Start again", Icon: canvas.Again, Do: func() { g.playLevel(setup.Level) }})
	}
	items = append(items,
		menu.Item{Label: "Settings", Icon: canvas.Gear, Do: g.openSettings},
		menu.Item{Label: "Back to the title", Icon: canvas.Home, Do: g.showTitle},
		menu.Item{Label: "Quit", Icon: canvas.Power, Do: func() { g.quit = true }},
	)
	return menu.Page{Name: "pause", Title: "Paused", Icon: canvas.Paw, Width: 440, Back: g.back, Rows: menu.List(items...)}
}
