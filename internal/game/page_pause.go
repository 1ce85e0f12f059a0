package game

import (
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
)

func (g *Game) pausePage() menu.Page {
	items := []menu.Item{{Label: "Resume", Icon: canvas.Play, Do: g.back}}
	if setup := g.World.Setup; setup.Single && !g.Visiting() {
		items = append(items, menu.Item{Label: "Start again", Icon: canvas.Again, Do: func() { g.playLevel(setup.Level) }})
	}
	items = append(append(items, g.leavers()...),
		menu.Item{Label: "Settings", Icon: canvas.Gear, Do: g.openSettings},
		menu.Item{Label: "Back to the title", Icon: canvas.Home, Do: g.showTitle},
		menu.Item{Label: "Quit", Icon: canvas.Power, Do: func() { g.quit = true }},
	)
	title := "Paused"
	if g.networked() {
		title = "Still running"
	}
	if address, code, hosting := g.Invitation(); hosting {
		items = append(items, menu.Item{Kind: menu.Line, Label: address + ", code " + code})
	}
	return menu.Page{Name: "pause", Title: title, Icon: canvas.Paw, Width: 440, Back: g.back, Rows: menu.List(items...)}
}
