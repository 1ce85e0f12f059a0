package scenario

import (
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
)

func TestAutoplayLeavesALevelOnceItHasWhatItAimsFor(t *testing.T) {
	for _, each := range []struct {
		level, aim string
		next       int
		everything bool
	}{{"1", "job", 2, false}, {"1", "everything", 2, true}, {`"home"`, "job", 1, false}} {
		script, err := Parse("mine.toml", []byte("rules = 'adventure'\nlevel = "+each.level+"\nsteps = [{ autoplay = 36000, aim = '"+each.aim+"' }]"))
		if err != nil {
			t.Fatal(err)
		}
		g, runner := script.NewGame(), script.NewRunner()
		for step, more := runner.Next(g); more && g.World.Level.Number != each.next; step, more = runner.Next(g) {
			g.Step(step)
		}
		won := g.World.Prizes.In(1)
		if g.World.Level.Number != each.next || won.Has(level.PrizeJob) != (each.next == 2) || won == prizes.All != each.everything {
			t.Errorf("%+v: he is in level %d with prizes %05b (%v)", each, g.World.Level.Number, won, runner.Err())
		}
	}
}
