package scene

import (
	"slices"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
)

const twoWalks = `treats = [[0, 50], [0, 90]]
zones = [{ name = "near", at = [0, 50], size = 8 }, { name = "far", at = [0, 90], size = 8 }]
job = [{ say = "Near.", when = { in = "near" } }, { say = "Far.", when = { in = "far" } }]`

func TestAfterTheMeteorTheLevelIsAsItWasForHostAndGuest(t *testing.T) {
	v := newVisit(scripted(t, twoWalks))
	host := v.host
	host.standAt(0, 50)
	for range 30 {
		v.step(t, input.Commands{})
	}
	stood := host.rudi().Position
	host.Apply(Edit{Kind: Give, Item: ItemStar, Count: 1})
	struck := false
	for ticks := 0; ticks < patience && (host.Mode != ModePlay || host.Fade() > 0); ticks++ {
		v.step(t, input.Commands{})
		struck = struck || v.mirror.World.Meteor.Struck
	}
	v.step(t, input.Commands{})
	for who, w := range map[string]*World{"host": host, "guest": v.mirror.World} {
		if w.Mode != ModePlay || w.Meteor != (Meteor{}) || w.Debris.Count() > 0 || w.Fade() > 0 || !struck {
			t.Errorf("the %s is in %v, with %+v, %d pieces and a fade of %v", who, w.Mode, w.Meteor, w.Debris.Count(), w.Fade())
		}
		if w.Level.Number != 1 || w.Quest.Job.Step != 1 || w.Score != 1 || w.Treats.Count() != 1 || !w.Prizes.Badge(1) || w.Prizes.Opens(2) {
			t.Errorf("the %s is in level %d with %+v, %d eaten and %v", who, w.Level.Number, w.Quest.Job, w.Score, w.Prizes)
		}
	}
	expect(t, "where he stands", host.rudi().Position, stood)
	if host.standAt(0, 90); !host.Quest.Job.Done {
		t.Error("the job cannot be finished")
	}
}

func TestInAdventureATrotOutrunsTheCatcherWhateverTheStacks(t *testing.T) {
	const trot = 14
	speeds := []float64{0}
	for _, difficulty := range []Difficulty{Medium, Hard} {
		setup := adventure
		setup.Difficulty = difficulty
		w := New(bookOfFiles(t, version2+twoWalks), setup)
		w.Apply(Edit{Kind: Give, Item: Item(powerups.Speed), Count: 30})
		w.hold(idle, 60)
		from := w.Catcher.Position
		w.hold(idle, 60)
		speeds = append(speeds, w.Catcher.Position.Distance(from))
	}
	if !slices.IsSorted(append(speeds, trot)) || speeds[1] == 0 || speeds[1] == speeds[2] {
		t.Errorf("his speeds are %v", speeds)
	}
}

func TestAdventureEndsWithTheThrownStarAndTheFlyAwayEvenOnEasy(t *testing.T) {
	setup := adventure
	setup.Level = level.Count
	v := newVisit(New(bookOfFiles(t, version2+"number = 20\ncatcher = false\ntreats = [[0, 50]]"), setup))
	v.host.Apply(Edit{Kind: Give, Item: ItemTreat, Count: 1})
	var host, guest []Mode
	for ticks := 0; ticks < patience && v.mirror.World.Mode != ModeEnd; ticks++ {
		v.step(t, input.Commands{})
		host, guest = append(host, v.host.Mode), append(guest, v.mirror.World.Mode)
	}
	want := []Mode{ModePlay, ModeBoss, ModeFlyAway, ModeEnd}
	if host, guest = slices.Compact(host), slices.Compact(guest); !slices.Equal(host, want) || !slices.Equal(guest, want) {
		t.Errorf("the host goes through %v, and the guest through %v", host, guest)
	}
}
