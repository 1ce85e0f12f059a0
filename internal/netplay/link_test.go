package netplay

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/quic-go/quic-go/testutils/simnet"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

const (
	testCode  = "WOOF2"
	perSecond = clock.StepsPerSecond
)

var testGame = Game{Version: "1.0", Book: level.BuiltIn()}

// conditions is what a link does to each packet, one way.
type conditions struct {
	delay, jitter time.Duration
	loss          float64
	failure       error // of every send
}

var (
	calm  = conditions{delay: time.Millisecond}
	rough = conditions{delay: 50 * time.Millisecond, jitter: 20 * time.Millisecond, loss: 0.05}
)

// link is a socket whose packets leave late, out of order or not at all.
type link struct {
	net.PacketConn
	mutex      sync.Mutex
	conditions conditions
	random     *rand.Rand
	sent       map[string]int // bytes by address, with their UDP and IP headers
}

func (l *link) WriteTo(packet []byte, to net.Addr) (int, error) {
	const headers = 28
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.conditions.failure != nil {
		return 0, l.conditions.failure
	}
	l.sent[to.String()] += len(packet) + headers
	if l.random.Float64() >= l.conditions.loss {
		packet := bytes.Clone(packet)
		late := l.conditions.delay + time.Duration((2*l.random.Float64()-1)*float64(l.conditions.jitter))
		time.AfterFunc(late, func() { _, _ = l.PacketConn.WriteTo(packet, to) }) // to a closed socket it is lost
	}
	return len(packet), nil
}

// Close lets the packets that are under way arrive first.
func (l *link) Close() error {
	time.AfterFunc(rough.delay+rough.jitter, func() { l.PacketConn.Close() })
	return nil
}

func (l *link) set(w conditions) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.conditions = w
}

func (l *link) sentTo(other *link) int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.sent[other.LocalAddr().String()]
}

// gathering is a host and his guests, stepped together.
type gathering struct {
	t          *testing.T
	game       Game // testGame, unless it is set
	conditions conditions
	router     *simnet.PerfectRouter // nil for real sockets on loopback
	sockets    int
	ticker     *time.Ticker

	world  *scene.World
	host   *Host
	link   *link
	pilot  *autoplay.Pilot // of the host's dog, if any
	guests []*gatheredGuest
}

type gatheredGuest struct {
	*Guest
	link        *link
	mirror      *scene.Mirror
	reason      error
	pilot       *autoplay.Pilot
	command     input.Command // without a pilot
	second      input.Command // of the second place
	asleep      bool
	corrections []float64
}

// simulated returns a gathering whose packets stay in memory, for the virtual time of a synctest bubble.
func simulated(t *testing.T, w conditions, setup scene.Setup) *gathering {
	return (&gathering{t: t, conditions: w, router: &simnet.PerfectRouter{}}).start(setup)
}

func (p *gathering) start(setup scene.Setup) *gathering {
	p.game = cmp.Or(p.game, testGame)
	p.world, p.link, p.ticker = scene.New(p.game.Book, setup), p.socket(), time.NewTicker(time.Second/perSecond)
	var err error
	if p.host, err = NewHost(p.link, p.game, testCode); err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() {
		for _, guest := range p.guests {
			guest.Close()
		}
		p.host.Close()
		time.Sleep(2 * (rough.delay + rough.jitter))
	})
	return p
}

func (p *gathering) socket() *link {
	p.sockets++
	var socket net.PacketConn
	if address := (&net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}); p.router != nil {
		address.Port = p.sockets
		socket = simnet.NewSimConn(address, p.router)
	} else if udp, err := net.ListenUDP("udp", address); err != nil {
		p.t.Fatal(err)
	} else {
		socket = udp
	}
	random := rand.New(rand.NewPCG(1, uint64(p.sockets)))
	return &link{PacketConn: socket, conditions: p.conditions, random: random, sent: map[string]int{}}
}

// connect adds a guest who has yet to be answered.
func (p *gathering) connect(game Game, code string) *gatheredGuest {
	g := &gatheredGuest{link: p.socket()}
	g.Guest = NewGuest(g.link, p.link.LocalAddr(), game, code)
	g.Corrected = func(distance float64) { g.corrections = append(g.corrections, distance) }
	p.guests = append(p.guests, g)
	return g
}

// answer runs until a guest is playing or out.
func (p *gathering) answer(g *gatheredGuest) *gatheredGuest {
	p.t.Helper()
	p.await("an answer", 15, func() bool { return g.reason != nil || g.mirror != nil && !g.mirror.Suspended() })
	return g
}

func (p *gathering) join() *gatheredGuest {
	p.t.Helper()
	g := p.answer(p.connect(p.game, testCode))
	if g.reason != nil {
		p.t.Fatal(g.reason)
	}
	return g
}

func (p *gathering) step() {
	<-p.ticker.C
	edits, commands := p.host.Receive(p.world)
	for _, edit := range edits {
		p.world.Apply(edit)
	}
	if p.pilot != nil {
		commands[0], _ = p.pilot.Play(p.world, 0)
	}
	p.world.Tick(commands, clock.Step)
	p.host.Publish(p.world)
	for _, g := range p.guests {
		if g.mirror, g.reason = g.Poll(); g.mirror == nil || g.asleep {
			continue
		}
		if g.pilot != nil {
			g.command, _ = g.pilot.Play(g.mirror.World, 0)
		}
		g.Play(input.Commands{g.command, g.second})
	}
}

func (p *gathering) run(ticks int) {
	for range ticks {
		p.step()
	}
}

// await steps until something holds, and returns how many ticks that took.
func (p *gathering) await(what string, seconds int, holds func() bool) (ticks int) {
	p.t.Helper()
	for ; !holds(); ticks++ {
		if p.step(); ticks > seconds*perSecond {
			p.t.Fatalf("waited %d s for %s; the host is in level %d with %d treats", seconds, what, p.world.Level.Number, p.world.Score)
		}
	}
	return ticks
}

func (p *gathering) give(seat int, item scene.Item, count int) {
	p.world.Apply(scene.Edit{Kind: scene.Give, Seat: seat, Item: item, Count: count})
}

func (g *gatheredGuest) dog() *scene.Player { return g.mirror.World.Player(g.mirror.Seat) }
