package save

import (
	"math"
	"strings"
	"testing"

	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

func TestEachBoardKeepsItsTwentyFastest(t *testing.T) {
	var records Records
	boards := []Board{{}, {Difficulty: scene.Hard}, {Meteor: true}, {Together: true}}
	for i := range 30 {
		for _, board := range boards {
			records.Add(Record{Board: board, Ticks: 100 + i*7%30})
		}
	}
	for _, board := range boards {
		kept := records.On(board)
		if len(kept) != Places {
			t.Fatalf("%+v has %d records", board, len(kept))
		}
		for i, record := range kept {
			if record.Ticks != 100+i {
				t.Errorf("%+v: place %d has %d ticks", board, i+1, record.Ticks)
			}
		}
	}
	for ticks, want := range map[int]int{99: 1, 100: 2, 118: 20, 119: 0} {
		if got := records.Place(Board{}, ticks); got != want {
			t.Errorf("%d ticks would take place %d, want %d", ticks, got, want)
		}
	}
}

func TestSigningRenamesOnlyTheLatestRecord(t *testing.T) {
	memory := NewMemory(settings.Default(), Progress{}, Records{})
	memory.AddRecord(Record{Name: "Rudi", Ticks: 5})
	memory.AddRecord(Record{Name: "Rudi ", Ticks: 5})
	before := memory.Records()
	memory.Sign("Z")
	memory.Sign("Zoë")
	after := memory.Records()
	if after.All[0].Name != "Rudi" || after.All[1].Name != "Zoë" || after.LastName != "Zoë" || before.All[1].Name != "Rudi" {
		t.Errorf("before %+v, after %+v", before, after)
	}
}

func TestNamesCountCharactersAndLoseOnlyWhatCannotBeShown(t *testing.T) {
	for name, want := range map[string]string{
		strings.Repeat("e\u0301", 19): strings.Repeat("é", 18),
		"  Ru\ndi\x00\u202e ":         "Rudi",
		`"%s" <b>&\`:                  `"%s" <b>&\`,
	} {
		if got := CleanName(name); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}

func TestATrackPlaysBackSmoothlyAndEnds(t *testing.T) {
	var track Track
	for tick := range 10 {
		track.Add(Pose{Position: motion.Vec{X: float64(tick)}})
	}
	for _, ticks := range []float64{0, 1, 4.5, 9} {
		if pose, ok := track.At(ticks); !ok || math.Abs(pose.Position.X-ticks) > 1e-9 {
			t.Errorf("at %v: %+v, %v", ticks, pose, ok)
		}
	}
	if _, ok := track.At(12); ok {
		t.Error("the track does not end")
	}
}

func TestATrackThatIsCutShortLeavesATimeButNoGhost(t *testing.T) {
	var track Track
	for range longestTrack + 1 {
		track.Add(Pose{})
	}
	memory := NewMemory(settings.Default(), Progress{}, Records{})
	memory.FinishLevel(1, track.Ticks, track)
	if memory.Ghost(1).Poses != nil || memory.Progress().Best[0] != longestTrack+1 {
		t.Errorf("%d poses, best %d", len(memory.Ghost(1).Poses), memory.Progress().Best[0])
	}
}

func TestALevelFromAFileHasNoProgress(t *testing.T) {
	memory := NewMemory(settings.Default(), Progress{}, Records{})
	for _, level := range []int{0, Levels + 1} {
		memory.Reach(level)
		memory.FinishLevel(level, 1, Track{Ticks: 1, Poses: []Pose{{}}})
		if memory.Progress() != (Progress{}) || memory.Ghost(level).Poses != nil {
			t.Errorf("level %d leaves %+v", level, memory.Progress())
		}
	}
}
