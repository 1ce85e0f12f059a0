package game

import (
	"strconv"
	"strings"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/ui/canvas"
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

func (g *Game) openBindings() {
	var waiting rebinding
	g.open(func() menu.Page { return g.bindingsPage(&waiting) })
}

func (g *Game) bindingsPage(waiting *rebinding) menu.Page {
	const captionWeight = 1.45
	rows := []menu.Row{{
		{Kind: menu.Line, Weight: captionWeight},
		{Kind: menu.Line, Label: "Keyboard", Weight: settings.Slots}, {Kind: menu.Line, Label: "Pad", Weight: settings.Slots},
	}}
	for action := range settings.Actions {
		row := menu.Row{{Kind: menu.Caption, Label: action.Label(), Weight: captionWeight}}
		for _, pad := range [...]bool{false, true} {
			for number := range settings.Slots {
				row = append(row, g.slotItem(slot{pad, action, number}, waiting))
			}
		}
		rows = append(rows, row)
	}
	rows = append(rows, menu.Row{{Kind: menu.Link, Label: "Put everything back", Do: func() {
		g.settings.Keys, g.settings.Pad = settings.Default().Keys, settings.Default().Pad
	}}})
	page := menu.Page{
		Name: "bindings", Title: "Keys and buttons", Icon: canvas.Gamepad, Width: 880, Back: g.back,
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

func (g *Game) slotItem(s slot, waiting *rebinding) menu.Item {
	bindings, thing := g.settings.Bindings(s.pad), "key"
	if s.pad {
		thing = "button"
	}
	item := menu.Item{
		Kind: menu.Binding, Label: s.action.Label() + " " + thing + " " + strconv.Itoa(s.number+1),
		Control: bindings[s.action][s.number], Note: "Choose it, then press a " + thing + ".",
		Do: func() { *waiting = rebinding{s, listenSteps} },
	}
	var rivals []string
	for _, other := range bindings.Conflicts(s.action, s.number) {
		rivals = append(rivals, other.Label())
	}
	switch {
	case waiting.slot == s && waiting.stepsLeft > 0:
		item.On, item.Value = true, "Press… "+strconv.Itoa(1+(waiting.stepsLeft-1)/clock.StepsPerSecond)
		item.Note = "Press a " + thing + ". The same one clears it; waiting leaves it."
	case len(rivals) > 0:
		item.Alarm, item.Note = true, g.device.Label(item.Control)+" is also "+strings.Join(rivals, " and ")+"."
	}
	return item
}

func (r *rebinding) listen(step *input.Step, bindings *settings.Bindings) {
	r.stepsLeft--
	control := step.Control
	fits := control.Bindable() && control.OnPad() == r.pad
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
