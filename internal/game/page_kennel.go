package game

import (
	"slices"
	"strconv"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

var (
	slotIcons = [outfit.Slots]icons.Icon{outfit.Hat: icons.Hat, outfit.Collar: icons.Collar, outfit.Coat: icons.Coat}
	slotIDs   = [outfit.Slots]string{outfit.Hat: "no_hat", outfit.Collar: "no_collar", outfit.Coat: "no_coat"}
)

func kennelPage(g *Game) menu.Page {
	const across = 6
	progress := g.keeper.Progress()
	var rows []menu.Row
	for slot := range outfit.Slots {
		var tiles menu.Row
		for _, item := range slices.Insert(outfit.In(slot), 0, outfit.None) {
			tiles = append(tiles, wearableItem(g, &progress, slot, item))
		}
		for len(tiles)%across != 0 {
			tiles = append(tiles, menu.Item{Kind: menu.Line})
		}
		rows = append(rows, menu.Row{{Kind: menu.Section, Label: slot.Name().Get()}})
		rows = slices.AppendSeq(rows, slices.Chunk(tiles, across))
	}
	worn := 1 + slices.Index(outfit.In(outfit.Hat), progress.Outfit[outfit.Hat])
	return menu.Page{
		Name: "kennel", Title: text.Get("Kennel"), Icon: icons.Hat, Prizes: strconv.Itoa(progress.Prizes.Total()), Aside: true,
		Width: 490, Back: g.menus.Pop, Rows: rows, Start: menu.Place{Row: 1 + worn/across, Column: worn % across},
	}
}

func wearableItem(g *Game, progress *save.Progress, slot outfit.Slot, item outfit.Item) menu.Item {
	name := item.Name().Get()
	tile := menu.Item{
		ID: wearableID(slot, item), Kind: menu.Wearable, Label: name, Note: name, Icon: slotIcons[slot], Picture: itemPicture(item),
		On: progress.Outfit[slot] == item, Do: func() {
			g.keeper.Change(func(p *save.Progress) { p.Outfit[slot] = item })
			g.wearProfilesOutfit()
		},
	}
	if lacking := item.Prizes() - progress.Prizes.Total(); lacking > 0 {
		tile.Locked, tile.Value, tile.Do = true, strconv.Itoa(item.Prizes()), func() {}
		tile.Note = text.GetN("%d more prize.", "%d more prizes.", lacking, lacking)
	}
	return tile
}

func wearableID(slot outfit.Slot, item outfit.Item) string {
	if item == outfit.None {
		return slotIDs[slot]
	}
	return item.ID()
}

// triedOn returns the profile's outfit, with the thing that is selected in the kennel, be it locked or not.
func triedOn(g *Game) outfit.Outfit {
	worn, selected := g.keeper.Progress().Outfit, g.Menu().Item()
	if slot := slices.Index(slotIcons[:], selected.Icon); slot >= 0 {
		worn[slot], _ = outfit.ByID(selected.ID) // any other id is nothing to wear
	}
	return worn
}
