package scene

import (
	"testing"

	"pgregory.net/rapid"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
)

const guestSeat = 1

// visit is a host's World and one guest's copy, joined by a link that loses nothing.
type visit struct {
	host   *World
	feed   Feed
	mirror *Mirror
}

func newVisit(host *World) *visit {
	host.Apply(Edit{Kind: Join, Seat: guestSeat})
	return &visit{host: host, feed: Feed{Seat: guestSeat}, mirror: NewMirror(host.Book(), guestSeat)}
}

func (v *visit) step(t rapid.TB, commands input.Commands) {
	v.host.Tick(commands, tick)
	v.mirror.Tick(commands[guestSeat], tick)
	if news := v.feed.News(v.host); news != nil {
		if err := v.mirror.Hear(news); err != nil {
			t.Fatal(err)
		}
	}
	if _, _, err := v.mirror.See(v.feed.Snapshot(v.host), nil, tick); err != nil {
		t.Fatal(err)
	}
}

// outline is what a guest and his host must agree on.
type outline struct {
	mode                Mode
	ending              Ending
	difficulty          Difficulty
	level, score, eaten int
	treats, powerUps    int
	stacks, clones      int
}

func outlineOf(w *World) outline {
	own := w.Player(guestSeat)
	return outline{
		w.Mode, w.Ending, w.Setup.Difficulty, w.Level.Number, w.Score, own.Eaten,
		w.Treats.Count(), w.PowerUps.Count(), own.Powers.Stacks, len(own.Pack.Ring()),
	}
}

func TestGuestAgreesWithTheHostWheneverHeJoinsAndWhateverHappens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := Setup{Level: rapid.SampledFrom([]int{1, 19, 20}).Draw(t, "level"), Empty: true, Single: rapid.Bool().Draw(t, "single")}
		host := New(level.BuiltIn(), setup)
		early := someMoves.Draw(t, "before he comes")
		host.Apply(early.edit)
		host.hold(idle, 4*early.ticks)

		v := newVisit(host)
		for _, m := range rapid.SliceOfN(someMoves, 1, 8).Draw(t, "moves") {
			switch {
			case m.edit.Kind == Leave && m.edit.Seat == guestSeat: // he stays, and the host picks another difficulty
				m.edit = Edit{Kind: SetOptions, Setup: Setup{Difficulty: Difficulty(m.edit.Count % 3)}}
			case m.edit.Kind == Place && host.Mode == ModeEnd:
				m.edit = Edit{Kind: Begin, Setup: host.Checkpoint()}
				m.edit.Setup.Seats[guestSeat].Playing = true
			}
			host.Apply(m.edit)
			for range m.ticks + 1 {
				v.step(t, m.commands)
			}
			if got, want := outlineOf(v.mirror.World), outlineOf(host); got != want {
				t.Fatalf("the guest has %+v, and the host %+v", got, want)
			}
		}
	})
}
