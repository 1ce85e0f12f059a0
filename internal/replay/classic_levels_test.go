package replay

import (
	"reflect"
	"testing"

	"rudi-foodi/internal/sim/level"
)

// Ghosts and records mean something only while Classic's levels stay as they were. A released replay carries those.
func TestClassicLevelsAreAsTheyWereReleased(t *testing.T) {
	recording := must(Load("testdata/revision-1/whole-game.replay"))
	released := must(level.NewBook(recording.models, recording.levels))
	course := func(l *level.Level) map[string]any {
		return map[string]any{
			"solids": l.Solids, "movers": l.Movers, "floor": l.Floor, "reach": l.Reach, "gravity": l.Gravity, "par": l.Par,
			"start": l.Start, "treats": l.Treats, "power-ups": l.PowerUps, "stars": l.Stars, "goal and supplies": l.Supplies,
		}
	}
	for number := 1; number <= level.Count; number++ {
		was, is := released.Level(number), level.BuiltIn().Level(number)
		now := course(is)
		for what, then := range course(was) {
			if !reflect.DeepEqual(now[what], then) {
				t.Errorf("level %d: Classic's %s changed", number, what)
			}
		}
		for i := range min(len(was.Solids), len(is.Solids)) {
			if was.Solids[i] != is.Solids[i] {
				t.Errorf("level %d: the first solid that differs is %+v, which was %+v", number, is.Solids[i], was.Solids[i])
				break
			}
		}
	}
}
