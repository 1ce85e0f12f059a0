package audio

import (
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

func TestALevelsSoundHasItsNoteAndIsHeardFromAnyDistance(t *testing.T) {
	var state State
	state.Listeners[0] = Listener{Present: true, Facing: motion.Vec{Z: 1}}
	event := scene.Event{Kind: scene.Scripted, At: motion.Vec{X: 2 * earshot}}
	event.Signal = quest.Signal{Kind: quest.Sounded, Index: int(level.SoundBell), Note: 7}
	if cue, how := state.hear(event); cue != sounds+Cue(level.SoundBell) || how.semitones != 7 || how.loudness < 0.5 || how.pan >= 0 {
		t.Errorf("a far bell on the left is cue %d, heard as %+v", cue, how)
	}
	event.Signal = quest.Signal{Kind: quest.GroupMoved}
	if _, how := state.hear(event); how.loudness != 0 {
		t.Errorf("a group that moves as far off is heard as %+v", how)
	}
}

func TestEachPartOfAStepChimesHigher(t *testing.T) {
	var state State
	last := -1.0
	for have := 1; have <= 8; have++ {
		_, how := state.hear(scene.Event{Kind: scene.Scripted, Signal: quest.Signal{Kind: quest.StepProgressed, Index: have}})
		if how.semitones <= last {
			t.Errorf("part %d is %v semitones up, after %v", have, how.semitones, last)
		}
		last = how.semitones
	}
}
