package creatures

import (
	"flag"
	"math"
	"slices"
	"testing"

	"rudi-foodi/internal/sim/motion"
)

var herdSeeds = flag.Int("seeds", 6, "how many seeds the herding tests try")

// farm has five sheep in a walled field, with a tree, a pond and a barn between them and a pen whose gate is 14 wide.
const farm = `
reach = 70
start = [0, -60]
props = [
  { shape = "box", at = [-7, 35], to = [[-16, 35], [-16, 62], [16, 62], [16, 35], [7, 35]], size = [1, 4] },
  { shape = "cylinder", at = [4, 2], size = [5, 12] },
  { shape = "cylinder", at = [38, -5], size = [24, 0.2], surface = "hazard", solid = false },
  { shape = "box", at = [-42, 5], size = [18, 12, 24] },
]
creatures = [{ model = "sheep", spots = [[-8, -30], [0, -36], [9, -28], [-3, -22], [14, -38]], mind = "graze", goal = { at = [0, 49], within = 9 } }]
`

func (y *yard) loose() (loose []*Creature) {
	for i := range y.All {
		if !y.All[i].settled {
			loose = append(loose, &y.All[i])
		}
	}
	return loose
}

// herdLikeAChild plays at full stick, looks twice a second, aims up to 25° off, and barks whenever a sheep is near.
// It returns the seconds that the herding took, or infinity.
func (y *yard) herdLikeAChild(seed uint64, limit float64) float64 {
	random := motion.NewRandom(seed, 1)
	for begun := y.time; y.time-begun < limit; y.wait(0.5) {
		loose := y.loose()
		if len(loose) == 0 {
			return y.time - begun
		}
		sheep := slices.MinFunc(loose, func(a, b *Creature) int { return int(a.gapTo(y.dog) - b.gapTo(y.dog)) })
		gate := at(0, 33)
		aim, behind := sheep.Position, sheep.wayTo(gate).Unit().Scale(-1)
		if side := sheep.wayTo(y.dog.Position).Unit(); side.Dot(behind) < 0.5 { // run round it
			aim = aim.Add(side.Add(aside(behind, side)).Unit().Scale(16))
		} else if sheep.gapTo(y.dog) < 10 && random.Below(3) == 0 {
			y.Bark(y.dog.Position, barkReach)
		}
		y.dog.Velocity = y.dogsWay(aim).Turn(motion.Heading(random.Between(-0.44, 0.44))).Scale(trot)
	}
	return math.Inf(1)
}

// dogsWay returns the direction to a place. He jumps what is in the way, which here is putting him beyond it.
func (y *yard) dogsWay(to motion.Vec) motion.Vec {
	way := to.Sub(y.dog.Position).Flat().Unit()
	for far := 3.0; far < 40 && y.field.Blocked(y.dog.Position.Raised(1), y.dog.Position.Add(way.Scale(2.5)).Raised(1)); far += 2 {
		if beyond := y.dog.Position.Add(way.Scale(far)); y.field.Fits(beyond, y.All[0].body()) && far > 4 {
			y.dog.Position = beyond
		}
	}
	return way
}

func TestAChildHerdsFiveSheepInUnderAMinuteAndAHalf(t *testing.T) {
	var times []float64
	for seed := range uint64(*herdSeeds) {
		y := newYard(t, seed, farm)
		times = append(times, y.herdLikeAChild(seed, 180))
	}
	slices.Sort(times)
	t.Logf("median %.0f s, longest %.0f s", times[len(times)/2], times[len(times)-1])
	if times[len(times)-1] > 90 {
		t.Errorf("it took %.0f s", times)
	}
}

func TestSheepCanBeHerdedAfterTwoMinutesOfMischief(t *testing.T) {
	var times []float64
	for seed := range uint64(*herdSeeds) {
		y, random := newYard(t, seed, farm), motion.NewRandom(seed, 2)
		y.each = func() {
			for i := range y.All {
				c := &y.All[i]
				if c.leap.seconds > 0 || !y.field.Fits(c.Position, c.body()) || y.onHazard(c.Position, y.footing(c, c.Position)) {
					t.Fatalf("seed %d: sheep %d is at %v", seed, i, c.Position)
				}
			}
		}
		for range 120 {
			sheep := &y.All[random.Below(len(y.All))]
			y.dog.Velocity = y.dogsWay(sheep.Position).Scale(random.Between(trot, 40))
			y.Bark(y.dog.Position, barkReach)
			y.wait(1)
		}
		times = append(times, y.herdLikeAChild(seed, 300))
	}
	slices.Sort(times)
	t.Logf("median %.0f s, longest %.0f s", times[len(times)/2], times[len(times)-1])
	if math.IsInf(times[len(times)-1], 1) {
		t.Errorf("it took %.0f s", times)
	}
}

func TestABarkSendsASheepStraightAwayFromTheDog(t *testing.T) {
	for bearing := 0.0; bearing < motion.FullTurn; bearing += 0.5 {
		y := newYard(t, 1, `creatures = [{ model = "sheep", mind = "graze" }]`)
		away := motion.Heading(bearing)
		y.dog.Position = away.Scale(-15)
		y.Bark(y.dog.Position, barkReach)
		y.wait(1.6)
		if went := y.All[0].Position; went.Len() < 12 || went.Len() > 24 || went.Unit().Dot(away) < math.Cos(0.2) {
			t.Errorf("barked toward %.2f, it went to %.1f", away, went)
		}
	}
}

func TestADrivenFlockKeepsTogetherAndAheadOfTheDog(t *testing.T) {
	y := newYard(t, 1, `start = [0, -25]
creatures = [{ model = "sheep", grid = { count = [3, 2], step = [6, 6] }, mind = "graze" }]`)
	y.dog.Velocity = at(0, trot)
	y.wait(8)
	for i := range y.All {
		if way := y.All[i].Position.Sub(y.dog.Position); way.Z < 0 || way.Len() > 20 {
			t.Errorf("sheep %d is %.1f from the dog", i, way)
		}
	}
}

func TestASheepSlidesAlongAFence(t *testing.T) {
	y := newYard(t, 1, `start = [-8, -8]
props = [{ shape = "box", at = [0, 4], size = [400, 4, 1] }]
creatures = [{ model = "sheep", mind = "graze" }]`)
	y.dog.Velocity = at(10, 0)
	if y.wait(5); y.All[0].Position.X < y.dog.Position.X {
		t.Errorf("the dog is at %.1f and the sheep at %.1f", y.dog.Position, y.All[0].Position)
	}
}

func TestASheepBreaksOutOfEveryCorner(t *testing.T) {
	for _, width := range []string{"15", "40", "90"} {
		for side := -3.0; side <= 3; side++ {
			y := newYard(t, 1, `props = [{ shape = "box", at = [0, 20], to = [`+width+`, -20], size = [1, 4], mirror = "x" }]
creatures = [{ model = "sheep", at = [0, 5], mind = "graze" }]`)
			y.dog.Position = at(side, -8)
			out := y.until(8, func() bool {
				y.dog.Velocity = y.All[0].Position.Sub(y.dog.Position).Limit(1).Scale(8)
				return y.All[0].Position.Distance(at(0, 20)) > 25
			})
			if !out {
				t.Errorf("in a corner %s wide, with the dog %v aside, it stayed at %.1f", width, side, y.All[0].Position)
			}
		}
	}
}

func TestSheepLeftAloneStayWhereTheyAreButLeaveAFence(t *testing.T) {
	y := newYard(t, 1, `start = [0, -100]
props = [{ shape = "box", at = [0, 2.4], size = [400, 4, 1] }]
creatures = [{ model = "sheep", row = { count = 4, step = [4, 0] }, mind = "graze" }]`)
	y.wait(300)
	for i := range y.All {
		if c := &y.All[i]; c.Position.Z > -1.5 || c.Position.Distance(c.spec.At) > 25 {
			t.Errorf("sheep %d went from %v to %.1f", i, c.spec.At, c.Position)
		}
	}
}

func TestASheepAtItsGoalStaysThere(t *testing.T) {
	y := newYard(t, 1, `creatures = [{ model = "sheep", at = [0, 20], mind = "graze", goal = [0, 22] }]`)
	for range 20 {
		y.dog.Velocity = y.All[0].Position.Sub(y.dog.Position).Unit().Scale(trot)
		y.Bark(y.dog.Position, barkReach)
		y.wait(1)
	}
	y.dog = Dog{}
	if y.wait(3); !y.near(0, 22, 8)() {
		t.Errorf("it is at %.1f", y.All[0].Position)
	}
}
