package replay

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// eventCounter is a session that notes which kinds of event occur.
type eventCounter struct {
	session
	seen map[scene.EventKind]bool
}

func (c *eventCounter) Replay(commands input.Commands, pitches [input.Seats]float64) {
	c.session.Replay(commands, pitches)
	for _, event := range c.world.Events {
		c.seen[event.Kind] = true
	}
}

// The recordings were made by released builds, and are never made again.
func TestReleasedRecordingsVerifyAndBetweenThemRaiseEveryEvent(t *testing.T) {
	seen := map[scene.EventKind]bool{}
	for _, file := range must(filepath.Glob("testdata/revision-*/*.replay")) {
		player := must(must(Load(file)).NewPlayer())
		if err := player.Finish(&eventCounter{session{world: player.World}, seen}); err != nil {
			t.Errorf("%s: %v. Players' replays would depart too: see docs/replays.md on changing a rule", file, err)
		}
	}
	for kind := range scene.Left + 1 { // the events of revision 1
		if !seen[kind] {
			t.Errorf("no recording raises event %d", kind)
		}
	}
}

func TestAReplayOutlivesTheNameOfItsTune(t *testing.T) {
	recording := must(Load("testdata/revision-1/spring.replay"))
	recording.levels = slices.Clone(recording.levels)
	cloudSteps := &recording.levels[17]
	cloudSteps.Text = bytes.Replace(cloudSteps.Text, []byte(`"cloud-steps"`), []byte(`"a-tune-that-is-gone"`), 1)
	played, err := verify(recording)
	if err != nil {
		t.Fatal(err)
	}
	if tune := played.world.Level.Tune; tune != "title" {
		t.Errorf("the level plays %q, want the title's tune in place of its own", tune)
	}
}

func TestAReplayCannotHoldLevelsNewerThanItsRules(t *testing.T) {
	recording := must(Load("testdata/revision-1/lift.replay"))
	recording.levels[0].Text = bytes.Replace(recording.levels[0].Text, []byte("version = 1"), []byte("version = 2"), 1)
	if _, err := recording.NewPlayer(); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}
