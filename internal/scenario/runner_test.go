package scenario

import (
	"fmt"
	"strings"
	"testing"

	"rudi-foodi/internal/game"
)

func play(g *game.Game, runner *Runner) error {
	for step, more := runner.Next(g); more; step, more = runner.Next(g) {
		g.Step(step)
	}
	return runner.Err()
}

func start(t *testing.T, text string) (*game.Game, *Runner) {
	t.Helper()
	script, err := Parse("mine.toml", []byte("empty = true\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return script.NewGame(), script.NewRunner()
}

func TestAStripTakesItsFramesWhileLaterStepsRun(t *testing.T) {
	g, runner := start(t, `steps = [
		{ wait = 2 }, { strip = "a", frames = 3, every = 4 }, { wait = 3 }, { strip = "b", frames = 2, every = 1 },
		{ hold = ["forward"], ticks = 5 }, { shot = "c" }, { wait = 9 },
	]`)
	var taken []string
	runner.OnShot = func(name string) { taken = append(taken, fmt.Sprint(name, "@", runner.tick)) }
	runner.OnFrame = func(strip Strip, frame int) { runner.OnShot(fmt.Sprint(strip.Name, frame)) }
	const want = "a0@2 b0@5 a1@6 b1@6 a2@10 c@10"
	if err := play(g, runner); err != nil || strings.Join(taken, " ") != want {
		t.Errorf("took %v, with error %v; want %s", taken, err, want)
	}
}

func TestAFollowingViewKeepsItsHeightAndMovesWithTheDog(t *testing.T) {
	g, runner := start(t, `steps = [{ view = [9, 3, 0], target = [0, 2, 0], follow = true }, { hold = ["forward", "jump"], ticks = 15 }]`)
	if err := play(g, runner); err != nil {
		t.Fatal(err)
	}
	dog := g.Own().Position
	if view, _ := runner.View(); dog.Y <= 0 || dog.Z <= 0 || view.Eye.Y != 3 || view.Eye.X != dog.X+9 || view.Target.Z != dog.Z {
		t.Errorf("the dog is at %v, and the view is %+v", dog, view)
	}
}

func TestAStepThatCannotBeDoneEndsTheRunAndSaysWhy(t *testing.T) {
	for steps, want := range map[string]string{
		`{ choose = "resume" }`:                                 `mine.toml: step 1: there is no item "resume", as no menu is open`,
		`{ tap = "pause" }, { wait = 1 }, { select = "resum" }`: `mine.toml: step 3: in the pause menu: unknown item "resum": did you mean "resume"?`,
		`{ type = "Rudi" }`:                                     "mine.toml: step 1: there is no text field to type in",
	} {
		g, runner := start(t, "steps = ["+steps+`, { shot = "later" }]`)
		runner.OnShot = func(string) { t.Errorf("%s: the run went on", steps) }
		if err := play(g, runner); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", steps, err, want)
		}
	}
}

func TestTheStandInNetworkAnswersAsItIsTold(t *testing.T) {
	const text = `start = "title"
		steps = [
			{ network = %q }, { choose = "together" }, { choose = "join" },
			{ type = "kennel" }, { choose = "done" }, { type = "woof" }, { choose = "done" }, { hold = ["forward"], ticks = 90 },
		]`
	for network, want := range map[string]string{"silent": "joining", "refusing": "together", "open": "guest"} {
		g, runner := start(t, fmt.Sprintf(text, network))
		err, got := play(g, runner), "nowhere"
		if g.Menu() != nil {
			got = g.Menu().Name
		} else if g.Role() == game.RoleGuest && g.Players() == 2 && g.Own().Position.Z > 5 {
			got = "guest"
		}
		if refused := g.TakeDisconnect() != nil; err != nil || got != want || refused != (network == "refusing") {
			t.Errorf("%s: ended at %s, refused %t, with error %v; want %s", network, got, refused, err, want)
		}
	}
}
