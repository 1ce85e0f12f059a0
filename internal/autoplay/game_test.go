package autoplay

import (
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

var games = flag.Int("games", 3, "how many whole games of Classic to play; each level alone is played on a quarter as many seeds")

// eachLevel runs a test on every built-in level, side by side.
func eachLevel(t *testing.T, test func(*testing.T, *level.Level)) {
	for number := 1; number <= level.Count; number++ {
		l := level.BuiltIn().Level(number)
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

func mustEarn(t *testing.T, what string, w *scene.World) {
	t.Helper()
	if !earned(w) {
		t.Errorf("%s: level %d stands at %d of %d treats, after %d meteors and %d catches, with the dog at %.0f",
			what, w.Level.Number, w.Score, w.Goal, w.Totals.Meteors, w.Totals.Catches, w.Players[0].Position)
	}
}

func TestPilotFinishesEveryLevelFromAStandingStartAndWithThirtyStacks(t *testing.T) {
	eachLevel(t, func(t *testing.T, l *level.Level) {
		charts := atlas{}
		for seed := range max(*games/4, 1) {
			for _, stacks := range []int{0, 30} {
				w, _ := trial{book: level.BuiltIn(), setup: oneLevel(l.Number, seed, stacks, 0)}.play(charts)
				mustEarn(t, fmt.Sprintf("seed %d, %d stacks", seed, stacks), w)
			}
		}
	})
}

func TestEverySpotIsInReachAndNoPlaceIsAPrison(t *testing.T) {
	eachLevel(t, func(t *testing.T, l *level.Level) {
		plain := explore(l, entities.NormalHeight)
		for _, s := range hardSpots(plain) {
			if s.needs == needsWings {
				t.Errorf("%s is out of reach", s)
			}
		}
		if jailed := prisons(plain); len(jailed) > 0 {
			t.Errorf("no way back to the start from %s", listed(jailed))
		}
	})
}

// wholeGame is how a run from the first level went.
type wholeGame struct {
	world *scene.World
	laps  map[int]*lap
}

// easyGames plays its seeds once, for all the tests that look at them.
var easyGames = sync.OnceValue(func() []wholeGame {
	const workers = 2
	seeds := *games
	games := make([]wholeGame, seeds)
	var group sync.WaitGroup
	for worker := range workers {
		group.Add(1)
		go func() {
			defer group.Done()
			charts := atlas{}
			for seed := worker; seed < seeds; seed += workers {
				games[seed].world, games[seed].laps = trial{book: level.BuiltIn(), setup: scene.Setup{Seed: int64(seed)}}.play(charts)
			}
		}()
	}
	group.Wait()
	return games
})

func TestPilotPlaysTheWholeGameOnEasyWithoutAMeteor(t *testing.T) {
	for seed, game := range easyGames() {
		mustEarn(t, fmt.Sprint("seed ", seed), game.world)
		if game.world.Ending != scene.Bored || len(game.laps) != level.Count {
			t.Errorf("seed %d: ending %d after %d levels", seed, game.world.Ending, len(game.laps))
		}
	}
}

func TestPaceOfTheWholeGame(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		var seconds, stacks, clones []float64
		var all lap
		for _, game := range easyGames() {
			if one := game.laps[number]; one != nil {
				seconds, stacks = append(seconds, one.seconds), append(stacks, float64(one.brought.Stacks))
				clones = append(clones, float64(one.brought.Clones))
				all.add(one)
			}
		}
		if len(seconds) == 0 {
			t.Fatalf("no run got to level %d", number)
		}
		t.Logf("%2d: median %3.0f s, %3.0f to %3.0f, bringing %2.0f stacks and %3.0f clones; %s", number,
			median(seconds), slices.Min(seconds), slices.Max(seconds), median(stacks), median(clones), &all)
		if usual := median(seconds); usual < 15 || usual > 120 {
			t.Errorf("level %d takes %.0f s, want 15 to 120", number, usual)
		}
	}
	var minutes []float64
	for _, game := range easyGames() {
		minutes = append(minutes, float64(game.world.Totals.Ticks)*tick/60)
	}
	t.Logf("the whole game: median %.1f minutes, %.1f to %.1f", median(minutes), slices.Min(minutes), slices.Max(minutes))
	if usual := median(minutes); usual < 12 || usual > 30 {
		t.Errorf("the whole game takes %.1f minutes, want 12 to 30", usual)
	}
}

func TestPilotPlaysTheWholeGameOnMedium(t *testing.T) {
	t.Parallel()
	w, _ := trial{book: level.BuiltIn(), setup: scene.Setup{Seed: 1, Difficulty: scene.Medium}}.play(atlas{})
	mustEarn(t, "medium", w)
	t.Logf("caught %d times in %.1f minutes", w.Totals.Catches, float64(w.Totals.Ticks)*tick/60)
}

func TestTwoPilotsShareTheWholeGameWithATenthOfASecondOfLag(t *testing.T) {
	t.Parallel()
	setup := scene.Setup{Seed: 2}
	setup.Seats[0].Playing, setup.Seats[1].Playing = true, true
	w, _ := trial{book: level.BuiltIn(), setup: setup, lag: 6}.play(atlas{})
	mustEarn(t, "co-op", w)
	for _, player := range w.Players {
		if player.Eaten < w.Totals.Treats/4 {
			t.Errorf("seat %d ate only %d of %d treats", player.Seat, player.Eaten, w.Totals.Treats)
		}
	}
}
