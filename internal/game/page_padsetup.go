package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

const padSetupName = "padsetup"

// SettingUpPad reports whether the page that sets up a pad is open. The devices ask the questions, and stop when it closes.
func (g *Game) SettingUpPad() bool { return g.Menu() != nil && g.Menu().Name == padSetupName }

// followPadSetup opens and closes the page as the devices begin and end a set-up, and remembers what they found.
func (g *Game) followPadSetup(now input.PadSetup) {
	before := g.padSetup
	g.padSetup = now
	switch {
	case now.Running && !before.Running && !g.SettingUpPad() && g.Role() != RoleReplay:
		g.open(padSetupPage)
		g.feedback = menu.Confirmed
	case now.Running && now.Found != before.Found:
		g.feedback = menu.Confirmed
	case now.Ended && now.Mapping != "":
		g.settings.PadMappings.Put(now.Mapping)
		g.Notify(text.Get("%s is ready.", now.Name))
	case now.Ended:
		g.Notify(text.Get("%s was not set up.", now.Name))
	}
	if now.Ended && g.SettingUpPad() {
		g.menus.Pop()
	}
}

// padSetupPage can be followed without reading: its picture shows what to press.
func padSetupPage(g *Game) menu.Page {
	setup := g.padSetup
	ask, note := text.Get("Press the button that shines."), text.Get("If the pad has none, wait.")
	switch {
	case !setup.Running:
		ask, note = text.Get("Press the bottom button on the pad."), ""
	case setup.Asked == input.NoControl:
		ask = text.Get("Good. Let go.")
	case setup.Asked >= input.LeftStickLeft:
		ask = text.Get("Push the stick that shines.")
	}
	return menu.Page{
		Name: padSetupName, Title: text.Get("Set up a pad"), Icon: icons.Gamepad, Width: 720, Back: g.menus.Pop,
		Rows: menu.List(
			menu.Item{Kind: menu.PadPicture, On: setup.Running, Setup: setup.SetupProgress, Value: setup.Asked.String()},
			menu.Item{Kind: menu.Heading, Label: ask},
			menu.Item{Kind: menu.Line, Label: note},
		),
	}
}
