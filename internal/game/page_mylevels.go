package game

import (
	"slices"
	"strconv"

	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

const ownAcross = 4 // tiles

func myLevelsItem(g *Game) menu.Item {
	return menu.Item{ID: "my_levels", Label: text.Get("My levels"), Icon: icons.Pen, Do: func() { g.open(listed(myLevelsPage)) }}
}

func backToMyLevelsItem(g *Game) menu.Item {
	item, file := myLevelsItem(g), g.own.File
	item.Do = func() { g.showMyLevels(file) }
	return item
}

// showMyLevels goes there from anywhere, and selects a file.
func (g *Game) showMyLevels(file string) {
	if demo, showing := g.driver.(*demoDriver); showing {
		demo.end()
	}
	g.showTitle()
	g.open(listed(myLevelsPage))
	if i := findPack(g.listing(), file); i >= 0 {
		g.Menu().Selected, g.Menu().Anchor = menu.Place{Row: 1 + i/ownAcross, Column: i % ownAcross}, 1+i/ownAcross
	}
}

// listed returns a page that is built again only when the folder has changed.
func listed(build func(*Game, *levelpack.Listing) menu.Page) func(*Game) menu.Page {
	var shown *levelpack.Listing
	var page menu.Page
	return func(g *Game) menu.Page {
		if now := g.listing(); now != shown {
			shown, page = now, build(g, now)
		}
		return page
	}
}

func myLevelsPage(g *Game, listing *levelpack.Listing) menu.Page {
	const twoRows = 56 + 2*172 // so that the sheet stays in place as the first files are read
	newLevel := menu.Item{ID: "new", Label: text.Get("New level"), Icon: icons.Plus, Note: text.Get("Makes a small level for you to change.")}
	if g.LevelFolder != nil {
		newLevel.Do = g.LevelFolder.New
	}
	var tiles []menu.Item
	for _, pack := range listing.Packs {
		tiles = append(tiles, packTile(g, pack))
	}
	rows, start := append([]menu.Row{{newLevel, showFolderItem(g)}}, tileRows(tiles)...), menu.Place{Row: min(1, len(tiles))}
	switch {
	case !listing.Complete:
		rows = append(rows, menu.Row{{Kind: menu.Line, Label: text.Get("Sniffing through the folder.")}})
	case len(tiles) == 0:
		rows = append(rows, menu.List(
			menu.Item{Kind: menu.Line},
			menu.Item{Kind: menu.Heading, Label: text.Get("Nothing here yet.")},
			menu.Item{Kind: menu.Line, Label: text.Get("Drop a level, or a zip of them, on this window.")},
		)...)
	}
	return menu.Page{
		Name: "mylevels", Title: text.Get("My levels"), Icon: icons.Pen, Width: 900, Height: twoRows, Back: g.menus.Pop,
		Rows: rows, Pinned: 1, Start: start,
	}
}

// tileRows fills the last row up with nothing, so that all tiles are equally wide.
func tileRows(tiles menu.Row) []menu.Row {
	for len(tiles)%ownAcross != 0 {
		tiles = append(tiles, menu.Item{Kind: menu.Line})
	}
	return slices.Collect(slices.Chunk(tiles, ownAcross))
}

func showFolderItem(g *Game) menu.Item {
	item := menu.Item{ID: "folder", Label: text.Get("Open the folder"), Icon: icons.Folder, Note: text.Get("Whatever you put in it shows in My levels.")}
	if g.LevelFolder != nil {
		item.Do = func() {
			if dir, err := g.LevelFolder.Show(); err != nil {
				g.Notify(text.Get("Cannot open the folder %s: %s.", dir, text.Reason(err)))
			} else {
				g.notices.add(notice{words: text.Get("Your levels are in %s", dir), icon: icons.Folder})
			}
		}
	}
	return item
}

func packTile(g *Game, pack *levelpack.Pack) (tile menu.Item) {
	switch count := len(pack.Levels); count {
	case 0:
		tile = menu.Item{Kind: menu.OwnLevel, Value: text.Get("Has a mistake")}
	case 1:
		tile = ownTile(g, &pack.Levels[0])
	default:
		won, most := wonInPack(g.keeper.Progress().Own, pack), 0
		for _, l := range pack.Levels {
			most += l.Prizes.Count()
		}
		tile = menu.Item{
			Kind: menu.OwnLevel, Stacked: true, Picture: ownPicture(&pack.Levels[0]),
			Value: text.GetN("%d level", "%d levels", count, count), Note: text.Get("Prizes here: %d of %d.", won.Total(), most),
		}
	}
	tile.ID, tile.Label, tile.Do = "file_"+pack.File, text.FromLevel(pack.Name), func() { g.open(listed(packPage(pack))) }
	if len(pack.Mistakes) > 0 {
		tile.Alarm, tile.Note = true, firstLine(pack.Mistakes[0])
	}
	return tile
}

// ownTile shows a level with what the profile has achieved in it.
func ownTile(g *Game, l *levelpack.Level) menu.Item {
	result := g.keeper.Progress().Own.Of(l.ID)
	tile := menu.Item{ID: "level_" + strconv.Itoa(l.Number), Kind: menu.OwnLevel, Label: text.FromLevel(l.Name), Picture: ownPicture(l)}
	if l.Number == level.Home {
		tile.Value = placeName(l.Number)
		return tile
	}
	tile.Won = &menu.Won{Prizes: result.Prizes, Lacks: prizes.All &^ l.Prizes, Badge: result.Badge}
	tile.Value = text.Get("No time yet")
	if result.Ticks > 0 {
		tile.Value = menu.Stopwatch(result.Ticks)
	}
	tile.Medal, tile.Note = medalFor(&level.Level{Par: l.Par}, result.Ticks)
	return tile
}
