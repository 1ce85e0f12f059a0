package game

import (
	"strconv"

	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

const longestAddress = 64 // letters

// LongestCode is how many letters of a host's code a guest can enter.
const LongestCode = 32

func togetherPage(g *Game) menu.Page {
	hosts := menu.Row{{ID: "host", Label: text.Get("Host"), Icon: icons.Home, Do: func() { startHosting(g, g.play) }}}
	if g.PlayRules != rules.Classic {
		hosts[0].Value = text.Get("Adventure")
		hosts = append(hosts, menu.Item{ID: "host_classic", Label: text.Get("Host Classic"), Icon: icons.Clock, Do: func() { startHosting(g, g.startRun) }})
	}
	rows := []menu.Row{
		{{Kind: menu.Line, Label: text.Get("On the couch: press Start on another pad, at any time.")}},
		{{Kind: menu.Line, Label: text.Get("On your network: one hosts, and up to three join.")}},
		hosts,
		{{ID: "join", Label: text.Get("Join"), Icon: icons.Paw, Do: func() { askAddress(g) }}},
	}
	return menu.Page{
		Name: "together", Title: text.Get("Together"), Icon: icons.Gamepad, Width: 620, Back: g.menus.Pop,
		Rows: append(rows, menu.List(leaveItems(g)...)...), Start: menu.Place{Row: 2},
	}
}

// leaveItems returns an item for each player on the couch but the first.
func leaveItems(g *Game) (items []menu.Item) {
	for player := range g.Locals() {
		if player != g.Own() {
			leave := func() { g.unseat(player.Seat) }
			items = append(items, menu.Item{
				ID: "leave_" + strconv.Itoa(player.Seat+1), Label: text.Get("Player %d leaves", player.Seat+1), Icon: icons.Cross, Do: leave,
			})
		}
	}
	return items
}

func askAddress(g *Game) {
	g.open(fieldPage("address", text.Get("The host's address"), menu.NewField(g.lastAddress, longestAddress), func(address string) {
		g.menus.Pop()
		g.AskCode(address)
	}))
}

// AskCode has the player enter the code of the host at an address, and joins him.
func (g *Game) AskCode(address string) {
	g.lastAddress = address
	g.open(fieldPage("code", text.Get("The host's code"), menu.NewField("", LongestCode), func(code string) {
		g.menus.Pop()
		if err := g.Join(address, code); err != nil {
			g.Notify(text.Get("Cannot join: %s.", text.Reason(err)))
		}
	}))
}

func joiningPage(g *Game) menu.Page {
	giveUp := func() {
		g.Disconnect()
		g.menus.Pop()
	}
	return menu.Page{
		Name: "joining", Title: text.Get("Scratching at the door"), Icon: icons.Paw, Width: 560, Back: giveUp, Start: menu.Place{Row: 1},
		Rows: menu.List(menu.Item{Kind: menu.Line, Label: g.lastAddress}, menu.Item{ID: "cancel", Label: text.Get("Never mind"), Icon: icons.Cross, Do: giveUp}),
	}
}

func startHosting(g *Game, start func()) {
	if err := g.host(start); err != nil {
		g.Notify(text.Get("Cannot host: %s.", text.Reason(err)))
	}
}
