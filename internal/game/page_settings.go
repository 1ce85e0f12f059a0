package game

import (
	"slices"

	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// optionNotes explains the settings whose labels do not, by their names in the file.
var optionNotes = map[string]text.Message{
	"spin_mode":      text.Mark("Rudi spins round, twice, once a level. Nobody knows why."),
	"vsync":          text.Mark("Waits for the monitor, so that the picture does not tear."),
	"frame_cap":      text.Mark("Frames a second. Fewer are easier on a battery."),
	"quality":        text.Mark("Shadows, glow and smooth edges."),
	"render_scale":   text.Mark("Lower is faster. Text stays sharp."),
	"auto_follow":    text.Mark("The camera swings behind him as he runs."),
	"dead_zone":      text.Mark("Raise it if Rudi wanders off by himself."),
	"hold_zoomies":   text.Mark("For Classic. Off: one press starts them, and another stops them."),
	"rumble":         text.Mark("The pad shakes when something happens to Rudi."),
	"reduce_flashes": text.Mark("Softens the meteor's flash, and others."),
	"reduce_motion":  text.Mark("Steadies the camera and the menus."),
	"soft_focus":     text.Mark("In Adventure, far things are a little blurred."),
	"field_of_view":  text.Mark("Higher shows more of what is around him."),
	"mono":           text.Mark("Both ears get the same sound."),
	"sound_pictures": text.Mark("A picture shows where a sound came from."),
	"game_speed":     text.Mark("It costs no prize. Games over a network keep full speed."),
	"toggle_holds":   text.Mark("One press starts zoomies, heel or a glide. Another stops it."),
	"one_stick":      text.Mark("You steer. Rudi jumps, barks and digs by himself."),
	"lines_wait":     text.Mark("What is said stays up until you press Nose."),
	"read_aloud":     text.Mark("The computer's own voice reads each step, hint and line."),
	"shared_view":    text.Mark("In Adventure, two dogs who keep close fill one picture."),
	"outlines":       text.Mark("A bold line round Rudi, and round what he is after."),
}

func settingsItem(g *Game) menu.Item {
	return menu.Item{ID: "settings", Label: text.Get("Settings"), Icon: icons.Gear, Do: func() { openSettings(g) }}
}

func openSettings(g *Game) {
	group := 0
	g.open(func(g *Game) menu.Page { return settingsPage(g, &group) })
}

func settingsPage(g *Game, group *int) menu.Page {
	var names []string
	for _, each := range settings.Groups {
		names = append(names, each.Label())
	}
	items := []menu.Item{menu.TabBar("group", names, group)}
	items[0].Note = text.Get("Changes apply at once.")
	if settings.Groups[*group] == settings.Controls {
		items = append(items, menu.Item{ID: "bindings", Kind: menu.Link, Label: text.Get("Keys and buttons"), Do: func() { openBindings(g) }})
	}
	for _, option := range settings.Options {
		if option.Group == settings.Groups[*group] {
			items = append(items, optionItem(option, &g.settings, g.playedSet()))
		}
	}
	if settings.Groups[*group] == settings.Controls {
		items = append(items, menu.Item{
			ID: "pad_setup", Kind: menu.Link, Label: text.Get("Set up a pad"), Note: text.Get("For a pad whose buttons are mixed up."),
			Do: func() { g.open(padSetupPage) },
		})
	}
	return menu.Page{
		Name: "settings", Title: text.Get("Settings"), Icon: icons.Gear, Width: 720, Height: 520, Back: g.menus.Pop,
		Rows: menu.List(items...), Pinned: 1,
	}
}

func optionNamed(name string) settings.Option {
	return settings.Options[slices.IndexFunc(settings.Options[:], func(o settings.Option) bool { return o.Name == name })]
}

// switchButton turns a setting on or off, among buttons.
func switchButton(g *Game, name string, icon icons.Icon) menu.Item {
	option := optionNamed(name)
	item := optionItem(option, &g.settings, g.playedSet())
	item.Kind, item.Icon, item.Adjust, item.Do = menu.Button, icon, nil, func() { option.Adjust(&g.settings, 1) }
	return item
}

func optionItem(option settings.Option, s *settings.Settings, under ruleSet) menu.Item {
	item := menu.Item{
		ID: option.Name, Kind: menu.Choice, Label: option.Label.Get(), Value: option.Text(s), Note: optionNotes[option.Name].Get(),
		Adjust: func(direction int) { option.Adjust(s, direction) },
	}
	if option.Name == "difficulty" {
		item.Note = under.difficultyNote(s.Difficulty).Get()
	}
	if option.Name == "quality" && s.Quality == settings.QualityAuto {
		item.Note = text.Get("Keeps the game smooth by itself.")
	}
	if option.Name == "language" {
		item.Icon = icons.Globe // for someone who cannot read the label
	}
	if on, ok := option.Switch(s); ok {
		item.Kind, item.On = menu.Switch, on
	}
	if share, ok := option.Share(s); ok {
		item.Kind, item.Share, item.Slide = menu.Slider, share, func(share float64) { option.SetShare(s, share) }
	}
	if colour, ok := option.Colour(s); ok {
		item.Colors[0] = opaque(colour.R, colour.G, colour.B)
	}
	return item
}
