package window

import (
	"strings"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// playedBefore leaves what an earlier day would: a record with its replay, and a second level.
func (d *desktop) playedBefore() {
	d.Helper()
	files := disk.Open(d.saved(""), settings.Default())
	g := game.New(level.BuiltIn(), scene.Setup{Empty: true}, save.NewMemory(settings.Default(), save.Progress{}, save.Records{}))
	runs := replay.NewRuns(g.World)
	g.Journal = runs
	for range 600 {
		g.Step(input.Step{})
	}
	data, err := runs.Last().Encode()
	d.check(err)
	files.KeepReplay(data)
	files.AddRecord(save.Record{Name: "Zoë", Ticks: 600})
	files.Reach(2)
	d.check(files.Close())
}

func (w *window) expectValue(want string) {
	w.Helper()
	if w.Menu.Value != want {
		w.Fatalf("%s is %q, want %q", w.Menu.Item, w.Menu.Value, want)
	}
}

// glanceAt opens and closes the screens that these items of the title lead to.
func (w *window) glanceAt(h hand, items ...string) {
	w.Helper()
	for _, item := range items {
		w.choose(h, item)
		w.expectScreen(strings.ToLower(item))
		h.press("cancel")
	}
}

// rebind gives the selected slot whatever press presses.
func (w *window) rebind(h hand, press func()) {
	w.Helper()
	h.press("confirm")
	if !w.Menu.Waiting {
		w.Fatalf("%s does not wait for a press", w.Menu.Item)
	}
	press()
}

// expectJump presses until the state, which is written only now and then, catches Rudi in the air.
func (w *window) expectJump(press func()) {
	w.Helper()
	w.awaitPlay()
	ground := w.Rudi.Y
	w.await("a jump", func() bool {
		press()
		return w.Rudi.Y > ground+1
	})
}

func TestAPadAloneWalksEveryMenuAndFindsAllKeptAfterARestart(t *testing.T) {
	d := newDesktop(t)
	d.playedBefore()
	w := d.start("--seed", "1", "--rules", "classic")
	p := w.plug(0)
	w.expectMenu("title", "Play")

	w.choose(p, "Records")
	w.choose(p, "Zoë")
	w.await("the record's replay", func() bool { return w.Replay && w.Mode == "play" })
	p.press("cancel")
	w.expectMenu("records", "Zoë")
	p.press("cancel")

	w.glanceAt(p, "Credits", "Together")

	w.choose(p, "Settings")
	for _, option := range settings.Options {
		w.reachOption(p, option)
		if option.Name == "music_volume" || option.Name == "difficulty" {
			p.press("right")
		}
	}
	p.press("cancel")
	w.openBindings(p)
	w.reach(p, "Jump button 1")
	w.rebind(p, func() { p.tap("y") })
	p.press("cancel")
	p.press("cancel")

	w.choose(p, "Levels")
	p.press("right")
	p.press("confirm")
	w.await("level 2 by itself", func() bool { return w.Level == 2 && w.Mode == "play" })
	p.tap("start")
	w.choose(p, "Back to the title")
	w.choose(p, "Play")
	w.expectJump(func() { p.tap("y") })

	p.unplug()
	w.expectScreen("pause")
	p = w.plug(2)
	w.choose(p, "Resume")
	w.awaitPlay()
	star := *w.Star
	p.tap("start")
	w.choose(p, "Quit")
	w.awaitExit()

	w = d.start("--seed", "2")
	p = w.plug(1)
	w.choose(p, "Continue")
	w.expectJump(func() { p.tap("y") })
	if w.Level != 1 || w.Difficulty != "medium" || *w.Star != star {
		t.Errorf("it goes on in level %d on %s, with the star at %v and not %v", w.Level, w.Difficulty, *w.Star, star)
	}
	p.tap("start")
	w.choose(p, "Settings")
	w.pressUntil(p, "right", "Sound")
	w.reach(p, "Music")
	w.expectValue("80%")
}

// reachOption goes to a setting, changing the tab if it is the first of its group.
func (w *window) reachOption(h hand, option settings.Option) {
	w.Helper()
	if _, ok := w.shown(option.Group.Label()); !ok {
		w.reach(h, w.Window.Items[0].Label)
		w.pressUntil(h, "right", option.Group.Label())
	}
	w.reach(h, option.Label.Get())
}

func TestKeysAloneRebindJumpAndFindItKeptAfterARestart(t *testing.T) {
	d := newDesktop(t)
	w := d.start()
	keys := keyboard{w}
	w.glanceAt(keys, "Levels", "Classic", "Profiles", "Credits")
	w.openBindings(keys)
	w.reach(keys, "Jump key 1")
	w.rebind(keys, func() { w.key("j") })
	w.expectValue("J")
	keys.press("cancel")
	keys.press("cancel")
	w.choose(keys, "Play")
	w.key("Escape")
	w.choose(keys, "Quit")
	w.awaitExit()

	w = d.start()
	w.choose(keyboard{w}, "Continue")
	w.expectJump(func() { w.key("j") })
}

func TestTheMouseAloneWorksTheMenusAndFindsItsSettingKeptAfterARestart(t *testing.T) {
	d := newDesktop(t)
	w := d.start()
	for _, item := range []string{"Levels", "Classic", "Profiles", "Credits", "Settings"} {
		w.clickOn(item)
		w.expectScreen(strings.ToLower(item))
		w.click(rightButton)
	}
	w.clickOn("Settings")
	w.clickOn("Difficulty")
	w.expectValue("Medium")
	w.click(rightButton)
	w.clickOn("Classic")
	w.clickOn("Play")
	w.awaitPlay()
	screen := menu.NewScreen(w.Window.Width, w.Window.Height, 1)
	pause := screen.CornerButton().Middle()
	w.point(int(pause.X*screen.Scale), int(pause.Y*screen.Scale))
	w.click(leftButton)
	w.clickOn("Quit")
	w.awaitExit()

	w = d.start()
	w.clickOn("Continue")
	if w.awaitPlay(); w.Difficulty != "medium" {
		t.Errorf("the difficulty is %s", w.Difficulty)
	}
}
