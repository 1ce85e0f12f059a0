package window

import (
	"testing"

	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/settings"
)

func TestAPadStartsAdventureInItsOwnProfileAndContinuesAtHome(t *testing.T) {
	d := newDesktop(t)
	w := d.start()
	p := w.plug(0)
	w.choose(p, "Profiles")
	p.press("right")
	p.press("confirm")
	w.expectMenu("title", "Play")
	p.press("confirm")
	if w.awaitPlay(); w.Rules != "adventure" || w.Level != 1 {
		t.Fatalf("Play starts level %d of %s", w.Level, w.Rules)
	}
	p.tap("start")
	w.choose(p, "Kennel")
	w.expectScreen("kennel")
	p.press("cancel")
	w.choose(p, "Go home")
	w.await("home", func() bool { return w.Level != 1 })
	home := w.Level
	w.shutDown()

	files := disk.Open(d.saved(""), settings.Default())
	d.check(files.Close())
	if got := files.Profiles(); got.Current != 1 || got.All[1].Place != home || got.All[0].Place != 0 {
		t.Errorf("the profiles are %+v", got)
	}
	w = d.start()
	w.choose(keyboard{w}, "Continue")
	if w.awaitPlay(); w.Level != home {
		t.Errorf("Continue leads to level %d", w.Level)
	}
}
