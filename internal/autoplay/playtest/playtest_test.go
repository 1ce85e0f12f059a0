package playtest

import (
	"path/filepath"
	"testing"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

func TestPilotsDoEveryKindOfTask(t *testing.T) {
	files, err := filepath.Glob("testdata/*.toml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no levels: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			book, err := level.Load(file)
			if err != nil {
				t.Fatal(err)
			}
			atlas := &autoplay.Atlas{}
			for name, trial := range map[string]Trial{"expert": {}, "child": {Skill: autoplay.Child}, "two": {Players: 2}} {
				trial.Book, trial.Level, trial.Seconds, trial.Atlas = book, book.First(), 120, atlas
				if len(book.LevelFor(rules.Adventure, trial.Level).Toys) > 0 {
					trial.Aim = autoplay.Everything
				}
				if report := trial.Play(); !report.Finished || len(report.Rescues) > 1 {
					t.Errorf("%s: %s", name, report)
				}
			}
		})
	}
}

func TestPilotWinsEveryPrizeOfEveryBuiltInJob(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		l := level.BuiltIn().LevelFor(rules.Adventure, number)
		if len(l.Job) == 0 {
			continue
		}
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			report := Trial{Book: level.BuiltIn(), Level: number, Aim: autoplay.Everything, Seconds: 900, Patience: 150}.Play()
			if t.Log(report); !report.Finished || len(report.Prizes) != int(level.Prizes) {
				t.Error("want all five prizes")
			}
		})
	}
}
