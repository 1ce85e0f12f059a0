package playtest

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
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

func TestAPlayIsTheSameOnAChartThatOthersHaveRedrawn(t *testing.T) {
	for _, file := range []string{"groups", "sizes", "push", "passages"} {
		book, err := level.Load("testdata/" + file + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		atlas := &autoplay.Atlas{}
		play := func(skill autoplay.Skill) *Report {
			return Trial{Book: book, Level: book.First(), Skill: skill, Seconds: 120, Atlas: atlas}.Play()
		}
		fresh, _, used := play(autoplay.Child), play(autoplay.Expert), play(autoplay.Child)
		if !reflect.DeepEqual(fresh, used) {
			t.Errorf("%s: first %s\nand then %s", file, fresh, used)
		}
	}
}

func TestAPlayThatIsStuckSaysWhereAndWhy(t *testing.T) {
	book, err := level.NewBook(nil, []level.Source{{Name: "shut.toml", Text: []byte(`version = 2
name = "Shut"
reach = 40
start = [0, -30]
props = [{ shape = "box", size = [90, 20, 2] }]
zones = [{ name = "yard", at = [0, 30], size = 8 }]
job = [{ say = "Get in.", when = { in = "yard" } }]`)}})
	if err != nil {
		t.Fatal(err)
	}
	report := Trial{Book: book, Level: 1, Seconds: 60, Patience: 10}.Play()
	for _, want := range []string{"NOT DONE after 10 s", `step 1, "Get in."`, "go yard [0, 0, 30]", "FINDING NO WAY", ", 0, -3])", "lull 10 s"} {
		if !strings.Contains(report.String(), want) {
			t.Errorf("%q lacks %q", report, want)
		}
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
			if camera := report.Camera; camera.Shudders > 0 || camera.Blocked > camera.Ticks/40 {
				t.Error("want a camera that never shudders, and is seldom blocked")
			}
		})
	}
}

func TestAPlayKeepsItsDifficulty(t *testing.T) {
	var last scene.Difficulty
	watch := func(w *scene.World, _ []*autoplay.Pilot) { last = w.Setup.Difficulty }
	Trial{Book: level.BuiltIn(), Level: 5, Seconds: 0.5, Difficulty: scene.Hard, Watch: watch}.Play()
	if last != scene.Hard {
		t.Errorf("a play on Hard goes on as %v", last)
	}
}

func TestGoldCanBeWonInEveryJob(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		l := level.BuiltIn().LevelFor(rules.Adventure, number)
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			if report := (Trial{Book: level.BuiltIn(), Level: number, Seconds: l.Par}).Play(); !report.Finished {
				t.Errorf("not done within the par of %v s: %v", l.Par, report)
			}
		})
	}
}
