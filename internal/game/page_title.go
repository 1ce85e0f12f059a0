package game

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"slices"
)

// titlePage is Classic's own menu where Play starts Classic. Otherwise that is one step away.
func titlePage(g *Game) menu.Page {
	items := []menu.Item{
		{ID: "play", Label: text.Get("Play"), Icon: icons.Play, Do: g.play},
		continueItem(g),
		levelsItem(g, adventureLevels),
		{ID: "together", Label: text.Get("Together"), Icon: icons.Gamepad, Do: func() { g.open(togetherPage) }},
		{ID: "classic", Label: text.Get("Classic"), Value: text.Get("original game"), Icon: icons.Clock, Do: func() { g.open(classicPage) }},
		settingsItem(g),
	}
	if g.PlayRules == rules.Classic {
		items[2], items[4] = levelsItem(g, classicLevels), recordsItem(g)
	} else {
		items = append(slices.Insert(items, 3, myLevelsItem(g)), profilesItem(g))
	}
	return menu.Page{Name: "title", Width: 310, Rows: menu.List(append(items,
		menu.Item{ID: "credits", Label: text.Get("Credits"), Icon: icons.Heart, Do: func() { openCredits(g, g.menus.Pop) }},
		menu.Item{ID: "quit", Label: text.Get("Quit"), Icon: icons.Power, Do: func() { g.quit = true }},
	)...)}
}

// continueItem resumes Adventure, if it has been begun. Classic has a Continue of its own, on its page or as the whole title.
func continueItem(g *Game) menu.Item {
	item, progress := continueClassicItem(g), g.keeper.Progress()
	if pack, l := lastOwnLevel(g); l != nil && g.PlayRules != rules.Classic {
		item.Value, item.Icon, item.Do = text.Get("My levels"), icons.Pen, func() { g.playPack(pack, l.Number) }
		return item
	}
	if progress.Place == 0 || !builtIn(g.World) || g.PlayRules == rules.Classic && progress.Last == rules.Classic && item.Selectable() {
		if item.Selectable() && g.PlayRules != rules.Classic {
			item.Icon = icons.Clock // as on Classic's own item
		}
		return item
	}
	item.Value, item.Do = placeName(progress.Place), func() { g.startAdventure(progress.Place) }
	return item
}

func placeName(number int) string {
	if number == level.Home {
		return text.GetIn("Rudi's garden", "Home")
	}
	return text.Get("Level %d", number)
}
