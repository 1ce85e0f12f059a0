package game

import (
	"strconv"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// profileSigns tell the profiles apart without reading.
var profileSigns = [save.ProfileCount]struct {
	icon icons.Icon
	name text.Message
}{
	{icons.Bone, text.MarkIn("a profile", "Bone")}, {icons.Heart, text.MarkIn("a profile", "Heart")}, {icons.Bolt, text.MarkIn("a profile", "Bolt")},
}

// ProfileName returns the name of a profile, by its number from 1.
func ProfileName(number int) string { return profileSigns[number-1].name.Get() }

func profilesItem(g *Game) menu.Item {
	current := g.keeper.Profiles().Current
	return menu.Item{
		ID: "profiles", Label: text.Get("Profiles"), Value: profileSigns[current].name.Get(), Icon: profileSigns[current].icon,
		Do: func() { g.open(profilesPage) },
	}
}

func profilesPage(g *Game) menu.Page {
	profiles := g.keeper.Profiles()
	var tiles, erasers menu.Row
	for i, progress := range profiles.All {
		id, sign := strconv.Itoa(i+1), profileSigns[i]
		tiles = append(tiles, menu.Item{
			ID: "profile_" + id, Kind: menu.Profile, Number: i, Label: sign.name.Get(), Icon: sign.icon, On: i == profiles.Current,
			Value: strconv.Itoa(progress.Prizes.Total()), Note: text.Get("Each keeps its own prizes, clothes and best times."),
			Do: func() { chooseProfile(g, i) },
		})
		eraser := menu.Item{ID: "erase_" + id, Kind: menu.Key}
		if progress != (save.Progress{}) {
			eraser.Label, eraser.Icon, eraser.Do = text.GetIn("a profile", "Erase"), icons.Erase, func() { askErase(g, i) }
			eraser.Note = text.Get("This asks a sum first, so that nobody does it by accident.")
		}
		erasers = append(erasers, eraser)
	}
	return menu.Page{
		Name: "profiles", Title: text.Get("Who is playing?"), Icon: icons.Paw, Width: 700, Back: g.menus.Pop,
		Rows: []menu.Row{tiles, erasers}, Start: menu.Place{Column: profiles.Current},
	}
}

// chooseProfile leads back to a fresh title, with Play selected.
func chooseProfile(g *Game, profile int) {
	g.keeper.ChooseProfile(profile)
	g.wearProfilesOutfit()
	g.showTitle()
}

// askErase erases a profile for whoever can read and multiply.
func askErase(g *Game, profile int) {
	const digits = 2
	a, b, name := 6+profile, 7+profile, profileSigns[profile].name.Get()
	g.open(fieldPage("erase", text.Get("To erase %s: what is %d × %d?", name, a, b), menu.NewField("", digits), func(answer string) {
		g.menus.Pop()
		if answer != strconv.Itoa(a*b) {
			g.Notify(text.Get("That is not it. Nothing was erased."))
			return
		}
		g.keeper.EraseProfile(profile)
		g.wearProfilesOutfit()
	}))
}
