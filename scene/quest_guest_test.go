package scene

import (
	"testing"

	"pgregory.net/rapid"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
)

func TestAGuestSeesTheLevelAsItIsWheneverHeJoins(t *testing.T) {
	book := bookOfFiles(t, version2+errands, version2+"number = 2")
	for _, joinsAt := range []int{0, 150, 900, 2500} {
		host := New(book, adventure)
		var v *visit
		for host.Level.Number == 1 && host.Ticks < patience {
			commands := input.Commands{obey(host.Quest.TaskFor(0), host.rudi(), host.Ticks)}
			if host.Ticks < joinsAt {
				host.Tick(commands, tick)
				continue
			}
			if v == nil {
				v = newVisit(host)
			}
			v.step(t, commands)
			guest := v.mirror.World
			if guest.Quest.State != host.Quest.State || guest.Prizes != host.Prizes {
				t.Fatalf("at tick %d the guest has %+v, and the host %+v", host.Ticks, guest.Quest.State, host.Quest.State)
			}
			for mover := 1; mover <= len(host.Level.Movers); mover++ {
				if got, want := guest.Groups.Look(mover, host.LevelTime), host.Groups.Look(mover, host.LevelTime); got != want {
					t.Fatalf("at tick %d the guest's mover %d is %+v, and the host's %+v", host.Ticks, mover, got, want)
				}
			}
			if task := guest.Quest.TaskFor(guestSeat); (task.Verb != job.None) != host.Quest.Job.Active && !host.Quest.Job.Done && host.Level.Number == 1 {
				t.Fatalf("at tick %d the guest's task is %+v", host.Ticks, task)
			}
		}
		expect(t, "the guest's level", v.mirror.World.Level.Number, 2)
	}
}

func TestAGuestSeesThePictureAgainWhenThePlayersStay(t *testing.T) {
	v := newVisit(scripted(t, oneStep))
	v.host.standAt(0, 50)
	for v.mirror.World.Fade() == 0 || v.host.contested() {
		if v.step(t, input.Commands{}); v.host.Ticks == patience {
			t.Fatal("the level never fades")
		}
	}
	v.host.Apply(Edit{Kind: Stay})
	for range 60 {
		v.step(t, input.Commands{})
	}
	expect(t, "the guest's fade", v.mirror.World.Fade(), 0)
}

func TestDamagedNewsOfAQuestIsRefusedOrHarmless(t *testing.T) {
	book := bookOfFiles(t, version2+errands)
	host := New(book, adventure)
	host.work(t)
	news := host.Quest.News(&new(Feed).quest, 0)
	rapid.Check(t, func(t *rapid.T) {
		damaged := append([]byte(nil), news...)
		damaged[rapid.IntRange(0, len(news)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		guest := New(book, adventure)
		if guest.Quest.Hear(damaged) != nil {
			return
		}
		guest.Terrain.SetTime(9)
		q := guest.Quest
		for _, ref := range []level.Ref{q.Shot.At, q.Shot.Eye, q.Line.Who, q.TaskFor(0).What, q.TaskFor(0).Marked} {
			q.Locate(ref)
		}
		if q.Job.Step > len(guest.Level.Job) || q.Hint > len(guest.Level.Hints) {
			t.Fatalf("he believes %+v", q.State)
		}
	})
}
