package game

import (
	"slices"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

const width, height = 1280, 800

// couch is a game on bare levels, with someone sitting before it.
type couch struct {
	*Game
	t *testing.T
}

func newKeeper() *save.Memory {
	return save.NewMemory(settings.Default(), save.Progress{}, save.Records{})
}

func atTitle(t *testing.T, keeper save.Keeper) couch {
	return couch{New(level.BuiltIn(), scene.Setup{Title: true, Empty: true}, keeper), t}
}

func playing(t *testing.T, keeper save.Keeper) couch {
	c := atTitle(t, keeper)
	c.press(input.Confirm)
	return c
}

func (c couch) press(buttons ...input.Buttons) {
	for _, button := range buttons {
		c.Step(input.Step{Commands: input.Commands{{Pressed: button}}})
	}
}

func (c couch) hold(command input.Command, steps int) {
	for range steps {
		c.Step(input.Step{Commands: input.Commands{command}})
	}
}

func (c couch) wait(steps int) { c.hold(input.Command{}, steps) }

func (c couch) click(at canvas.Point) {
	c.Step(input.Step{Pointer: input.Pointer{X: at.X, Y: at.Y, Width: width, Height: height, Clicked: true}})
}

func (c couch) screen() string {
	if c.Menu() == nil {
		return ""
	}
	return c.Menu().Name
}

func (c couch) wantScreen(name string) {
	c.t.Helper()
	if got := c.screen(); got != name {
		c.t.Fatalf("the open screen is %q, want %q", got, name)
	}
}

// goTo selects an item with the direction buttons alone.
func (c couch) goTo(label string) {
	c.t.Helper()
	m := c.Menu()
	for range m.Rows {
		for row := m.Rows[m.Selected.Row]; slices.ContainsFunc(row, func(i menu.Item) bool { return i.Label == label && i.Selectable() }); {
			if m.Item().Label == label {
				return
			}
			c.press(input.Right)
		}
		c.press(input.Down)
	}
	c.t.Fatalf("%q cannot be reached on the screen %q", label, m.Name)
}

func (c couch) choose(labels ...string) {
	c.t.Helper()
	for _, label := range labels {
		c.goTo(label)
		c.press(input.Confirm)
	}
}

// cell returns where an item shows on the screen.
func (c couch) cell(label string) menu.Cell {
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

func (c couch) openTab(group settings.Group) {
	for c.Menu().Item().Label != string(group) {
		c.press(input.Right)
	}
}

// feed gives the level's goal, and waits for the next level or the end card.
func (c couch) feed() {
	from := c.World.Terrain.Field
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: c.World.Goal - c.World.Score})
	for c.World.Terrain.Field == from && c.screen() != "end" {
		c.wait(1)
	}
}

func (c couch) feedToTheEnd() {
	for c.screen() != "end" {
		c.feed()
	}
}
