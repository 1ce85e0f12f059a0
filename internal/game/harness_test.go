package game

import (
	"slices"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/geom"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

const width, height = 1280, 800

// fixture is a game on bare levels, with someone sitting before it.
type fixture struct {
	*Game
	t *testing.T
}

func newKeeper() *save.Memory {
	return save.NewMemory(settings.Default(), save.Progress{}, save.Records{})
}

func atTitle(t *testing.T, keeper save.Keeper) fixture {
	return fixture{New(level.BuiltIn(), scene.Setup{Title: true, Empty: true}, keeper), t}
}

func playing(t *testing.T, keeper save.Keeper) fixture {
	c := atTitle(t, keeper)
	c.press(input.Confirm)
	return c
}

func (c fixture) press(buttons ...input.Buttons) {
	for _, button := range buttons {
		c.Step(input.Step{Commands: input.Commands{{Pressed: button}}})
	}
}

func (c fixture) hold(command input.Command, steps int) {
	for range steps {
		c.Step(input.Step{Commands: input.Commands{command}})
	}
}

func (c fixture) wait(steps int) { c.hold(input.Command{}, steps) }

// pressUntil presses a button in every step until done, and fails after a minute of them.
func (c fixture) pressUntil(button input.Buttons, what string, done func() bool) {
	c.t.Helper()
	for range 60 * clock.StepsPerSecond {
		if done() {
			return
		}
		c.press(button)
	}
	c.t.Fatalf("waited in vain for %s", what)
}

func (c fixture) waitFor(what string, done func() bool) {
	c.t.Helper()
	c.pressUntil(0, what, done)
}

func (c fixture) click(at geom.Point) {
	c.Step(input.Step{Pointer: input.Pointer{X: at.X, Y: at.Y, Width: width, Height: height, Clicked: true}})
}

func (c fixture) screen() string {
	if c.Menu() == nil {
		return ""
	}
	return c.Menu().Name
}

func (c fixture) wantScreen(name string) {
	c.t.Helper()
	if got := c.screen(); got != name {
		c.t.Fatalf("the open screen is %q, want %q", got, name)
	}
}

// goTo selects an item with the direction buttons alone.
func (c fixture) goTo(label string) {
	c.t.Helper()
	m := c.Menu()
	for range m.Rows {
		if slices.ContainsFunc(m.Rows[m.Selected.Row], func(i menu.Item) bool { return i.Label == label && i.Selectable() }) {
			c.pressUntil(input.Right, label, func() bool { return m.Item().Label == label })
			return
		}
		c.press(input.Down)
	}
	c.t.Fatalf("%q cannot be reached on the screen %q", label, m.Name)
}

func (c fixture) choose(labels ...string) {
	c.t.Helper()
	for _, label := range labels {
		c.goTo(label)
		c.press(input.Confirm)
	}
}

// cell returns where an item shows on the screen.
func (c fixture) cell(label string) menu.Cell {
	c.t.Helper()
	m := c.Menu()
	for _, cell := range m.Arrange(menu.NewScreen(width, height, 1), m.Anchor).Cells {
		if m.At(cell.Place).Label == label {
			return cell
		}
	}
	c.t.Fatalf("%q does not show on the screen %q", label, m.Name)
	return menu.Cell{}
}

func (c fixture) openTab(group settings.Group) {
	c.pressUntil(input.Right, "the tab", func() bool { return settings.Groups[c.Menu().Item().Number] == group })
}

// feed gives the level's goal, and waits for the next level or the end card.
func (c fixture) feed() {
	from := c.World.Terrain.Field
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: c.World.Goal - c.World.Score})
	c.waitFor("the next level", func() bool { return c.World.Terrain.Field != from || c.screen() == "end" })
}

func (c fixture) feedToTheEnd() {
	for range level.Count {
		if c.screen() != "end" {
			c.feed()
		}
	}
	c.wantScreen("end")
}
