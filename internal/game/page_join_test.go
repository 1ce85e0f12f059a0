package game

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay/discovery"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func TestAHostWhoAppearsIsSelectedAndNeedsOnlyHisCode(t *testing.T) {
	c, network := atTitle(t, newKeeper()), &fakeNetwork{nearby: []discovery.Listing{}}
	c.Network = network
	if c.choose("Together"); network.open != 0 {
		t.Fatal("it looks for hosts before Join")
	}
	c.choose("Join")
	if c.press(input.Cancel); network.open != 0 {
		t.Fatal("it looks on after Join has closed")
	}
	c.choose("Join")
	network.nearby = []discovery.Listing{{Address: "192.0.2.7:7834", Machine: "den", Level: "100%d Picnic"}}
	if c.wait(1); c.Menu().Item().Label != "100%d Picnic" {
		t.Fatalf("%q is selected", c.Menu().Item().Label)
	}
	network.mirror = scene.NewMirror(c.World.Book(), 1)
	c.press(input.Confirm)
	c.Step(input.Step{Typing: input.Typing{Text: "woof2"}})
	c.press(input.Confirm)
	if c.wait(1); c.Role() != RoleGuest || network.joined != "192.0.2.7:7834" || network.open != 1 {
		t.Errorf("role %d at %q, with %d things open", c.Role(), network.joined, network.open)
	}
}

func TestASavedGameIsContinuedTogether(t *testing.T) {
	keeper := newKeeper()
	saved := scene.Setup{Level: 7, Empty: true}
	saved.Seats[1] = scene.Seat{Playing: true, Stacks: 3}
	keeper.SetCheckpoint(&saved)
	c := adventureAtTitle(t, keeper)
	c.Network = &fakeNetwork{}
	c.choose("Together", "Continue and host")
	if c.wantLevel(rules.Classic, 7); c.Role() != RoleHost || c.World.Player(1).Powers.Stacks != 3 {
		t.Errorf("role %d, and the guest has %+v", c.Role(), c.World.Player(1).Powers)
	}
	c.showTitle()
	keeper.Change(func(p *save.Progress) { p.Last, p.Place = rules.Adventure, 3 })
	c.choose("Together", "Continue and host")
	if c.wantLevel(rules.Adventure, 3); c.Role() != RoleHost {
		t.Errorf("role %d", c.Role())
	}
}

func TestThePauseMenuOpensAndClosesAGameUnderWay(t *testing.T) {
	c, network := playing(t, newKeeper()), &fakeNetwork{}
	c.Network = network
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: 2})
	c.press(input.Pause)
	if c.choose("Host"); c.Paused() || c.Players() != 2 || c.World.Score != 2 {
		t.Fatalf("paused %v, with %d players and %d treats", c.Paused(), c.Players(), c.World.Score)
	}
	if c.choose("Stop hosting"); !c.Paused() || c.Players() != 1 || c.World.Score != 2 || network.open != 0 {
		t.Errorf("paused %v, with %d players, %d treats and %d things open", c.Paused(), c.Players(), c.World.Score, network.open)
	}
}
