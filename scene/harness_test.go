package scene

import (
	"flag"
	"math"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
)

var sweep = flag.Bool("sweep", false, "try many more seeds, as make sweep does")

const tick = clock.Step

// patience is how many ticks a test waits for something to happen, so that a broken rule fails it and does not hang it.
const patience = 5 * 60 * clock.StepsPerSecond

var (
	idle    = input.Command{}
	forward = input.Command{Forward: input.FullTilt}
)

// bare returns a World on bare ground at some level.
func bare(number int) *World { return New(level.BuiltIn(), Setup{Seed: 1, Level: number, Empty: true}) }

// built returns a World in a level made of the given lines, cleared of all that was laid out in it.
func built(t *testing.T, difficulty Difficulty, lines string) *World {
	t.Helper()
	w := New(bookOf(t, lines), Setup{Seed: 1, Difficulty: difficulty})
	w.Treats, w.PowerUps, w.Star.Present = Treats{}, PowerUps{}, false
	return w
}

func bookOf(tb testing.TB, lines string) *level.Book {
	tb.Helper()
	book, err := level.NewBook(nil, []level.Source{{Name: "test.toml", Text: []byte("version = 1\nname = 'Test'\n" + lines)}})
	if err != nil {
		tb.Fatal(err)
	}
	return book
}

func (w *World) rudi() *Player { return w.Players[0] }

// hold runs some ticks of one command, and returns their events.
func (w *World) hold(command input.Command, ticks int) (events []Event) {
	for range ticks {
		w.Tick(input.Commands{command}, tick)
		events = append(events, w.Events...)
	}
	return events
}

func (w *World) tap(button input.Buttons) { w.hold(input.Command{Pressed: button}, 1) }

func (w *World) feed(treats int) { w.Apply(Edit{Kind: Give, Item: ItemTreat, Count: treats}) }

func (w *World) grant(kind powerups.Kind, count int) {
	w.Apply(Edit{Kind: Give, Item: Item(kind), Count: count})
}

func (w *World) lay(item Item, x, z float64) { w.Apply(Edit{Kind: Place, Item: item, X: x, Z: z}) }

func count(events []Event, kind EventKind) (n int) {
	for _, event := range events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

func expectNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if near := math.Abs(got-want) <= tolerance; !near {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
