package game

import (
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// visit is a game that has joined a host's World, over a link that loses nothing.
type visit struct {
	fixture
	network *fakeNetwork
	host    *scene.World
	feed    scene.Feed
}

func visiting(c fixture, host *scene.World, seat int) *visit {
	host.Apply(scene.Edit{Kind: scene.Join, Seat: seat})
	v := &visit{c, &fakeNetwork{mirror: scene.NewMirror(host.Book(), seat)}, host, scene.Feed{Seat: seat}}
	c.Network = v.network
	if err := c.Join("here", "woof2"); err != nil {
		c.t.Fatal(err)
	}
	return v
}

func (v *visit) run(ticks int) {
	mirror := v.network.mirror
	for range ticks {
		v.host.Tick(input.Commands{}, clock.Step)
		if news := v.feed.News(v.host); news != nil {
			if err := mirror.Hear(news); err != nil {
				v.t.Fatal(err)
			}
		}
		if _, _, err := mirror.See(v.feed.Snapshot(v.host), nil, clock.Step); err != nil {
			v.t.Fatal(err)
		}
		mirror.Tick(input.Command{}, clock.Step)
		v.wait(1)
	}
}

func TestPrizesInTheHostsOwnLevelAreNotTheBuiltInLevels(t *testing.T) {
	book, err := level.NewBook(nil, []level.Source{{Name: "picnic.toml", Text: []byte("version = 1\nname = 'Picnic'")}})
	if err != nil {
		t.Fatal(err)
	}
	keeper := newKeeper()
	v := visiting(adventureAtTitle(t, keeper), scene.New(book, scene.Setup{Rules: adventure}), 1)
	v.run(10)
	v.host.Apply(scene.Edit{Kind: scene.Give, Seat: 1, Item: scene.ItemTreat, Count: v.host.Goal})
	if v.run(200); v.World.Prizes.Total() == 0 || keeper.Progress() != (save.Progress{}) {
		t.Errorf("of %d prizes there, he keeps %+v", v.World.Prizes.Total(), keeper.Progress())
	}
	if v.showTitle(); !builtIn(v.World) {
		t.Error("the host's levels have stayed behind")
	}
}

func TestAPadJoinsAndLeavesAtAGuestsMachine(t *testing.T) {
	v := visiting(atTitle(t, newKeeper()), scene.New(level.BuiltIn(), scene.Setup{Empty: true}), 2)
	v.run(5)
	v.joinBy(1)
	if asked := v.network.mirror.Request; asked.Playing != [input.Seats]bool{true, true} || !v.Seated()[1] || asked.Profile != 1 {
		t.Fatalf("he asks for %+v", asked)
	}
	v.host.Apply(scene.Edit{Kind: scene.Join, Seat: 1}) // before the first player's own
	v.feed.Seating.Give(1, 1)
	v.run(5)
	v.Step(input.Step{Commands: input.Commands{{Forward: 100}, {Forward: 200}}, Looks: [input.Seats]input.Look{1: {Yaw: 1}}})
	if played := v.network.played; played[0].Forward != 100 || played[1].Forward != 200 || played[0].Yaw != 0 || played[1].Yaw == 0 {
		t.Errorf("they play %+v", played)
	}
	if v.Own().Seat != 2 || v.Remote() != [input.Seats]bool{true, false, false, true} {
		t.Errorf("the first has seat %d, and elsewhere are %v", v.Own().Seat, v.Remote())
	}

	v.host.Apply(scene.Edit{Kind: scene.Join, Seat: 3})
	v.run(1)
	if v.joinBy(2); v.Seated()[2] || !v.Closed()[2] {
		t.Error("a pad waits for a seat in a full game")
	}
	v.press(input.Pause)
	if v.choose("Player 2 leaves"); v.network.mirror.Request.Playing[1] {
		t.Error("he still asks for the seat")
	}
}

func TestEveryProfileCanCrossTheNetwork(t *testing.T) {
	if party.Profiles != len(newKeeper().Profiles().All) {
		t.Error("party.Profiles is not save.ProfileCount")
	}
}
