package game

import (
	"fmt"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// listenSteps is how long a slot waits for a press. Waiting is the way out that works with any device.
const listenSteps = 5 * clock.StepsPerSecond

// slot is one place for a control in the bindings.
type slot struct {
	pad    bool
	action settings.Action
	number int
}

// rebinding is the slot that waits for a press, while any steps are left.
type rebinding struct {
	slot
	stepsLeft int
}

// sections holds the headings of the page, each by the action that it stands above.
var sections = map[settings.Action]text.Message{
	settings.Bark: text.Mark("Only in Adventure"), settings.Heel: text.Mark("Only in Classic"),
	settings.LookLeft: text.Mark("Camera and pause"),
}

func openBindings(g *Game) {
	var waiting rebinding
	g.open(func(g *Game) menu.Page { return bindingsPage(g, &waiting) })
}

func bindingsPage(g *Game, waiting *rebinding) menu.Page {
	const captionWeight = 1.45
	rows := []menu.Row{{
		{Kind: menu.Line, Weight: captionWeight},
		{Kind: menu.Line, Label: text.Get("Keyboard and mouse"), Weight: settings.Slots}, {Kind: menu.Line, Label: text.Get("Pad"), Weight: settings.Slots},
	}}
	for action := range settings.Actions {
		if heading, ok := sections[action]; ok {
			rows = append(rows, menu.Row{{Kind: menu.Section, Label: heading.Get()}})
		}
		row := menu.Row{{Kind: menu.Caption, Label: action.Label(), Weight: captionWeight}}
		for _, pad := range [...]bool{false, true} {
			for number := range settings.Slots {
				row = append(row, slotItem(g, slot{pad, action, number}, waiting))
			}
		}
		rows = append(rows, row)
	}
	rows = append(rows, menu.Row{{ID: "reset", Kind: menu.Link, Label: text.Get("Put everything back"), Do: func() {
		g.settings.Keys, g.settings.Pad = settings.Default().Keys, settings.Default().Pad
	}}})
	page := menu.Page{
		Name: "bindings", Title: text.Get("Keys and buttons"), Icon: icons.Gamepad, Width: 880, Back: g.menus.Pop,
		Rows: rows, Pinned: 1, Start: menu.Place{Row: 1, Column: 1},
	}
	if g.device.OnPad {
		page.Start.Column += settings.Slots
	}
	if waiting.stepsLeft > 0 {
		page.Listen = func(step *input.Step) { waiting.listen(step, g.settings.Bindings(waiting.pad)) }
	}
	return page
}

// slotWords are the texts of a slot for a key, or of one for a button.
type slotWords struct {
	id                      string
	label, offer, listening text.Message
}

var (
	keyWords = slotWords{
		"key", text.Mark("%s key %d"), text.Mark("Choose it, then press a key or click."),
		text.Mark("Press a key or click. The same one clears it; waiting leaves it."),
	}
	buttonWords = slotWords{
		"button", text.Mark("%s button %d"), text.Mark("Choose it, then press a button."),
		text.Mark("Press a button. The same one clears it; waiting leaves it."),
	}
)

func slotItem(g *Game, s slot, waiting *rebinding) menu.Item {
	bindings, words := g.settings.Bindings(s.pad), &keyWords
	if s.pad {
		words = &buttonWords
	}
	item := menu.Item{
		ID:   fmt.Sprintf("%s_%s_%d", s.action, words.id, s.number+1),
		Kind: menu.Binding, Label: words.label.Get(s.action.Label(), s.number+1),
		Control: bindings[s.action][s.number], Note: words.offer.Get(),
		Do: func() { *waiting = rebinding{s, listenSteps} },
	}
	var rivals []string
	for _, other := range bindings.Conflicts(s.action, s.number) {
		rivals = append(rivals, other.Label())
	}
	switch {
	case waiting.slot == s && waiting.stepsLeft > 0:
		item.On, item.Value = true, text.Get("Press… %d", 1+(waiting.stepsLeft-1)/clock.StepsPerSecond)
		item.Note = words.listening.Get()
	case len(rivals) > 0:
		item.Alarm, item.Note = true, text.Get("%s is also %s.", g.device.Label(item.Control), text.List(rivals...))
	}
	return item
}

func (r *rebinding) listen(step *input.Step, bindings *settings.Bindings) {
	r.stepsLeft--
	control := step.Control
	worksMenus := control == input.MouseLeft && r.action == settings.Pause // every click in the pause would close it
	fits := control.Bindable() && control.OnPad() == r.pad && !worksMenus
	leaves := (control == input.KeyEscape || control == input.PadStart) && r.action != settings.Pause
	switch {
	case fits && !leaves:
		if control == bindings[r.action][r.number] {
			control = input.NoControl
		}
		bindings.Bind(r.action, r.number, control)
		r.stepsLeft = 0
	case leaves || step.Pressed().Has(input.Cancel) || step.Pointer.Clicked || step.Pointer.Back:
		r.stepsLeft = 0
	}
}
