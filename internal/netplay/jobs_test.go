package netplay

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

var (
	jobLevels = flag.String("jobs", "5", `the levels whose jobs two children play over the link, or "all"`)
	jobSeeds  = flag.Int("seeds", 1, "on how many seeds they play each")
)

func TestChildAndAPartnerFinishAJobOverARoughLink(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		if *jobLevels != "all" && !slices.Contains(strings.Fields(*jobLevels), strconv.Itoa(number)) {
			continue
		}
		var hosts, guests autoplay.Atlas
		for seed := range int64(*jobSeeds) {
			t.Run(fmt.Sprintf("level %d seed %d", number, seed), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					p := simulated(t, rough, scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Level: number, Seed: seed})
					guest := p.join()
					p.pilot, guest.pilot = child(0, &hosts), child(1, &guests)
					ticks := p.await("the job", 600, func() bool { return guest.reason != nil || guest.mirror.World.Quest.Job.Done })
					if guest.reason != nil || !p.world.Prizes.In(number).Has(level.PrizeJob) {
						t.Fatalf("the host has prizes %b, and the guest left for %v", p.world.Prizes.In(number), guest.reason)
					}
					t.Logf("done in %d s; the guest ate %d of %d treats", ticks/perSecond, guest.dog().Eaten, p.world.Score)
				})
			})
		}
	}
}

func child(seat int, atlas *autoplay.Atlas) *autoplay.Pilot {
	pilot := autoplay.New(seat)
	pilot.Skill, pilot.Atlas = autoplay.Child, atlas
	return pilot
}
