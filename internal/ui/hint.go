package ui

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// hint is a line of advice, with the name of the control that goes with it, as in a level.Prompt.
type hint struct {
	action string
	text   text.Message
}

var powerHints = [powerups.Kinds]text.Message{
	powerups.Speed:  text.Mark("Faster. It adds up."),
	powerups.Big:    text.Mark("Big. Crates should worry."),
	powerups.Small:  text.Mark("Small. Fits under things."),
	powerups.Clone3: text.Mark("Three more Rudis. They eat too."),
	powerups.Clone1: text.Mark("Another Rudi. He eats too."),
}

var eventHints = map[scene.EventKind]text.Message{
	scene.SpinBegan:  text.Mark("Spin mode."),
	scene.DanceBegan: text.Mark("Dance mode."),
	scene.CloneFlew:  text.Mark("That one had places to be."),
	scene.Rescued:    text.Mark("That was not floor."),
}

// What to do about too much of a good thing, by how much of it there is.
var (
	stackHints = map[int]hint{
		4:  {"heel", text.Mark("Hold to heel. It slows him down.")},
		12: {"shake", text.Mark("Twice, to shake off the speed.")},
	}
	homeHint = hint{"home", text.Mark("Twice, to send the pack home.")}
)

const (
	crowd       = 30 // clones
	hintSeconds = 3.5
)

// hints chooses a player's one line: a question first, then what has just happened, then the level's advice.
type hints struct {
	told     map[hint]bool // in this run; each thing is said once
	news     hint
	newsLeft float64 // seconds
	showing  hint
	age      float64 // seconds
}

func (h *hints) observe(event scene.Event, player *scene.Player) {
	switch event.Kind {
	case scene.LevelBegan:
		h.newsLeft = 0
	case scene.PoweredUp:
		h.tell(hint{text: powerHints[event.Power]})
		if event.Power == powerups.Speed {
			h.tell(stackHints[player.Powers.Stacks])
		}
	case scene.Cloned:
		if len(player.Pack.Clones) >= crowd {
			h.tell(homeHint)
		}
	default:
		h.tell(hint{text: eventHints[event.Kind]})
	}
}

func (h *hints) tell(news hint) {
	if news.text.Key() == "" || h.told[news] {
		return
	}
	if h.told == nil {
		h.told = map[hint]bool{}
	}
	h.told[news], h.news, h.newsLeft = true, news, hintSeconds
}

func (h *hints) animate(world *scene.World, player *scene.Player, dt float64) {
	h.newsLeft -= dt
	h.age += dt
	if chosen := h.choose(world, player); chosen != h.showing {
		h.showing, h.age = chosen, 0
	}
}

func (h *hints) choose(world *scene.World, player *scene.Player) hint {
	switch {
	case player.ShakeAsked > 0:
		return hint{"shake", text.Mark("Press again to shake off the speed.")}
	case player.HomeAsked > 0:
		return hint{"home", text.Mark("Press again to send the pack home.")}
	case h.newsLeft > 0:
		return h.news
	}
	for _, prompt := range world.Level.Prompts {
		if prompt.At.Distance(player.Position) < prompt.Radius {
			return hint{prompt.Action, text.InLevel(prompt.Text)}
		}
	}
	return hint{}
}

var actionsOf = map[string][]settings.Action{
	"move":   {settings.Forward, settings.Left, settings.Back, settings.Right},
	"camera": {settings.LookLeft, settings.LookRight},
	"jump":   {settings.Jump}, "zoomies": {settings.Zoomies}, "heel": {settings.Heel},
	"shake": {settings.Shake}, "home": {settings.Home}, "bark": {settings.Bark}, "nose": {settings.Nose},
}

// prompt returns the hint with the player's own controls. A whole stick is shown as one.
func (h hint) prompt(device input.Device, bindings *settings.Bindings) prompt {
	pr := prompt{text: h.text.Get()}
	for i, action := range actionsOf[h.action] {
		if control := bindings[action][0]; control != input.NoControl {
			pr.caps[i] = capOf(control, device)
		}
	}
	if first, second := pr.caps[0], pr.caps[1]; first.onPad && first.icon == icons.Arrow && first.label == second.label {
		first.icon = icons.None
		pr.caps = [len(pr.caps)]keycap{first}
	}
	if h.action == "camera" && !device.OnPad {
		pr.icon = icons.Mouse
	}
	return pr
}

// drawHint puts the hint at the bottom of an area, and returns what it covers.
func (h *hud) drawHint(area canvas.Rect) canvas.Rect {
	const height, padding = 50, 22
	if h.hints.showing.text.Key() == "" {
		return canvas.Rect{}
	}
	pr := h.hints.showing.prompt(h.device, h.settings.Bindings(h.device.OnPad))
	style := plain(normalText, ink, canvas.Left, area.W-2*cornerRoom-2*padding)
	width := min(style.Room, h.promptWidth(pr, style)) + 2*padding
	box := area.FromBottom(height/2+lip-12*h.unsettled(h.hints.age)).Around(width, height)
	h.sticker(box, height, flat(paper))
	h.prompt(pr, box.FromLeft(padding), style)
	return box
}
