package game

import (
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// optionNotes explains the settings whose labels do not, by their names in the file.
var optionNotes = map[string]string{
	"spin_mode":      "Rudi rolls over, twice, once a level. Nobody knows why.",
	"vsync":          "Waits for the monitor, so that the picture does not tear.",
	"frame_cap":      "Frames a second. Fewer are easier on a battery.",
	"quality":        "Shadows, glow and smooth edges.",
	"render_scale":   "Lower is faster. Text stays sharp.",
	"auto_follow":    "The camera swings behind him as he runs.",
	"dead_zone":      "Raise it if Rudi wanders off by himself.",
	"hold_zoomies":   "Off: one press starts them, and another stops them.",
	"reduce_flashes": "Softens the meteor's flash, and others.",
	"reduce_motion":  "Steadies the camera and the menus.",
}

var difficultyNotes = [scene.Difficulties]string{
	scene.Easy:   "No dog catcher.",
	scene.Medium: "A dog catcher. If he gets you, the level starts again.",
	scene.Hard:   "A fast dog catcher. If he gets you, everything starts again.",
}

func (g *Game) openSettings() {
	group := 0
	g.open(func() menu.Page { return g.settingsPage(&group) })
}

func (g *Game) settingsPage(group *int) menu.Page {
	var names []string
	for _, each := range settings.Groups {
		names = append(names, string(each))
	}
	items := []menu.Item{menu.TabBar(names, group)}
	items[0].Note = "Changes apply at once."
	if settings.Groups[*group] == settings.Controls {
		items = append(items, menu.Item{Kind: menu.Link, Label: "Keys and buttons", Do: g.openBindings})
	}
	for _, option := range settings.Options {
		if option.Group == settings.Groups[*group] {
			items = append(items, optionItem(option, &g.settings))
		}
	}
	return menu.Page{
		Name: "settings", Title: "Settings", Icon: canvas.Gear, Width: 720, Height: 416, Back: g.back,
		Rows: menu.List(items...), Pinned: 1,
	}
}

func optionItem(option settings.Option, s *settings.Settings) menu.Item {
	item := menu.Item{
		Kind: menu.Choice, Label: option.Label, Value: option.Text(s), Note: optionNotes[option.Name],
		Adjust: func(direction int) { option.Adjust(s, direction) },
	}
	if option.Name == "difficulty" {
		item.Note = difficultyNotes[s.Difficulty]
	}
	if on, ok := option.Switch(s); ok {
		item.Kind, item.On = menu.Switch, on
	}
	if share, ok := option.Share(s); ok {
		item.Kind, item.Share, item.Slide = menu.Slider, share, func(share float64) { option.SetShare(s, share) }
	}
	if colour, ok := option.Colour(s); ok {
		item.Colors[0] = canvas.RGB(colour.R, colour.G, colour.B)
	}
	return item
}
