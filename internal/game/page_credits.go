package game

import (
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
)

func (g *Game) creditsPage() menu.Page {
	return menu.Page{Name: "credits", Title: "Credits", Card: true, Width: 640, Back: g.back, Rows: menu.List(
		menu.Item{Kind: menu.Heading, Label: "Beckham Miller"},
		menu.Item{Kind: menu.Line, Label: "made the original Rudi Foodi, a game for the browser."},
		menu.Item{Kind: menu.Heading, Label: "Rudi"},
		menu.Item{Kind: menu.Line, Label: "is a real dog."},
		menu.Item{Kind: menu.Heading, Label: "Go, G3N, GLFW and Oto"},
		menu.Item{Kind: menu.Line, Label: "run this one. The letters are Quicksand, under the OFL."},
		menu.Item{Kind: menu.Line},
		menu.Item{Label: "Good dog", Icon: canvas.Bone, Do: g.back},
	)}
}
