package scene

import (
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/creatures"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/powerups"
)

// interest is the radius of a guest's area of interest around each of his dogs. A dog beyond it would be a few pixels in the fog.
const interest = 320

// urgentThings is how many loose things a snapshot has room for, at some 22 bytes each.
const urgentThings = 5

// Which events a guest is told of. He makes the others himself, as his Mirror plays the same scenes.
var (
	// toldFromAfar concern the whole run.
	toldFromAfar = []EventKind{LevelCleared, DanceBegan, Caught, Joined, Left, Scripted}
	// toldNearby are the host's other decisions.
	toldNearby = []EventKind{Ate, PoweredUp, Cloned, CloneFlew, SpinBegan, Knocked, Bounced, PickedUp, Dropped, Returned, Sniffed, Called}
	// toldToOthers follow from a dog's commands, so his own guest has already predicted them.
	toldToOthers = []EventKind{
		SizeWoreOff, Jumped, Landed, Bumped, Sprang, Rescued, ZoomBegan, ZoomEnded, ShookOff, SentHome,
		Skidded, Braked, Glided, Scrambled, Teetered, Barked,
	}
)

// Feed tells one guest of a host's World what his [Mirror] needs. Its zero value, with a Seat, has told him nothing yet.
type Feed struct {
	Seat    int
	Seating party.Seating // of those who share his machine; the first place has Seat

	dogs      []motion.Vec // where his own are
	room      int
	field     *collide.Field // that of the level which he was last taken to
	treats    []entities.Pickup[int]
	powerUps  []entities.Pickup[powerups.Kind]
	crates    int
	things    things.Feed
	urgent    things.Report // the head of the last news of things, which the next snapshot repeats in case that is held up
	creatures creatures.Reporter
	quest     quest.Told
}

// News returns what has changed since the last call, or nil. Call it after every tick, and deliver all of it in order.
func (f *Feed) News(w *World) []byte {
	var n news
	if f.field != w.Terrain.Field {
		*f = Feed{Seat: f.Seat, Seating: f.Seating, room: f.room + 1, field: w.Terrain.Field, treats: f.treats[:0], powerUps: f.powerUps[:0]}
		n.entries = []entry{{room: f.room, setup: w.checkpoint}}
	}
	seats := f.findDogs(w)
	n.treats = changes(&f.treats, w.Treats.Items, func(int) powerups.Kind { return 0 })
	n.powerUps = changes(&f.powerUps, w.PowerUps.Items, func(kind powerups.Kind) powerups.Kind { return kind })
	bursts := w.Terrain.Bursts()
	n.crates, f.crates = bursts[f.crates:], len(bursts)
	n.things = f.things.Report(w.Things, w.Ticks, f.dogs, interest)
	f.urgent = n.things.Head(urgentThings)
	if w.rules.Jobs {
		n.quest = w.Quest.News(&f.quest, seats...)
	}
	for _, event := range w.Events {
		if f.tells(w, event) && (len(n.events) < mostCrowd || !event.Kind.comesInCrowds()) {
			n.events = append(n.events, event)
		}
	}
	if n.empty() {
		return nil
	}
	return wire.Encode(n.describe)
}

// Snapshot returns the World as the guest sees it after the last tick. Call News first.
func (f *Feed) Snapshot(w *World) []byte {
	f.findDogs(w)
	s := snapshot{
		room: f.room, tick: w.Ticks, mode: w.Mode, modeTime: w.ModeTime, levelTime: w.LevelTime, time: w.Time,
		bonus: w.Bonus, levelTicks: w.LevelTicks, score: w.Score, seated: len(w.Players), dancing: w.Dancing,
		totals: w.Totals, difficulty: w.Setup.Difficulty, ending: w.Ending, passage: w.passage, things: f.urgent, seating: f.Seating,
	}
	for _, player := range w.Players {
		if f.sees(w, player.Position) {
			s.dogs = append(s.dogs, player.state())
		}
	}
	s.creatures = f.creatures.Choose(&w.creatures, f.dogs, interest)
	for _, a := range w.Actors[len(w.creatures.All):] {
		if f.sees(w, a.Position) {
			s.actors = append(s.actors, a)
		}
	}
	return wire.Encode(s.describe)
}

// findDogs notes where the guest's own dogs are, and returns their seats.
func (f *Feed) findDogs(w *World) (seats []int) {
	f.Seating.Give(0, f.Seat)
	f.dogs = f.dogs[:0]
	for _, seat := range f.Seating.All() {
		seats, f.dogs = append(seats, seat), append(f.dogs, w.Player(seat).Position)
	}
	return seats
}

func (f *Feed) tells(w *World, event Event) bool {
	nearby := slices.Contains(toldNearby, event.Kind) || !f.Seating.Has(event.Seat) && slices.Contains(toldToOthers, event.Kind)
	return slices.Contains(toldFromAfar, event.Kind) || nearby && f.sees(w, event.At)
}

// sees reports whether a place is in the guest's area of interest. In an ending, the whole room is.
func (f *Feed) sees(w *World, at motion.Vec) bool {
	return w.Mode != ModePlay || at.DistanceToNearest(f.dogs) <= interest
}
