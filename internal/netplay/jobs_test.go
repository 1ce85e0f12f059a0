package netplay

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

var (
	jobSeeds  = flag.Int64("job-seeds", 1, "on how many seeds two children do a job")
	jobLevels = flag.String("job-levels", "12", "the numbers of the levels whose jobs they do")
)

func TestTwoChildrenDoAJobOverARoughLinkAndALateGuestSeesItDone(t *testing.T) {
	for name := range strings.FieldsSeq(*jobLevels) {
		number, err := strconv.Atoi(name)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range *jobSeeds {
			t.Run(fmt.Sprintf("level %d seed %d", number, seed), func(t *testing.T) {
				setup := scene.Setup{Seed: seed, Level: number, Rules: rules.Rules{Set: rules.Adventure}}
				synctest.Test(t, func(t *testing.T) { doJobTogether(t, simulated(t, rough, setup)) })
			})
		}
	}
}

func doJobTogether(t *testing.T, p *gathering) {
	p.world.Apply(scene.Edit{Kind: scene.Stay})
	guest := p.join()
	p.pilot, guest.pilot = autoplay.New(0), autoplay.New(guest.mirror.Seat)
	p.pilot.Skill, guest.pilot.Skill = autoplay.Child, autoplay.Child
	busiest := 0
	for p.world.Quest.Celebration.To == 0 {
		if busiest = max(busiest, p.traffic(guest, perSecond)); p.world.LevelTime > 600 {
			t.Fatalf("they are stuck on step %d", p.world.Quest.Job.Step+1)
		}
	}
	t.Logf("done in %.0f s; %.1f kB both ways in the busiest second", p.world.LevelTime, float64(busiest)/1000)
	if busiest >= 60_000 {
		t.Error("want under 60 kB/s")
	}
	p.pilot, guest.pilot, guest.command = nil, nil, input.Command{}
	late := p.join()
	p.await("both guests to agree", 5, func() bool { return p.seesTheQuest(guest) && p.seesTheQuest(late) })
}

// seesTheQuest reports whether a guest has the job, the prizes and the groups as the host does.
func (p *gathering) seesTheQuest(g *gatheredGuest) bool {
	got, want := g.mirror.World, p.world
	for mover := 1; mover <= len(want.Level.Movers); mover++ {
		if got.Groups.Look(mover, want.LevelTime) != want.Groups.Look(mover, want.LevelTime) {
			return false
		}
	}
	return got.Quest.State == want.Quest.State && got.Prizes == want.Prizes
}

// traffic runs some ticks, and returns the bytes that went to and from a guest in them.
func (p *gathering) traffic(g *gatheredGuest, ticks int) int {
	sent := func() int { return p.link.sentTo(g.link) + g.link.sentTo(p.link) }
	before := sent()
	p.run(ticks)
	return sent() - before
}
