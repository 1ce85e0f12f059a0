package netplay

import (
	"bytes"
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func TestFailedSendsCountAsLoss(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		g := p.join()
		for _, side := range []*link{g.link, p.link} {
			side.set(conditions{failure: &net.OpError{Op: "write", Err: syscall.ENETUNREACH}})
			p.run(2 * perSecond)
			side.set(calm)
			p.run(2 * perSecond)
		}
		g.command = forward
		p.run(perSecond)
		if dog := p.world.Player(1); g.reason != nil || dog == nil || dog.Speed() < 6 {
			t.Errorf("the guest is out with %v, or his dog stands", g.reason)
		}
	})
}

func TestAGuestWhomTheHostNoLongerHearsIsToldAsHeIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		g := p.join()
		g.link.set(conditions{loss: 1})
		p.await("him to be dropped", 6, func() bool { return len(p.world.Players) == 1 })
		if p.run(2); !errors.Is(g.reason, Lost) {
			t.Errorf("two ticks later he has %v", g.reason)
		}
	})
}

func TestAGuestWhoMissedHisDroppingIsToldWithHisNextPacket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		g := p.join()
		g.link.set(conditions{loss: 1})
		p.run(4 * perSecond)
		p.link.set(conditions{loss: 1}) // he last heard the host just now, so he would wait 5 s more
		p.await("him to be dropped", 2, func() bool { return len(p.world.Players) == 1 })
		p.run(perSecond)
		if g.reason != nil {
			t.Fatalf("he has heard %v over a dead link", g.reason)
		}
		g.link.set(calm)
		p.link.set(calm)
		if ticks := p.await("the news", 6, func() bool { return g.reason != nil }); ticks > perSecond || !errors.Is(g.reason, Lost) {
			t.Errorf("he has %v after %d ticks", g.reason, ticks)
		}
	})
}

func TestTheAddressShownIsOfAnAdapterThatWorks(t *testing.T) {
	const working = net.FlagUp | net.FlagRunning
	on := func(flags net.Flags, ip string) adapter {
		return adapter{flags, []net.Addr{&net.IPNet{IP: net.ParseIP("fe80::1")}, &net.IPNet{IP: net.ParseIP(ip)}}}
	}
	off, unplugged, tunnel := on(0, "10.0.0.1"), on(net.FlagUp, "172.17.0.1"), on(working|net.FlagPointToPoint, "10.8.0.2")
	public := on(working, "203.0.113.9")
	for want, machine := range map[string][]adapter{
		"192.168.1.5": {on(working, "127.0.0.1"), off, unplugged, tunnel, public, on(working, "192.168.1.5")},
		"203.0.113.9": {off, tunnel, public},
		"10.8.0.2":    {unplugged, tunnel},
		"127.0.0.1":   {off, unplugged},
	} {
		if got := localIP(machine); got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

// stallNameServer makes every lookup of a name wait, in this process, until the function that it returns fails them.
func stallNameServer(t *testing.T) (asked <-chan struct{}, fail func()) {
	first, failing, usual := make(chan struct{}), make(chan struct{}), net.DefaultResolver
	noteAsked := sync.OnceFunc(func() { close(first) })
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		noteAsked()
		<-failing
		return nil, errors.New("no name server")
	}}
	fail = sync.OnceFunc(func() { close(failing) })
	t.Cleanup(func() {
		fail()
		net.DefaultResolver = usual
	})
	return first, fail
}

func within(t *testing.T, what string, done <-chan struct{}) {
	t.Helper()
	select {
	case <-done:
	case <-time.After(time.Minute):
		t.Fatal("waited in vain for " + what)
	}
}

func TestNothingWaitsForANameLookup(t *testing.T) {
	asked, _ := stallNameServer(t)
	done := make(chan struct{})
	go func() {
		defer close(done)
		g := Dial("kennel.invalid", testGame, testCode)
		<-asked
		if mirror, err := g.Poll(); mirror != nil || err != nil {
			t.Errorf("during the lookup Poll gives %v", err)
		}
		g.Close()
	}()
	within(t, "joining and giving up", done)
}

func TestAnAddressThatIsNotFoundIsTheReason(t *testing.T) {
	_, fail := stallNameServer(t)
	fail()
	for _, address := range []string{"kennel.invalid", "127.0.0.1:99999", ":7834"} {
		g := Dial(address, testGame, testCode)
		within(t, "the lookup", g.ctx.Done())
		if _, err := g.Poll(); !errors.Is(err, UnknownAddress) {
			t.Errorf("%s: got %v", address, err)
		}
		g.Close()
	}
}

func TestLevelsFromACRLFCheckoutAreTheSameLevels(t *testing.T) {
	models, levels := testGame.Book.Sources()
	convert := func(sources []level.Source) []level.Source {
		sources = slices.Clone(sources)
		for i := range sources {
			sources[i].Text = bytes.ReplaceAll(sources[i].Text, []byte("\n"), []byte("\r\n"))
		}
		return sources
	}
	book, err := level.NewBook(convert(models), convert(levels))
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		if g := p.answer(p.connect(Game{Version: testGame.Version, Book: book}, testCode)); g.reason != nil || g.mirror.World.Book() != book {
			t.Error("he does not play his own copy:", g.reason)
		}
	})
}

func TestAGuestPlaysOnlyUnderRulesThatHeKnows(t *testing.T) {
	classicOnly, older := testGame, testGame
	classicOnly.knows = knownRules{sets: 1, newest: int(rules.Newest)}
	older.knows = knownRules{sets: rules.Sets, newest: int(rules.Newest - 1)}
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		if reason := p.answer(p.connect(older, testCode)).reason; !errors.Is(reason, OtherRules) || len(p.world.Players) != 1 {
			t.Errorf("a guest with older rules has %v, among %d players", reason, len(p.world.Players))
		}
		g := p.answer(p.connect(classicOnly, testCode))
		if g.reason != nil {
			t.Fatal(g.reason)
		}
		adventure := p.world.Checkpoint()
		adventure.Rules.Set, adventure.Seats[1].Playing = rules.Adventure, true
		p.world.Apply(scene.Edit{Kind: scene.Begin, Setup: adventure})
		if p.run(5); !errors.Is(g.reason, OtherRules) || len(p.world.Players) != 1 {
			t.Errorf("once the host changes the rules he has %v, among %d players", g.reason, len(p.world.Players))
		}
	})
}
