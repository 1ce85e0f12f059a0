package autoplay

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

var (
	surveyed    = flag.String("levels", "", "the levels for TestSurvey: numbers or files, with commas between them")
	surveySeeds = flag.Int("seeds", 3, "how many seeds TestSurvey plays")
)

// TestSurvey tells a level's maker how the built-in player fares in it, and fails if the level has a fault.
func TestSurvey(t *testing.T) {
	if *surveyed == "" {
		t.Skip("name some levels with -levels")
	}
	for name := range strings.SplitSeq(*surveyed, ",") {
		book := level.BuiltIn()
		number, err := strconv.Atoi(name)
		if err != nil {
			if book, err = level.Load(name); err != nil {
				t.Fatal(err)
			}
			number = book.First()
		}
		if book.Level(number) == nil {
			t.Fatalf("there is no level %d", number)
		}
		survey(t, book, book.Level(number))
	}
}

func survey(t *testing.T, book *level.Book, l *level.Level) {
	fmt.Printf("\n%d %s: %d treat spots, %d power-ups, %d stars\n", l.Number, l.Name, len(l.Treats), len(l.PowerUps), len(l.Stars))
	plain := explore(l, entities.NormalHeight)
	for _, start := range []struct {
		name  string
		setup scene.Setup
	}{{"typical", typical(l.Number)}, {"standing", oneLevel(l.Number, 0, 0, 0)}, {"30 stacks", oneLevel(l.Number, 0, 30, 0)}} {
		var all lap
		var times []float64
		var powerUps int
		for seed := range *surveySeeds {
			run := trial{book: book, setup: start.setup}
			run.setup.Seed = int64(seed)
			w, laps := run.play(atlas{l: plain.chart})
			if !earned(w) {
				t.Errorf("%s, seed %d: %d of %d treats and %d meteors, ending at %s",
					start.name, seed, w.Score, w.Goal, w.Totals.Meteors, listed([]motion.Vec{w.Players[0].Position}))
			}
			one := laps[l.Number]
			times, powerUps = append(times, one.seconds), powerUps+w.Totals.PowerUps
			all.add(one)
		}
		fmt.Printf("  %-9s (%2d stacks, %3d clones): median %3.0f s, %3.0f to %3.0f; takes %d power-ups; %s\n",
			start.name, start.setup.Seats[0].Stacks, start.setup.Seats[0].Clones, median(times), slices.Min(times),
			slices.Max(times), powerUps / *surveySeeds, &all)
	}
	hard, jailed := hardSpots(plain), prisons(plain)
	reportSpots(t, hard)
	if len(jailed) > 0 {
		t.Errorf("no way back to the start from %s", listed(jailed))
	}
}

// typical returns about what a whole run brings to a level.
func typical(number int) scene.Setup {
	const stacks, clones, bonusFrom, bonus = 30, 100, 3, 0.25
	share := float64(number-1) / (level.Count - 1)
	share *= 1.5 - share/2 // early levels have more power-ups
	setup := oneLevel(number, 0, int(stacks*share), int(clones*share))
	setup.Bonus = bonus * float64(max(number-bonusFrom, 0))
	return setup
}

func reportSpots(t *testing.T, hard []spot) {
	for _, needs := range []string{needsSmall, needsBig, needsMover, needsWings} {
		var names []string
		for _, s := range hard {
			if s.needs == needs {
				names = append(names, s.String())
			}
		}
		if len(names) > 0 && needs == needsWings {
			t.Errorf("%d out of reach: %s", len(names), strings.Join(names, ", "))
		} else if len(names) > 0 {
			fmt.Printf("  %d need %s: %s\n", len(names), needs, strings.Join(names[:min(len(names), 6)], ", "))
		}
	}
}

// listed counts places, and names the first few that are well apart.
func listed(places []motion.Vec) string {
	const apart, most = 15, 5
	text := fmt.Sprintf("%d×", len(places))
	var named []motion.Vec
	for _, at := range places {
		if len(named) < most && !slices.ContainsFunc(named, func(other motion.Vec) bool { return other.Distance(at) < apart }) {
			named = append(named, at)
			text += fmt.Sprintf(" [%.0f, %.1f, %.0f]", at.X, at.Y, at.Z)
		}
	}
	return text
}
