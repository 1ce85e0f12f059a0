package netplay

import (
	"flag"
	"slices"
	"testing"
	"testing/synctest"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

var realTime = flag.Bool("realtime", false, "play the whole game over real sockets on loopback, at its own pace")

var (
	openGround = scene.Setup{Seed: 1, Empty: true}
	forward    = input.Command{Forward: input.FullTilt}
)

func percentile99(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*99/100]
}

func TestFourBuiltInPlayersFinishTheGameOverARoughLinkAndAgree(t *testing.T) {
	if *realTime {
		playWholeGame(t, (&gathering{t: t, conditions: rough}).start(scene.Setup{Seed: 1}))
		return
	}
	synctest.Test(t, func(t *testing.T) { playWholeGame(t, simulated(t, rough, scene.Setup{Seed: 1})) })
}

func playWholeGame(t *testing.T, p *gathering) {
	for seat := 1; seat < input.Seats; seat++ {
		p.join().pilot = autoplay.New(seat)
	}
	p.pilot = autoplay.New(0)
	for number := 1; number <= level.Count; number++ {
		p.await("the goal", 300, func() bool { return p.world.Score == p.world.Goal || p.world.Mode == scene.ModeMeteor })
		score := p.world.Score
		for _, g := range p.guests {
			p.await("a guest to agree", 2, func() bool {
				if g.reason != nil {
					t.Fatalf("in level %d: %v", number, g.reason)
				}
				return g.mirror.World.Level.Number == number && g.mirror.World.Score == score
			})
		}
		p.await("what follows", 15, func() bool { return p.world.Level.Number > number || p.world.Mode == scene.ModeEnd })
	}
	p.run(perSecond)
	for _, g := range p.guests {
		got, want := g.mirror.World, p.world
		if got.Mode != scene.ModeEnd || got.Ending != want.Ending || got.Totals.Ticks != want.Totals.Ticks ||
			got.Totals.Treats != want.Totals.Treats || got.Treats.Count() != want.Treats.Count() || g.dog().Eaten == 0 {
			t.Errorf("a guest ends with %+v, and the host with %+v", got.Run, want.Run)
		}
		t.Logf("seat %d ate %d of %d in %.0f s; 99%% of corrections within %.3f; %.1f kB/s", g.mirror.Seat, g.dog().Eaten,
			want.Totals.Treats, want.Time, percentile99(g.corrections), float64(p.link.sentTo(g.link))/want.Time/1000)
	}
}

func TestCorrectionsAreSmallAndTrafficIsLightWithTwoHundredClones(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const seconds = 120
		p, random := simulated(t, rough, openGround), motion.NewRandom(1, 1)
		guest, _, _ := p.join(), p.join(), p.join()
		for seat := range input.Seats {
			p.give(seat, scene.Item(powerups.Clone1), 50)
			p.give(seat, scene.Item(powerups.Speed), 3)
		}
		traffic := func() int { return p.link.sentTo(guest.link) + guest.link.sentTo(p.link) }
		before := traffic()
		for range 4 * seconds {
			for _, g := range p.guests { // zigzags and jumps that keep everyone in view of the others
				g.command.Steer(random.Heading().Sub(g.dog().Position.Flat().Scale(0.02)).Unit())
				g.command.Pressed = []input.Buttons{0, 0, input.Jump, input.Zoomies}[random.Below(4)]
			}
			p.step()
			for _, g := range p.guests {
				g.command.Pressed = 0
			}
			p.run(perSecond/4 - 1)
		}
		clones := 0
		for _, player := range guest.mirror.World.Players {
			clones += len(player.Pack.Clones)
		}
		correction, rate := percentile99(guest.corrections), float64(traffic()-before)/seconds/1000
		t.Logf("%d clones; 99%% of %d corrections within %.4f, the worst %.2f; %.1f kB/s both ways",
			clones, len(guest.corrections), correction, slices.Max(guest.corrections), rate)
		if clones != 200 || correction >= 0.5 || rate >= 30 {
			t.Error("want 200 clones, corrections under 0.5 and under 30 kB/s")
		}
	})
}

func TestGuestsDogRespondsOnTheNextTickOverRealSockets(t *testing.T) {
	p := (&gathering{t: t, conditions: rough}).start(openGround)
	g := p.join()
	g.command = forward
	if p.step(); g.dog().Velocity.Z <= 0 || p.world.Player(1).Velocity.Z != 0 {
		t.Errorf("he moves at %v for the guest and at %v for the host", g.dog().Velocity, p.world.Player(1).Velocity)
	}
	p.await("the host's copy to follow", 10, func() bool { return p.world.Player(1).Position.Z > 1 })
}

func TestPictureClosesACorrectionAtFifteenPerSecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		g := p.join()
		start := g.dog().Position
		p.world.Player(1).PutAt(start.Add(motion.Vec{Z: 10}))
		p.await("the correction", 1, func() bool { return g.dog().Position != start })
		p.run(5)
		if left := start.Z + 10 - g.dog().Position.Z; left < 2.22 || left > 2.24 { // 10·e^(−15 × 0.1)
			t.Errorf("%v of 10 is left after a tenth of a second", left)
		}
	})
}

func TestOtherDogsMoveEvenlyBetweenSnapshots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, rough, openGround)
		watcher, runner := p.join(), p.join()
		runner.command = forward
		p.run(5 * perSecond)
		even := 0
		for range 600 {
			p.step()
			if seen := watcher.mirror.World.Player(2); max(seen.Position.Z-seen.Previous.Z-0.11, 0.11-seen.Position.Z+seen.Previous.Z) < 0.02 {
				even++
			}
		}
		if even < 570 {
			t.Errorf("only %d of 600 steps were near 6.6 per second", even)
		}
	})
}

func TestDogsAndTheCatcherComeAndGoWithTheAreaOfInterest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, rough, scene.Setup{Empty: true, Difficulty: scene.Medium})
		g := p.join()
		p.give(0, scene.Item(powerups.Clone3), 10)
		for range 3 {
			p.world.Player(1).PutAt(motion.Vec{X: -500})
			p.run(perSecond)
			if w := g.mirror.World; len(w.Players) != 1 || w.Catcher != nil || g.mirror.Seated != 2 {
				t.Fatalf("from afar he sees %d dogs of %d, and the catcher %v", len(w.Players), g.mirror.Seated, w.Catcher != nil)
			}
			p.world.Player(1).PutAt(motion.Vec{X: -20})
			p.run(perSecond)
			if w := g.mirror.World; len(w.Players) != 2 || len(w.Players[0].Pack.Clones) != 30 || w.Catcher == nil {
				t.Fatalf("from near he sees %d dogs, and the catcher %v", len(w.Players), w.Catcher != nil)
			}
		}
	})
}

func TestGuestGrowsTheSameBlastAndFadesToTheNextLevelWithHisInputSuspended(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, rough, scene.Setup{Seed: 3})
		g := p.join()
		p.give(1, scene.ItemStar, 1)
		p.await("the blast", 8, func() bool { return g.mirror.World.Meteor.Struck && p.world.Meteor.Struck })
		if got := g.mirror.World.Debris; len(got.Spin) < 3000 || !slices.Equal(got.Spin, p.world.Debris.Spin) {
			t.Errorf("the guest's %d pieces are not the host's %d", got.Count(), p.world.Debris.Count())
		}
		g.command = forward
		p.await("the next level", 6, func() bool { return g.mirror.World.Level.Number == 2 })
		if w := g.mirror.World; w.Fade() < 0.9 || w.Debris.Count() != 0 || p.world.Player(1).Speed() != 0 {
			t.Errorf("fade %v, %d pieces, and the host has him moving at %v", w.Fade(), w.Debris.Count(), p.world.Player(1).Speed())
		}
		p.await("play to resume", 2, func() bool { return g.mirror.World.Fade() == 0 && p.world.Player(1).Speed() > 6 })
	})
}

func TestLateGuestFindsTheLevelAsItIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, rough, scene.Setup{Seed: 2})
		p.pilot = autoplay.New(0)
		p.await("some treats", 60, func() bool { return p.world.Score >= 5 })
		p.pilot = nil
		p.run(perSecond)
		got := p.join().mirror.World
		for _, treat := range p.world.Treats.Items {
			if at, _ := got.Treats.Nearest(treat.At); treat.Present && at.Distance(treat.At) > 1e-5 {
				t.Errorf("the guest has no treat at %v", treat.At)
			}
		}
		if got.Treats.Count() != p.world.Treats.Count() || got.PowerUps.Count() != p.world.PowerUps.Count() || got.Star != p.world.Star {
			t.Errorf("%d treats, %d power-ups and the star at %v", got.Treats.Count(), got.PowerUps.Count(), got.Star)
		}
	})
}

func TestEveryoneSeesWhatAGuestPutsOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, rough, openGround)
		wearer, other := p.join(), p.join()
		for _, id := range []string{"duck", "cape"} {
			chosen, _ := outfit.Parse([]string{id})
			wearer.mirror.Request.Outfits[0] = chosen
			p.await("the "+id, 2, func() bool {
				seen := other.mirror.World.Player(wearer.mirror.Seat)
				return seen != nil && seen.Outfit == chosen && wearer.dog().Outfit == chosen && other.dog().Outfit == outfit.Outfit{}
			})
		}
	})
}
