package game

import (
	"fmt"

	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

const longestAddress = 64 // letters

// LongestCode is how many letters of a host's code a guest can enter.
const LongestCode = 32

func (g *Game) togetherPage() menu.Page {
	items := []menu.Item{
		{Kind: menu.Line, Label: "On the couch: press Start on another pad, at any time."},
		{Kind: menu.Line, Label: "On your network: one hosts, and up to three join."},
		{Label: "Host", Icon: canvas.Home, Do: func() { g.complain("Cannot host", g.Host()) }},
		{Label: "Join", Icon: canvas.Paw, Do: g.askAddress},
	}
	return menu.Page{
		Name: "together", Title: "Together", Icon: canvas.Gamepad, Width: 620, Back: g.back,
		Rows: menu.List(append(items, g.leavers()...)...), Start: menu.Place{Row: 2},
	}
}

// leavers returns an item for each player on the couch but the first.
func (g *Game) leavers() (items []menu.Item) {
	for player := range g.Locals() {
		if player != g.Own() {
			leave := func() { g.Apply(scene.Edit{Kind: scene.Leave, Seat: player.Seat}) }
			items = append(items, menu.Item{Label: fmt.Sprintf("Player %d leaves", player.Seat+1), Icon: canvas.Cross, Do: leave})
		}
	}
	return items
}

func (g *Game) askAddress() {
	g.openField("address", "The host's address", menu.NewField(g.link.address, longestAddress), func(address string) {
		g.back()
		g.AskCode(address)
	})
}

// AskCode has the player enter the code of the host at an address, and joins him.
func (g *Game) AskCode(address string) {
	g.link.address = address
	g.openField("code", "The host's code", menu.NewField("", LongestCode), func(code string) {
		g.back()
		g.complain("Cannot join", g.Join(address, code))
	})
}

func (g *Game) joiningPage() menu.Page {
	giveUp := func() {
		g.Disconnect()
		g.back()
	}
	return menu.Page{
		Name: "joining", Title: "Scratching at the door", Icon: canvas.Paw, Width: 560, Back: giveUp, Start: menu.Place{Row: 1},
		Rows: menu.List(menu.Item{Kind: menu.Line, Label: g.link.address}, menu.Item{Label: "Never mind", Icon: canvas.Cross, Do: giveUp}),
	}
}

func (g *Game) complain(what string, err error) {
	if err != nil {
		g.Notify(fmt.Sprintf("%s: %v.", what, err))
	}
}
