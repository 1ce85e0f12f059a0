package clones

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/motion"
)

const tick = 1.0 / 60

func packOf(n int) *Pack {
	var pack Pack
	for range n {
		pack.Add(motion.Vec{})
	}
	return &pack
}

func TestRingFollowsTheFormulaUpToTwentyClones(t *testing.T) {
	for n := 1; n <= 20; n++ {
		pack := packOf(n)
		pack.Gather(motion.Vec{}, 7)
		for i, clone := range pack.Clones {
			sin, cos := math.Sincos(2*math.Pi*float64(i)/float64(n) + 0.15*7)
			if want := (motion.Vec{X: sin, Z: cos}).Scale(8 + 1.8*float64(n)); clone.Position.Distance(want) > 1e-4 {
				t.Fatalf("clone %d of %d is at %v, want %v", i, n, clone.Position, want)
			}
		}
	}
}

func TestLargerPacksHaveAPlaceEachWithinSixty(t *testing.T) {
	for _, n := range []int{21, 55, 100, 645, 646, 1000, Most} {
		pack, taken := packOf(n), map[motion.Vec]bool{}
		pack.Gather(motion.Vec{}, 3)
		for _, clone := range pack.Clones {
			if away := clone.Position.Len(); away > 60 || away < 20 || away > pack.Reach()+0.01 || taken[clone.Position] {
				t.Fatalf("of %d clones, one is at %v", n, clone.Position)
			}
			taken[clone.Position] = true
		}
	}
}

func TestPackStopsGrowingAtTwoThousand(t *testing.T) {
	if pack := packOf(2005); len(pack.Clones) != 2000 {
		t.Errorf("%d clones", len(pack.Clones))
	}
}

func TestFlyingCloneLeavesTheRingAtOnceAndTheListAfterTenSeconds(t *testing.T) {
	pack := packOf(3)
	if !pack.Launch() || pack.Reach() != 8+1.8*2 {
		t.Fatalf("the ring reaches %v, want that of two clones", pack.Reach())
	}
	for range 599 {
		pack.Follow(motion.Vec{}, 0, tick)
	}
	if len(pack.Clones) != 3 || !pack.Clones[0].Flying {
		t.Fatal("it was gone before 10 s")
	}
	pack.Follow(motion.Vec{}, 0, 2*tick)
	if len(pack.Clones) != 2 || pack.Launch() {
		t.Errorf("%d clones are left, or a second one flew", len(pack.Clones))
	}
}

func TestSettlingDoesNotDependOnTheStep(t *testing.T) {
	left := func(steps int) float64 {
		pack := packOf(1)
		for range steps {
			pack.Follow(motion.Vec{}, 0, 1/float64(steps))
		}
		return pack.Clones[0].Position.Distance(motion.Vec{Z: 9.8})
	}
	for _, steps := range []int{30, 240} {
		if math.Abs(left(steps)/left(60)-1) > 0.01 {
			t.Errorf("%v left at %d steps a second, and %v at 60", left(steps), steps, left(60))
		}
	}
}
