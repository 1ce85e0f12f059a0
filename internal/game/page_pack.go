package game

import (
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// packPage is about one file of My levels, and follows it as it is edited.
func packPage(pack *levelpack.Pack) func(*Game, *levelpack.Listing) menu.Page {
	const mostMistakes = 2 // that leave room for the levels
	return func(g *Game, listing *levelpack.Listing) menu.Page {
		if i := findPack(listing, pack.File); i >= 0 {
			pack = listing.Packs[i]
		}
		page := menu.Page{Name: "pack", Title: text.FromLevel(pack.Name), Icon: icons.Pen, Width: 900, Back: g.menus.Pop}
		for _, mistake := range pack.Mistakes[:min(len(pack.Mistakes), mostMistakes)] {
			page.Rows = append(page.Rows, menu.Row{{Kind: menu.Paragraph, Icon: icons.Alert, Label: firstLine(mistake)}})
		}
		page.Start.Row = len(page.Rows)
		switch len(pack.Levels) {
		case 0:
			page.Width, page.Rows = 700, append(page.Rows, menu.Row{showFolderItem(g)})
		case 1:
			page.Width, page.Rows = 700, append(page.Rows, loneLevelRows(g, pack)...)
		default:
			page.Rows = append(append(page.Rows, waysToPlay(g, pack)), packRows(g, pack)...)
		}
		return page
	}
}

func waysToPlay(g *Game, pack *levelpack.Pack) menu.Row {
	return menu.Row{
		{ID: "play", Label: text.Get("Play"), Icon: icons.Play, Do: func() { g.PlayPack(pack) }},
		{ID: "host", Label: text.Get("Host"), Icon: icons.Gamepad, Do: func() { g.hostPack(pack) }},
	}
}

func loneLevelRows(g *Game, pack *levelpack.Pack) []menu.Row {
	l, ways := &pack.Levels[0], waysToPlay(g, pack)
	tile := ownTile(g, l)
	for i := range ways {
		ways[i].Kind, ways[i].Picture = menu.Photo, tile.Picture
	}
	rows := []menu.Row{ways}
	if l.Motto != "" {
		rows = append(rows, menu.Row{{Kind: menu.Line, Label: text.FromLevel(l.Motto)}})
	}
	if tile.Won == nil {
		return rows
	}
	return append(rows, menu.List(
		menu.Item{Kind: menu.Shelf, Won: tile.Won},
		menu.Item{Kind: menu.Heading, Label: tile.Value, Medal: tile.Medal},
		menu.Item{Kind: menu.Line, Label: tile.Note},
	)...)
}

// packRows has every level open, as whoever makes a pack has to try its last.
func packRows(g *Game, pack *levelpack.Pack) []menu.Row {
	var tiles menu.Row
	for i, l := range pack.Levels {
		tile := ownTile(g, &pack.Levels[i])
		tile.Do = func() { g.playPack(pack, l.Number) }
		if l.Number != level.Home {
			tile.Number = l.Number
		}
		tiles = append(tiles, tile)
	}
	return tileRows(tiles)
}
