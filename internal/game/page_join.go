package game

import (
	"cmp"
	"slices"
	"strconv"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

const longestAddress = 64 // letters

// LongestCode is how many letters of a host's code a guest can enter.
const LongestCode = 32

// openJoin lists the hosts nearby or, where they cannot be looked for, asks for an address at once.
func openJoin(g *Game) {
	if g.Network != nil && g.browser == nil {
		g.browser = g.Network.Browse()
	}
	if g.browser == nil {
		askAddress(g)
		return
	}
	g.open(joinPage)
}

// stopBrowsing ends the search for hosts once its page has closed.
func (g *Game) stopBrowsing() {
	if g.browser != nil && !slices.ContainsFunc(g.menus, func(m *menu.Menu) bool { return m.Name == "join" }) {
		g.browser.Close()
		g.browser = nil
	}
}

// joinPage starts on the row in which the first host will appear.
func joinPage(g *Game) menu.Page {
	items := []menu.Item{{Kind: menu.Line, Label: text.Get("Sniffing for games. One machine has to host.")}}
	for i, host := range g.browser.Hosts() {
		items[0].Label = text.Get("Choose a game, and type its code.")
		items = append(items, menu.Item{
			ID: "host_" + strconv.Itoa(i+1), Icon: icons.Home, Label: cmp.Or(host.Level, host.Address), Value: host.Machine, Note: host.Address,
			Do: func() { g.AskCode(host.Address) },
		})
	}
	items = append(items, menu.Item{
		ID: "address", Label: text.Get("Type an address"), Icon: icons.Pen, Note: text.Get("The host's screen shows it."), Do: func() { askAddress(g) },
	})
	return menu.Page{
		Name: "join", Title: text.Get("Join"), Icon: icons.Paw, Width: 700, Back: g.menus.Pop, Rows: menu.List(items...), Start: menu.Place{Row: 1},
	}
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
