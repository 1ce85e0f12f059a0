package game

import (
	"strings"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// credits are one sentence each. What comes before the line break is shown large.
var credits = [...]text.Message{
	text.Mark("Beckham Miller\nmade the original Rudi Foodi, a game for the browser."),
	text.Mark("Rudi\nis a real dog."),
	text.Mark("Go, G3N, GLFW and Oto\nrun this one."),
	text.Mark("Quicksand and Comfortaa\nare its letters, with Motoya and WenQuanYi."),
}

// openCredits shows the credits, and calls done when they have been read.
func openCredits(g *Game, done func()) { g.open(func(*Game) menu.Page { return creditsPage(done) }) }

func creditsPage(done func()) menu.Page {
	var items []menu.Item
	for _, credit := range credits {
		heading, line, _ := strings.Cut(credit.Get(), "\n")
		items = append(items, menu.Item{Kind: menu.Heading, Label: heading}, menu.Item{Kind: menu.Line, Label: line})
	}
	items = append(items, menu.Item{Kind: menu.Line}, menu.Item{ID: "back", Label: text.Get("Good dog"), Icon: icons.Bone, Do: done})
	return menu.Page{Name: "credits", Title: text.Get("Credits"), Card: true, Width: 640, Back: done, Rows: menu.List(items...)}
}
