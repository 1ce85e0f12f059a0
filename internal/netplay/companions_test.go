package netplay

import (
	"slices"
	"testing"
	"testing/synctest"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/scene"
)

func TestTwoAtAGuestsMachineAreEachPredictedHoweverFarApart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, rough, openGround)
		g := p.join()
		g.mirror.Request = party.Request{Playing: [input.Seats]bool{true, true}, Profile: 2}
		p.await("a second seat", 2, func() bool { return g.mirror.Seating.Has(2) })
		p.world.Player(0).PutAt(motion.Vec{X: -490})
		p.world.Player(2).PutAt(motion.Vec{X: -500})
		p.run(perSecond)
		w := g.mirror.World
		if len(w.Players) != 3 || w.Player(1).Profile != 2 || w.Player(2).Profile != 0 {
			t.Fatalf("he sees %d dogs, or not by their names", len(w.Players))
		}

		g.second, g.corrections = forward, nil
		if p.step(); w.Player(2).Velocity.Z <= 0 || w.Player(1).Speed() != 0 || p.world.Player(2).Speed() != 0 {
			t.Errorf("at once, the first moves at %v and the second at %v", w.Player(1).Velocity, w.Player(2).Velocity)
		}
		g.command = input.Command{Right: input.FullTilt}
		p.run(3 * perSecond)
		slices.Sort(g.corrections)
		if usual := g.corrections[len(g.corrections)*9/10]; usual > 0.01 || p.world.Player(1).Speed() < 6 || p.world.Player(2).Velocity.Z < 6 {
			t.Errorf("corrections of %v; the host has them at %v and %v", usual, p.world.Player(1).Velocity, p.world.Player(2).Velocity)
		}

		p.give(0, scene.ItemTreat, p.world.Goal)
		p.await("both in the next level", 5, func() bool { return w.Level.Number == 2 && !g.mirror.Suspended() && w.Player(2).Speed() > 1 })
		g.mirror.Request.Playing[1] = false
		p.await("the second to leave", 2, func() bool { return len(p.world.Players) == 2 && w.Player(2) == nil })
	})
}

func TestAGuestsPlayersGetOnlyFreeSeatsAndAllLeaveWithHim(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		many, single := p.join(), p.join()
		many.mirror.Request.Playing = [input.Seats]bool{true, true, true, true}
		p.run(perSecond / 2)
		if seating := many.mirror.Seating; !seating.Has(1) || seating.Has(2) || !seating.Has(3) || single.mirror.Seated != input.Seats {
			t.Fatalf("he has the seats %v, of %d", seating, single.mirror.Seated)
		}
		many.Close()
		p.await("both to leave", 1, func() bool { return len(p.world.Players) == 2 && p.world.Player(2) != nil })
	})
}

func TestTheLargestCommandsAreWithinTheLimit(t *testing.T) {
	sent := commands{last: 1 << 30, list: make([]input.Commands, commandsPerSend)}
	for place := range input.Seats {
		sent.request.Playing[place] = true
		for slot := range outfit.Slots {
			sent.request.Outfits[place][slot] = outfit.Items - 1
		}
		for i := range sent.list {
			sent.list[i][place] = input.Command{Right: -input.FullTilt, Forward: -input.FullTilt, Yaw: input.YawAround - 1, Held: playButtons, Pressed: playButtons}
		}
	}
	if size := len(wire.Encode(sent.describe)); size > largestCommands {
		t.Errorf("they take %d bytes", size)
	}
}
