package ui

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/text/languages"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/scene"
)

var (
	deck  = image.Pt(1280, 800)
	sizes = []image.Point{{800, 600}, deck, {1280, 720}, {1600, 1200}, {3440, 1440}, {3840, 2160}} // the first has the least room
)

// checkLayout draws the game as it is now at every size of screen and of text, and in every language.
func checkLayout(t *testing.T, s fixture, name string) {
	t.Helper()
	chosen := s.keeper.Settings()
	defer s.set(func(s *settings.Settings) { *s = chosen })
	for _, language := range languages.BuiltIn {
		screens := sizes
		if language != languages.English {
			screens = sizes[:2]
		}
		for _, textSize := range []float64{1, settings.LargestText} {
			s.set(func(s *settings.Settings) { s.Language, s.TextSize = language, textSize })
			for _, size := range screens {
				labels, over := s.draw(size), 0
				if notice, _ := s.game.Notice(); textSize > 1 && s.game.Menu() != nil { // such a menu leaves a notice no free place
					for over < len(labels) && strings.Contains(notice, labels[len(labels)-1-over].Text) {
						over++
					}
				}
				for _, fault := range slices.Concat(faults(labels[:len(labels)-over], size), faults(labels[len(labels)-over:], size)) {
					t.Errorf("%s in %s at %v with text at %v: %s", name, language, size, textSize, fault)
				}
			}
		}
	}
}

func faults(labels []canvas.Label, size image.Point) (found []string) {
	const leastHeight = 12 // pixels, at 1280×800
	screen := canvas.Rect{W: float64(size.X), H: float64(size.Y)}
	for i, label := range labels {
		switch box := label.Box; {
		case !screen.Has(canvas.Point{X: box.X, Y: box.Y}) || !screen.Has(canvas.Point{X: box.Right(), Y: box.Bottom()}):
			found = append(found, fmt.Sprintf("%q leaves the screen", label.Text))
		case label.Cut:
			found = append(found, fmt.Sprintf("%q is cut short", label.Text))
		case size == deck && box.H < leastHeight:
			found = append(found, fmt.Sprintf("%q is %.1f pixels high", label.Text, box.H))
		}
		for _, other := range labels[:i] {
			if label.Box.Overlaps(other.Box) {
				found = append(found, fmt.Sprintf("%q overlaps %q", label.Text, other.Text))
			}
		}
	}
	return found
}

// The scenarios walk the menus blindly, so this also checks that each shot named menu-SCREEN is of that screen.
func TestEveryScreenOfTheScreenshotSuiteFits(t *testing.T) {
	menus, _ := filepath.Glob("../../testdata/shots/menus*.toml")
	huds, _ := filepath.Glob("../../testdata/shots/hud*.toml")
	seen := map[string]bool{}
	for _, path := range append(menus, huds...) {
		script, err := scenario.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		s, runner := newFixture(t, script.Setup), script.NewRunner()
		runner.OnShot = func(name string) {
			screen := "demo"
			if s.game.Menu() != nil {
				screen = s.game.Menu().Name
			}
			if strings.HasPrefix(name, "menu-") && !strings.HasPrefix(name, "menu-"+screen) {
				t.Errorf("%s is a shot of %s", name, screen)
			}
			seen[screen] = true
			checkLayout(t, s, name)
		}
		for step, more := runner.Next(s.game); more; step, more = runner.Next(s.game) {
			s.step(step)
		}
	}
	pages, _ := filepath.Glob("../game/page_*.go")
	for _, page := range pages {
		if name := strings.TrimSuffix(strings.TrimPrefix(filepath.Base(page), "page_"), ".go"); !seen[name] && !strings.HasSuffix(name, "_test") {
			t.Errorf("the screen %s has no shot", name)
		}
	}
	if len(pages) == 0 {
		t.Error("found no pages")
	}
}

func TestEveryLevelsNameMottoAndPromptsFit(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		s := newFixture(t, scene.Setup{Level: number, Empty: true})
		s.wait(30)
		checkLayout(t, s, s.game.World.Level.Name)
		for _, prompt := range level.BuiltIn().Level(number).Prompts {
			s.huds[0].hints.tell(hint{prompt.Action, text.InLevel(prompt.Text)})
			checkLayout(t, s, prompt.Text)
		}
	}
}

func TestEveryItemsNoteAndAFullTableOfRecordsFit(t *testing.T) {
	s := newFixture(t, scene.Setup{Title: true, Empty: true})
	s.keeper.Reach(level.Count)
	s.keeper.SetCheckpoint(&scene.Setup{Level: level.Count})
	for i := range save.Places {
		s.keeper.AddRecord(save.Record{Name: strings.Repeat("W", save.NameLength), Ticks: 250_000 + i, Replay: "kept"})
		s.keeper.FinishLevel(i+1, 3000, save.Track{})
	}
	s.wait(1)
	checkLayout(t, s, "title")
	s.press(input.Down)
	for range 4 { // levels, together, records, settings
		s.press(input.Down, input.Confirm)
		for m, columns := s.game.Menu(), 0; columns < len(settings.Groups); columns++ {
			for range m.Rows {
				if s.press(input.Down); m.Selected.Row == 0 {
					break
				}
				checkLayout(t, s, m.Name+", "+m.Item().Label)
			}
			s.press(input.Right)
		}
		s.press(input.Cancel)
	}
}

func TestTheReplayBarANoticeAndTheFiguresFit(t *testing.T) {
	s := newFixture(t, scene.Setup{Empty: true})
	runs := replay.NewRuns(s.game.World)
	s.game.Journal = runs
	s.wait(400)
	recorded := runs.Last()
	s.game.Notify("The settings could not be saved, because there is no space left on the disk.")
	s.step(input.Step{Figures: true})
	s.Figures = Figures{Frame: 0.0167, Worst: 0.120, DrawCalls: 123, Triangles: 1234567, Renderer: "llvmpipe"}
	checkLayout(t, s, "play")
	if err := s.game.Watch(recorded); err != nil {
		t.Fatal(err)
	}
	s.wait(200)
	s.wantText("0:03 / 0:06", true)
	for _, device := range []input.Device{{}, {OnPad: true}} {
		s.step(input.Step{Device: device})
		checkLayout(t, s, "replay")
	}
}
