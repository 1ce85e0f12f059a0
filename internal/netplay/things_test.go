package netplay

import (
	"math"
	"testing"
	"testing/synctest"

	"github.com/quic-go/quic-go/testutils/simnet"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// amongThings returns a gathering on a rough link, in a level with some things.
func amongThings(t *testing.T, things string) *gathering {
	text := "version = 2\nname = 'Test'\ntreats = [[-700, -700]]\nthings = " + things
	book, err := level.NewBook(nil, []level.Source{{Name: "test.toml", Text: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	p := &gathering{t: t, game: Game{Book: book}, conditions: rough, router: &simnet.PerfectRouter{}}
	return p.start(scene.Setup{Seed: 1, Rules: rules.Rules{Set: rules.Adventure}})
}

func (p *gathering) expectSameThings(g *gatheredGuest) {
	p.t.Helper()
	for i := range p.world.Things.List {
		got, want := &g.mirror.World.Things.List[i], &p.world.Things.List[i]
		if got.State != want.State || want.Loose() && (got.Position.Distance(want.Position) > 0.03 || math.Abs(got.Rotation.Dot(want.Rotation)) < 0.99999) {
			p.t.Fatalf("the guest has thing %d in state %d at %v, and the host in state %d at %v", i, got.State, got.Pose, want.State, want.Pose)
		}
	}
}

func TestHeapIsLightOnTheLinkAndEndsTheSameForEarlyAndLateGuests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := amongThings(t, `[{ shape = "box", size = 2, at = [0, 3, 60], absent = true, vary = { turn = 90 },
			grid = { count = [9, 11, 8], step = [3, 3.2, 3] } }, { shape = "box", size = 2, at = [30, 0], row = { count = 8, step = [3, 0, 0] } }]`)
		guest, _ := p.join(), p.join()
		random := motion.NewRandom(1, 1)
		for i := range 9 * 11 * 8 {
			p.world.Things.Launch(i, random.Heading().Scale(3))
		}
		busiest := 0
		for second := 0; p.world.Things.Moving() > 0; second++ {
			if busiest = max(busiest, p.traffic(guest, perSecond)); second == 30 {
				t.Fatal("the heap does not come to rest")
			}
		}
		p.run(2 * perSecond)
		p.expectSameThings(guest)
		asleep := p.traffic(guest, 5*perSecond) / 5
		t.Logf("both ways: %.1f kB in the busiest second, %.1f kB/s once asleep", float64(busiest)/1000, float64(asleep)/1000)
		if busiest >= 60_000 || asleep > busiest/2 {
			t.Error("want under 60 kB/s, and less than half of that once asleep")
		}
		p.world.Things.SetPresent(3, false)
		p.await("rest", 10, func() bool { return p.world.Things.Moving() == 0 })
		p.run(perSecond)
		p.await("rest", 10, func() bool { return p.world.Things.Moving() == 0 })
		p.expectSameThings(p.join())
	})
}

func TestRollingBallIsSmoothOnAGuestAndGivesWayToHisDog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := amongThings(t, `[{ shape = "sphere", size = 4, at = [-40, -30] }, { shape = "box", size = 4, at = [-4, 20] }]`)
		guest := p.join()
		things, stalls, leaps := guest.mirror.World.Things.List, 0, 0
		for tick := range 20 * perSecond {
			p.world.Things.Launch(0, motion.Heading(float64(tick)/perSecond).Scale(20))
			p.step()
			if step := things[0].Position.Distance(things[0].Previous.Position); tick > perSecond {
				if step*perSecond < 10 {
					stalls++
				} else if step*perSecond > 50 {
					leaps++
				}
			}
		}
		t.Logf("a ball at 20 per s: %d ticks of 1,140 at under half its speed, and %d at over 50", stalls, leaps)
		if stalls > 60 || leaps > 6 { // QUIC's timing, and so which snapshots are lost, differs from run to run
			t.Error("the ball does not roll smoothly")
		}
		guest.command = input.Command{Forward: input.FullTilt}
		for range 5 * perSecond {
			p.step()
			if chest := guest.dog().Position.Raised(1.5); things[1].Nearest(chest).Distance(chest) < 0.8 {
				t.Fatalf("the guest sees his dog at %v, inside the box at %v", chest, things[1].Position)
			}
		}
		if !p.world.Things.List[1].Toppled() {
			t.Error("he has not pushed the box")
		}
	})
}

func TestGuestHearsOfFarThingsOnlyAsHeComesNear(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := amongThings(t, `[{ shape = "box", size = 4, at = [30, 400] }]`)
		guest := p.join()
		p.world.Things.Launch(0, motion.Vec{X: 20})
		p.run(3 * perSecond)
		if guest.mirror.World.Things.List[0].Toppled() {
			t.Error("he was told of a box 400 away")
		}
		p.world.Player(guest.mirror.Seat).PutAt(motion.Vec{Z: 200})
		p.run(perSecond)
		p.expectSameThings(guest)
	})
}
