package game

import (
	"strconv"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

func togetherItem(g *Game) menu.Item {
	return menu.Item{ID: "together", Label: text.Get("Together"), Icon: icons.Gamepad, Do: func() { g.open(togetherPage) }}
}

func togetherPage(g *Game) menu.Page {
	rows := []menu.Row{
		{{Kind: menu.Line, Label: text.Get("On the couch: press Start on another pad, at any time.")}},
		{{Kind: menu.Line, Label: text.Get("On your network: one hosts, and up to three join.")}},
		g.titleSet().hostItems(g),
		{{ID: "join", Label: text.Get("Join"), Icon: icons.Paw, Do: func() { openJoin(g) }}},
	}
	if saved := hostSavedItem(g); saved.Selectable() {
		rows = append(rows, menu.Row{saved})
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

// hostPlayItem is the title's Play, with the door open.
func hostPlayItem(g *Game) menu.Item {
	return menu.Item{ID: "host", Label: text.Get("Host"), Icon: icons.Home, Do: func() { startHosting(g, g.play) }}
}

// hostItem opens a game that is under way to guests, or closes it again.
func hostItem(g *Game) menu.Item {
	if g.Role() == RoleHost {
		return menu.Item{ID: "stop_hosting", Label: text.Get("Stop hosting"), Icon: icons.Cross, Weight: 1.3, Do: g.Disconnect}
	}
	item := hostPlayItem(g)
	item.Icon = icons.Globe
	return item
}

// hostSavedItem is the title's Continue, with the door open.
func hostSavedItem(g *Game) menu.Item {
	item := g.titleSet().continueItem(g)
	item.ID, item.Label = "host_continue", text.Get("Continue and host")
	if resume := item.Do; resume != nil {
		item.Do = func() { startHosting(g, resume) }
	}
	return item
}

func startHosting(g *Game, start func()) {
	if err := g.host(start); err != nil {
		g.Notify(text.Get("Cannot host: %s.", text.Reason(err)))
	}
}
