package window

import (
	"errors"
	"os"
	"testing"

	"rudi-foodi/internal/app"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// endingCommand is a command that only the test binary has. It spares a test the playing of twenty levels.
const endingCommand = "ending"

// showEnding opens the window on a whole run whose last treat has just been eaten.
func showEnding(statePath string) error {
	state, err := app.CreateStateFile(statePath)
	if err != nil {
		return err
	}
	err = app.Run(app.Options{State: state, Warnings: os.Stderr}, func(a *app.App) error {
		setup := scene.Setup{Level: level.Count, Empty: true, Totals: scene.Totals{FirstLevel: 1, Ticks: 50_000}}
		g := game.New(level.BuiltIn(), setup, a.Keeper())
		g.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: g.World.Goal})
		return a.Show(g, a)
	})
	return errors.Join(err, state.Close())
}

func TestARecordIsSignedWithKeysAndTheScreensKeyboardAndKept(t *testing.T) {
	d := newDesktop(t)
	d.run("setxkbmap", "fr")
	w := d.start(endingCommand)
	p := w.plug(0)
	w.expectScreen("end")
	w.pressUntil(p, "right", "Sign it")
	p.press("confirm")
	for _, key := range []string{"z", "o", "eacute", "space", "s", "x", "BackSpace"} {
		w.key(key)
	}
	p.press("up")
	w.pressUntil(p, "left", "m")
	p.press("confirm")
	p.press("down")
	w.pressUntil(p, "right", "Done")
	p.press("confirm")
	w.shutDown()

	w = d.start()
	w.choose(keyboard{w}, "Classic")
	w.choose(keyboard{w}, "Records")
	w.reach(keyboard{w}, "zoé sm")
}
