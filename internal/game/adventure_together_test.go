package game

import (
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func TestTheMenuHostsEitherRulesAndTheHostsCardHoldsTheLevel(t *testing.T) {
	c := adventureAtTitle(t, newKeeper())
	c.Network = &fakeNetwork{}
	c.choose("Together", "Host Classic")
	c.wantLevel(rules.Classic, 1)
	c.showTitle()
	c.choose("Together", "Host")
	c.wantLevel(rules.Adventure, 1)
	c.doJob()
	if c.wait(5 * clock.StepsPerSecond); c.Role() != RoleHost || c.World.Level.Number != 1 || c.World.Fade() > 0 {
		t.Errorf("behind the card, role %d is in level %d, faded by %v", c.Role(), c.World.Level.Number, c.World.Fade())
	}
	c.choose("Go on")
	c.wantLevel(rules.Adventure, 2)
}

func TestAGuestKeepsWhatHeHelpedToWinAndNotTheHostsOtherPrizes(t *testing.T) {
	host, keeper := scene.New(level.BuiltIn(), scene.Setup{Rules: adventure, Level: 3, Empty: true, Prizes: prizes.First(20)}), newKeeper()
	c := visiting(adventureAtTitle(t, keeper), host, 1)
	if c.run(10); keeper.Progress().Prizes != (prizes.Won{}) {
		t.Errorf("for joining he gets %v", keeper.Progress().Prizes)
	}
	host.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: host.Goal})
	c.run(200)
	c.wantScreen("")
	host.Apply(scene.Edit{Kind: scene.Stay})
	host.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	c.run(10)

	var want prizes.Won
	want.Add(3, level.PrizeJob)
	want.Add(3, level.PrizeDinner)
	want.AddBadge(3)
	if got := keeper.Progress(); got.Prizes != want || got.Place != 0 {
		t.Errorf("he keeps %v, want %v; Continue leads to level %d", got.Prizes, want, got.Place)
	}
}
