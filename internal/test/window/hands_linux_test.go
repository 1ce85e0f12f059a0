package window

import (
	"cmp"
	"slices"

	"rudi-foodi/internal/app"
)

// hand works the menus with one kind of device.
type hand interface {
	// press takes "up", "down", "left", "right", "confirm" or "cancel".
	press(button string)
}

type keyboard struct{ *window }

func (k keyboard) press(button string) {
	k.Helper()
	k.key(map[string]string{"up": "Up", "down": "Down", "left": "Left", "right": "Right", "confirm": "Return", "cancel": "Escape"}[button])
}

func (p pad) press(button string) {
	p.Helper()
	p.tap(cmp.Or(map[string]string{"confirm": "a", "cancel": "b"}[button], button))
}

func (w *window) expectMenu(screen, item string) {
	w.Helper()
	w.await(item+" on the screen "+screen, func() bool { return w.Menu.Screen == screen && w.Menu.Item == item })
}

func (w *window) expectScreen(screen string) {
	w.Helper()
	w.await("the screen "+screen, func() bool { return w.Menu.Screen == screen })
}

const longestMenu = 30

// pressUntil presses a button until an item is selected.
func (w *window) pressUntil(h hand, button, item string) {
	w.Helper()
	for range longestMenu {
		if w.Menu.Item == item {
			return
		}
		h.press(button)
	}
	w.Fatalf("%s does not lead to %q on the screen %q", button, item, w.Menu.Screen)
}

// reach goes down to an item's row, and along it.
func (w *window) reach(h hand, item string) {
	w.Helper()
	for range longestMenu {
		if w.Menu.Item == item {
			return
		}
		h.press(w.wayTo(item))
	}
	w.Fatalf("nothing leads to %q on the screen %q", item, w.Menu.Screen)
}

// wayTo returns the button that leads nearer to an item.
func (w *window) wayTo(item string) string {
	from, _ := w.shown(w.Menu.Item)
	switch to, ok := w.shown(item); {
	case !ok || to.Y != from.Y:
		return "down"
	case to.X < from.X:
		return "left"
	}
	return "right"
}

func (w *window) choose(h hand, item string) {
	w.Helper()
	w.reach(h, item)
	h.press("confirm")
}

// openBindings starts from the title or the pause.
func (w *window) openBindings(h hand) {
	w.Helper()
	w.choose(h, "Settings")
	w.pressUntil(h, "right", "Controls")
	w.choose(h, "Keys and buttons")
	w.expectScreen("bindings")
}

// shown returns the item with a label, if it is on the screen.
func (w *window) shown(label string) (app.Item, bool) {
	i := slices.IndexFunc(w.Window.Items, func(item app.Item) bool { return item.Label == label })
	if i < 0 {
		return app.Item{}, false
	}
	return w.Window.Items[i], true
}

// clickOn clicks the middle of an item.
func (w *window) clickOn(label string) {
	w.Helper()
	item, ok := w.shown(label)
	if !ok {
		w.Fatalf("%q is not among %v", label, w.Window.Items)
	}
	w.point(item.X, item.Y)
	w.click(leftButton)
}
