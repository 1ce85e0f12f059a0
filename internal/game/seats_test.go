package game

import (
	"errors"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay/discovery"
	"rudi-foodi/scene"
)

func (c fixture) joinBy(seat int) {
	var step input.Step
	step.Joins[seat] = true
	c.Step(step)
}

func TestPadJoinsAtAnyMomentAndItsPlayerCanLeave(t *testing.T) {
	c := atTitle(t, newKeeper())
	c.joinBy(1)
	c.press(input.Confirm)
	c.joinBy(2)
	c.press(input.Pause)
	c.joinBy(3)
	if c.World.Mode != scene.ModePlay || c.Seated() != [input.Seats]bool{true, true, true, true} {
		t.Fatalf("mode %v with the seats %v", c.World.Mode, c.Seated())
	}
	c.choose("Player 3 leaves")
	if c.Seated() != [input.Seats]bool{true, true, false, true} {
		t.Errorf("the seats are %v", c.Seated())
	}
}

func TestEachPlayerHasHisOwnDogAndCameraButTheGoalIsShared(t *testing.T) {
	c := playing(t, newKeeper())
	c.joinBy(1)
	c.Apply(scene.Edit{Kind: scene.Give, Seat: 0, Item: scene.ItemTreat, Count: 2})
	c.Apply(scene.Edit{Kind: scene.Give, Seat: 1, Item: scene.ItemTreat, Count: 3})
	c.Step(input.Step{
		Commands: input.Commands{1: {Forward: input.FullTilt, Pressed: input.Zoomies}}, Looks: [input.Seats]input.Look{1: {Yaw: 1}},
	})
	first, second := c.World.Players[0], c.World.Players[1]
	if first.Zooming || first.Speed() != 0 || c.Cameras[0].Yaw != 0 || !second.Zooming || second.Heading < 0.99 || c.World.Score != 5 {
		t.Errorf("score %d; the first is %+v, and the second %+v", c.World.Score, first.Dog, second.Dog)
	}
	if said := whoAteMost(c.World.Players); said != "Player 2 ate most: 3 treats." {
		t.Error(said)
	}
}

// fakeNetwork is a host with one guest, and a guest whom a test seats or turns away.
type fakeNetwork struct {
	open   int // hosts and guests that have not been closed
	mirror *scene.Mirror
	err    error
	played input.Commands
	nearby []discovery.Listing // nil if it cannot look
	joined string
}

func (n *fakeNetwork) Host() (Host, error) { n.open++; return n, nil }
func (n *fakeNetwork) Join(address, _ string) (Guest, error) {
	n.open++
	n.joined = address
	return n, nil
}
func (n *fakeNetwork) Invitation() (address, code string) { return "here", "WOOF2" }
func (n *fakeNetwork) Remote(seat int) bool               { return seat == 1 }
func (n *fakeNetwork) Publish(*scene.World)               {}
func (n *fakeNetwork) Close()                             { n.open-- }
func (n *fakeNetwork) Poll() (*scene.Mirror, error)       { return n.mirror, n.err }
func (n *fakeNetwork) Play(commands input.Commands)       { n.played = commands }

func (n *fakeNetwork) Hosts() []discovery.Listing { return n.nearby }

func (n *fakeNetwork) Browse() Browser {
	if n.nearby == nil {
		return nil
	}
	n.open++
	return n
}

func (n *fakeNetwork) Receive(*scene.World) ([]scene.Edit, input.Commands) {
	return []scene.Edit{{Kind: scene.Join, Seat: 1}}, input.Commands{1: {Forward: input.FullTilt, Yaw: input.YawAround / 4}}
}

func TestHostListensOnlyWhileHostingAndNeverPauses(t *testing.T) {
	c, network := atTitle(t, newKeeper()), &fakeNetwork{}
	c.Network = network
	if c.choose("Together"); network.open != 0 {
		t.Fatal("it listens before anyone hosts")
	}
	c.choose("Host")
	c.Step(input.Step{Away: true})
	c.wantScreen("")
	c.press(input.Pause)
	c.wait(60)
	if guest := c.World.Player(1); c.Paused() || guest.Velocity.X < 6 || c.Seated()[1] {
		t.Fatalf("paused %v, and the guest runs at %v", c.Paused(), guest.Velocity)
	}
	c.choose("Back to the title")
	if network.open != 0 || c.Players() != 1 {
		t.Errorf("%d connections and %d players at the title", network.open, c.Players())
	}
}

func TestGuestPlaysHisOwnSeatAndReturnsToTheTitleWithAMessage(t *testing.T) {
	keeper := newKeeper()
	c, network := atTitle(t, keeper), &fakeNetwork{}
	c.Network = network
	c.choose("Together", "Join")
	for _, text := range []string{"here", "woof2"} {
		c.Step(input.Step{Typing: input.Typing{Text: text}})
		c.press(input.Confirm)
	}
	c.wantScreen("joining")
	network.mirror = scene.NewMirror(c.World.Book(), 2)
	c.hold(input.Command{Forward: 700}, 2)
	if c.Own().Seat != 2 || network.played[0].Forward != 700 || keeper.Progress().Checkpoint != nil {
		t.Fatalf("seat %d played %+v", c.Own().Seat, network.played)
	}
	network.err = errors.New("gone")
	c.wait(1)
	c.wantScreen("title")
	if notice, _ := c.Notice(); notice != "gone" || network.open != 0 || c.Own().Seat != 0 {
		t.Errorf("notice %q, %d connections, seat %d", notice, network.open, c.Own().Seat)
	}
}

func TestPlayerWhoJoinsAtTheEndCardHasAView(t *testing.T) {
	c := playing(t, newKeeper())
	c.startLevel(1)
	c.feed()
	c.joinBy(1)
	if view := c.Cameras[1].Between(0.5); view.Eye == view.Target || view.FOV == 0 {
		t.Errorf("he looks at nothing: %+v", view)
	}
}

func TestGuestIsToldOfHisUnpluggedPadWhicheverSeatHeHas(t *testing.T) {
	c := atTitle(t, newKeeper())
	c.Network = &fakeNetwork{mirror: scene.NewMirror(c.World.Book(), 2)}
	if err := c.Join("here", "woof2"); err != nil {
		t.Fatal(err)
	}
	c.Step(input.Step{Device: input.Device{OnPad: true}})
	c.Step(input.Step{PadsLost: [input.Seats]bool{true}})
	if notice, _ := c.Notice(); notice != "The pad was unplugged." || c.Paused() {
		t.Errorf("notice %q, paused %v", notice, c.Paused())
	}
}

func TestPlayersKeepTheirSeatsThroughTheDemoAndANewPadEndsIt(t *testing.T) {
	c := atTitle(t, newKeeper())
	c.joinBy(1)
	if c.wait(demoAfter + 10); !c.Demo() || c.Seated() != [input.Seats]bool{true, true} {
		t.Errorf("demo %v with the seats %v", c.Demo(), c.Seated())
	}
	if c.joinBy(2); c.Demo() {
		t.Error("Start on a free pad did not end the demo")
	}
}

func TestNoNoticeSaysThatAPlayerIsHereOnceHeHasLeft(t *testing.T) {
	c := playing(t, newKeeper())
	for _, change := range []struct {
		kind scene.EditKind
		want string
	}{{scene.Join, "Player 2 is here."}, {scene.Leave, "Player 2 has left."}, {scene.Join, "Player 2 is here."}} {
		c.Apply(scene.Edit{Kind: change.kind, Seat: 1})
		c.Step(input.Step{})
		announceSeats(c.Game)
		if notice, _ := c.Notice(); notice != change.want || len(c.notices.waiting) != 1 {
			t.Errorf("the notices are %v, want only %q", c.notices.waiting, change.want)
		}
	}
}
