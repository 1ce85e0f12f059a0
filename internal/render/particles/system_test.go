package particles

import (
	"slices"
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const frame = 1.0 / 60

var (
	source = Source{Scale: 1, Color: 0xff8800}
	afar   = Lens{Eye: motion.Vec{Z: -60}, Forward: motion.Vec{Z: 1}}
)

func TestEveryEventIsShownAtOnceAndThenGoes(t *testing.T) {
	for kind := range scene.Sniffed + 1 {
		s := New(1)
		s.EmitEvent(kind, source)
		if s.Animate(frame); len(s.Append(nil, afar)) == 0 {
			t.Errorf("event %d shows nothing", kind)
		}
		for range 300 {
			s.Animate(frame)
		}
		if len(s.particles) > 0 || s.Flash() > 0 {
			t.Errorf("5 s after event %d there are %d particles and a flash of %v", kind, len(s.particles), s.Flash())
		}
	}
}

func TestOnlyTheSeedDecidesThePicture(t *testing.T) {
	picture := func(seed uint64) []Packed {
		s := New(seed)
		s.EmitEvent(scene.LevelCleared, source)
		s.Animate(0.1)
		return s.Append(nil, afar)
	}
	if !slices.Equal(picture(1), picture(1)) || slices.Equal(picture(1), picture(2)) {
		t.Error("want the same sprites from one seed and others from another")
	}
}

func TestAFloodOfEventsStaysWithinCapacity(t *testing.T) {
	s := New(1)
	for range 10_000 {
		s.EmitEvent(scene.Cloned, source)
	}
	if len(s.particles) > Capacity || cap(s.particles) != Capacity {
		t.Errorf("%d particles in room for %d", len(s.particles), cap(s.particles))
	}
}

func TestTrailsAreAsDenseAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{20, 60, 240} {
		s := New(1)
		for range fps / 2 {
			s.EmitTrail(Stardust, source, 1/float64(fps))
			s.Animate(1 / float64(fps))
		}
		if want := trails[Stardust].count / 2; len(s.particles) < want-1 || len(s.particles) > want {
			t.Errorf("half a second at %d fps leaves %d particles, want %d", fps, len(s.particles), want)
		}
	}
}

func TestNoRunOfEventsFlashesMoreThanThreeTimesASecond(t *testing.T) {
	for every := 1; every <= 40; every++ {
		s, rises := New(1), []int{}
		for tick := range 240 {
			before := s.Flash()
			if tick%every == 0 {
				s.Clear()
				s.EmitEvent(scene.Struck, source)
			}
			if s.Animate(frame); s.Flash() > before {
				rises = append(rises, tick)
			}
		}
		if len(rises) < 2 {
			t.Fatalf("a strike every %d ticks flashed only at %v", every, rises)
		}
		for i := 3; i < len(rises); i++ {
			if rises[i]-rises[i-3] < 60 {
				t.Fatalf("a strike every %d ticks flashed at ticks %v", every, rises)
			}
		}
	}
}

func TestCalmDimsTheFlashAndLeavesOutBrightPops(t *testing.T) {
	s := New(1)
	s.ReduceFlashes = true
	s.EmitEvent(scene.Ate, source)
	if slices.ContainsFunc(s.particles, func(p particle) bool { return p.burst.bright }) || len(s.particles) == 0 {
		t.Error("want crumbs without a pop")
	}
	if s.EmitEvent(scene.Struck, source); s.Flash() > 0.25 {
		t.Errorf("the flash is %v", s.Flash())
	}
}

func TestSpritesFadeOnlyWhereTheyWouldHideTheDog(t *testing.T) {
	lens := Lens{Eye: motion.Vec{Z: -20}, Forward: motion.Vec{Z: 1}, DogSize: 2}
	for _, c := range []struct {
		where string
		at    motion.Vec
		want  float64
	}{
		{"in front of him", motion.Vec{Z: -4}, veil},
		{"half way to the eye", motion.Vec{X: 0.5, Z: -10}, veil},
		{"beside him", motion.Vec{X: 4, Z: -1}, 1},
		{"behind him", motion.Vec{Z: 3}, 1},
		{"in the lens", motion.Vec{X: 1, Z: -19}, 0},
	} {
		if got := lens.Clearance(Sprite{At: c.at, Radius: 1}); got != c.want {
			t.Errorf("a sprite %s keeps %v of its opacity, want %v", c.where, got, c.want)
		}
	}
}

func TestWeatherSurroundsTheEyeWhereverItGoes(t *testing.T) {
	s, lens := New(1), Lens{Eye: motion.Vec{X: 600, Y: 90, Z: -500}, Forward: motion.Vec{Z: 1}}
	s.Animate(1000)
	for weather := range level.Blowing + 1 {
		specks := s.AppendWeather(nil, lens, &level.Look{Weather: weather})
		if (len(specks) < 100) != (weather == level.Still) {
			t.Errorf("weather %d has %d specks", weather, len(specks))
		}
		for _, speck := range specks {
			at := motion.Vec{X: float64(speck.At[0]), Y: float64(speck.At[1]), Z: float64(speck.At[2])}
			if at.Distance(lens.Eye) > airBox.X {
				t.Fatalf("weather %d has a speck at %v", weather, at)
			}
		}
	}
}
