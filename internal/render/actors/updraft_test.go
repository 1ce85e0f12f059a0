package actors

import (
	"testing"

	"rudi-foodi/internal/render/particles"
)

func TestOnlyAnUpdraftThatIsThereShowsWispsAndTheyKeepInsideIt(t *testing.T) {
	const zone = "props = [{ shape = 'cylinder', at = [0, 20], size = [10, 12], hidden = true, solid = false, "
	for keys, shows := range map[string]bool{"flow = [0, 20, 0]": true, "flow = 20": false, "flow = [0, 20, 0], name = 'fan', absent = true": false} {
		p := inLevel(t, bare+zone+keys+" }]").play(30).through(behind)
		if wisps := p.count(particles.Streak); wisps > 0 != shows {
			t.Errorf("with %s there are %d streaks", keys, wisps)
		}
		for _, s := range p.Sprites {
			if x, z := s.At[0], s.At[2]-20; particles.Shape(s.Style[0]) == particles.Streak && (x*x+z*z > 25 || s.At[1] < -1 || s.At[1] > 13) {
				t.Errorf("one is at %v", s.At)
			}
		}
	}
}
