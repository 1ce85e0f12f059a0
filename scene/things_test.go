package scene

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/powerups"
)

// withThings returns a World in a level made of the given lines. Rudi starts at the origin, facing +z.
func withThings(t *testing.T, set rules.Set, lines string) *World {
	t.Helper()
	text := "version = 2\nname = 'Test'\ntreats = [[-700, -700]]\n" + lines
	book, err := level.NewBook(nil, []level.Source{{Name: "test.toml", Text: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return New(book, Setup{Seed: 1, Rules: rules.Rules{Set: set}})
}

const blocksAhead = `things = [{ shape = "box", size = 3, at = [0, 0, 20], grid = { count = [3, 4, 1], step = [3.1, 3, 0] } },
  { shape = "box", size = 8, at = [0, 60], dogs = 4 }]`

func TestThingsLeaveClassicAsItWas(t *testing.T) {
	with, without := withThings(t, rules.Classic, blocksAhead), withThings(t, rules.Classic, "")
	knocks := 0
	for _, w := range []*World{with, without} {
		w.grant(powerups.Speed, 2)
		knocks += count(w.hold(forward, 240), Knocked)
	}
	expect(t, "the hash", with.Hash(), without.Hash())
	expect(t, "whether the wall fell", with.Things.List[10].Toppled() && knocks > 2, true)
	expect(t, "whether the heavy box gave way", with.Things.List[12].Toppled(), true)
}

func TestThingsAreInAdventuresHash(t *testing.T) {
	one, other := withThings(t, rules.Adventure, blocksAhead), withThings(t, rules.Adventure, blocksAhead)
	one.hold(forward, 200)
	other.hold(forward, 200)
	expect(t, "the hash of the same play", one.Hash(), other.Hash())
	other.Things.Put(12, motion.Vec{X: 50})
	expect(t, "whether the hash is the same with a box elsewhere", one.Hash() == other.Hash(), false)
}

func TestItTakesThePackToPushAHeavyBox(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "box", size = 8, at = [0, 12], dogs = 4 }]`)
	box := &w.Things.List[0]
	w.grant(powerups.Clone1, 2)
	w.hold(forward, 180)
	expectNear(t, "the box's z with three dogs", box.Position.Z, 12, 0.05)
	expectNear(t, "Rudi's z", w.rudi().Position.Z, 6.5, 0.05)
	w.grant(powerups.Clone1, 1)
	w.hold(forward, 180)
	expectNear(t, "the box's z after four dogs have pushed for 3 s", box.Position.Z, 12+16, 5)
	expectNear(t, "the box's x", box.Position.X, 0, 0.5)
}

func TestRudiStandsOnABox(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "box", size = [6, 2, 6], weight = 0.2, at = [0, 20] }]`)
	w.rudi().PutAt(motion.Vec{Y: 6, Z: 20})
	w.rudi().Grounded = false
	w.hold(idle, 120)
	expectNear(t, "his height", w.rudi().Position.Y, 2, 0.03)
	expect(t, "the box's state", w.Things.List[0].State, things.Asleep)
	w.Things.SetPresent(0, false)
	w.hold(idle, 60)
	expectNear(t, "his height without it", w.rudi().Position.Y, 0, 0)
}

func TestRudiAtFullSpeedIsHeldByBoxesAgainstAWall(t *testing.T) {
	w := withThings(t, rules.Adventure, `props = [{ shape = "box", size = [60, 30, 2], at = [0, 531] }]
things = [{ shape = "box", size = [30, 12, 4], at = [0, 528], weight = 0.5 }]`)
	w.grant(powerups.Speed, 35)
	fastest := 0.0
	for range 600 {
		w.hold(input.Command{Forward: input.FullTilt, Held: input.Zoomies}, 1)
		fastest = max(fastest, w.rudi().Speed())
		if box := &w.Things.List[0]; box.Nearest(w.rudi().chest()).Distance(w.rudi().chest()) < 1 {
			t.Fatalf("he is at %v, inside the box at %v", w.rudi().Position, box.Position)
		}
	}
	expectNear(t, "his z", w.rudi().Position.Z, 524.5, 1)
	expect(t, "whether he ran at 100 per s or more", fastest >= 100, true)
}

func TestRudiCarriesAThingAndDropsIt(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "box", size = [1, 1, 4], at = [2, 4], carry = true },
  { shape = "box", size = 4, at = [-4, 0], carry = true, dogs = 3 }]`)
	w.tap(input.Nose)
	expect(t, "the thing that he picks up", w.Things.CarriedBy(0), 0)
	w.hold(forward, 120)
	stick := &w.Things.List[0]
	expectNear(t, "its distance from his mouth", stick.Position.Distance(w.rudi().Position.Add(motion.Vec{Y: 2, Z: 2.1})), 0, 0.2)
	expectNear(t, "its reach across his way", stick.Extent(motion.Vec{X: 1}), 2, 0.01)
	w.hold(idle, 60)
	w.tap(input.Nose)
	w.hold(idle, 120)
	expectNear(t, "its base", stick.Base().Y, 0, 0.03)
}

func TestItTakesThePackToCarryACake(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "cylinder", size = [6, 3], at = [0, 6], carry = true, dogs = 4 }]`)
	for _, want := range []int{things.NoThing, 0} {
		w.grant(powerups.Clone1, 2)
		w.hold(idle, 90)
		w.tap(input.Nose)
		expect(t, "what he carries", w.Things.CarriedBy(0), want)
	}
	w.hold(forward, 180)
	cake := w.Things.List[0].Base()
	expectNear(t, "the cake's height", cake.Y, packAbove, 0.5)
	expectNear(t, "how far it is behind him", w.rudi().Position.Z-cake.Z, 8, 6)
}

func TestTwoPlayersWhoShareTheClonesStillCarryTheCake(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "cylinder", size = [6, 3], at = [0, 6], carry = true, dogs = 4 }]`)
	w.Apply(Edit{Kind: Join, Seat: 1})
	for seat := range 2 {
		w.Apply(Edit{Kind: Give, Seat: seat, Item: Item(powerups.Clone1), Count: 1})
	}
	w.hold(idle, 90)
	w.tap(input.Nose)
	w.hold(idle, 30)
	expect(t, "what he carries", w.Things.CarriedBy(0), 0)
}

func TestBarkMakesThingsJump(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "box", size = 2, spots = [[0, 10], [0, 30]] }]`)
	w.hold(idle, 60)
	w.tap(input.Bark)
	w.hold(idle, 90)
	expectNear(t, "the near box's z", w.Things.List[0].Position.Z, 15, 2)
	expectNear(t, "the far box's z", w.Things.List[1].Position.Z, 30, 0.01)
}

func TestThingFallsWhenItsCarrierLeaves(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "box", size = 1, at = [0, 9], carry = true }]`)
	w.Apply(Edit{Kind: Join, Seat: 1})
	w.pickUp(w.Player(1), 0)
	w.hold(idle, 30)
	w.Apply(Edit{Kind: Leave, Seat: 1})
	w.hold(idle, 120)
	expect(t, "its state", w.Things.List[0].State, things.Asleep)
}

func TestMeteorTurnsThingsIntoDebris(t *testing.T) {
	with, without := withThings(t, rules.Adventure, blocksAhead), withThings(t, rules.Adventure, "")
	with.Things.SetPresent(0, false)
	with.explodeRoom()
	without.explodeRoom()
	expect(t, "the pieces of things", with.Debris.Count()-without.Debris.Count(), 12)
}

func TestTickAmongThingsAllocatesNothing(t *testing.T) {
	w := withThings(t, rules.Adventure, blocksAhead)
	w.grant(powerups.Clone1, 5)
	w.hold(forward, 200)
	expect(t, "the allocations of a tick", testing.AllocsPerRun(200, func() { w.Tick(input.Commands{forward}, tick) }), 0)
}

func TestCreaturePushesThingsButNotThoseOfAJob(t *testing.T) {
	w := withThings(t, rules.Adventure, `things = [{ shape = "box", size = 2, at = [40, 15] }, { name = "key", shape = "box", size = 2, at = [40, 5] }]
creatures = [{ shape = "box", size = 3, at = [40, 0], mind = "walk", route = [[40, 0], [40, 60]] }]
job = [{ say = "Find the key.", when = { near = "key" } }]`)
	w.hold(idle, 480)
	expect(t, "whether it moved the plain box", w.Things.List[0].Toppled(), true)
	expect(t, "whether it moved the key", w.Things.List[1].Toppled(), false)
}
