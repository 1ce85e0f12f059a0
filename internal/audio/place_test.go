package audio

import (
	"flag"
	"math"
	"slices"
	"testing"

	"rudi-foodi/internal/audio/ambience"
	"rudi-foodi/internal/audio/audiotest"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

var wholeTunes = flag.Bool("loudness", false, "measure every level's whole tune")

func listening(places ...motion.Vec) State {
	state := effectsOnly
	for seat, at := range places {
		state.Listeners[seat] = Listener{Present: true, At: at, Facing: motion.Vec{Z: 1}}
	}
	return state
}

func TestASoundComesFromItsSideAndFadesWithDistance(t *testing.T) {
	ears := func(state State, kind scene.EventKind, at motion.Vec) (left, right float64) {
		return after(t, settled(t, state), state, 0.1, scene.Event{Kind: kind, At: at}).Ears()
	}
	alone, far := listening(motion.Vec{}), motion.Vec{Z: 400}
	if left, right := ears(alone, scene.Barked, motion.Vec{X: 30}); left < 2*right {
		t.Errorf("a bark on the left is %.3f there and %.3f on the right", left, right)
	}
	near, _ := ears(alone, scene.Barked, motion.Vec{Z: 10})
	for distance, want := range map[float64]float64{16: 1, 32: 0.5, 64: 0.25, 160: 0} {
		if left, _ := ears(alone, scene.Barked, motion.Vec{Z: distance}); math.Abs(left/near-want) > 0.01 {
			t.Errorf("a bark %v away has %.2f of its strength, want %v", distance, left/near, want)
		}
	}
	if left, _ := ears(listening(motion.Vec{}, far), scene.Barked, far); left != near {
		t.Errorf("a bark beside the second player is %.3f, and beside the first %.3f", left, near)
	}
	if left, _ := ears(alone, scene.LevelCleared, far); left < 0.05 {
		t.Errorf("a far fanfare is only %.3f", left)
	}
}

func TestNoTwoBarksAreAlikeAndThePackBarksBack(t *testing.T) {
	bark, m := scene.Event{Kind: scene.Barked}, settled(t, effectsOnly)
	var pitches []int
	for range 6 {
		pitches = append(pitches, after(t, m, effectsOnly, 0.6, bark).Between(0, 0.15).Pitch())
	}
	if different := len(slices.Compact(slices.Sorted(slices.Values(pitches)))); different < 3 {
		t.Errorf("six barks are strongest at %v", pitches)
	}
	later := func(pack int) float64 {
		state := effectsOnly
		state.Dogs[0].Pack = pack
		return after(t, settled(t, state), state, 0.7, bark).Between(0.25, 0.7).Loudness()
	}
	if alone, one, many := later(0), later(1), later(50); one < alone+10 || many < one+3 {
		t.Errorf("after his bark there is %.0f LUFS alone, %.0f with one clone and %.0f with fifty", alone, one, many)
	}
}

func TestWhatADogKeepsDoingIsHeardAtOnceAndUntilHeStops(t *testing.T) {
	for want, dog := range map[Cue]Dog{
		paws + Cue(observe.Snow): {Grounded: true, Speed: 14, On: observe.Snow},
		dug:                      {Grounded: true, Moves: moves.State{Nose: moves.Digging}},
		shoved:                   {Grounded: true, Speed: 3, Pushing: true},
		flapped:                  {Speed: 14, Moves: moves.State{Gliding: true}},
		rushed:                   {Speed: 40, Moves: moves.State{Sprinting: true, Charge: 1}},
	} {
		m, state, heard := NewMixer(nil), State{}, []int{}
		for step := range 120 {
			if state.Dogs[1] = dog; step >= 60 {
				state.Dogs[1] = Dog{Grounded: true}
			}
			if m.Step(nil, state); m.due.take()[want] != 0 {
				heard = append(heard, step)
			}
		}
		if len(heard) < 5 || heard[0] != 0 || heard[len(heard)-1] >= 60 {
			t.Errorf("cue %d comes at steps %v", want, heard)
		}
	}
}

func TestPawsFollowTheLevelsFloor(t *testing.T) {
	for number, want := range map[int]observe.Stuff{1: observe.Wood, 2: observe.Stone, 4: observe.Metal, 5: observe.Grass, 6: observe.Snow, 17: observe.Sand} {
		w := scene.New(level.BuiltIn(), scene.Setup{Level: number, Empty: true, Rules: rules.Rules{Set: rules.Adventure}})
		w.Tick(input.Commands{{Forward: input.FullTilt}}, tick)
		if got := StateOf(w, false, 1, 1).Dogs[0].On; got != want {
			t.Errorf("level %d is heard as stuff %d, want %d", number, got, want)
		}
	}
}

func TestEveryBedOfAmbienceIsCleanAndStaysUnderTheMusic(t *testing.T) {
	for _, name := range ambience.Names() {
		set, _ := ambience.Parse(name)
		sound := after(t, NewMixer(nil), State{Ambience: set, Effects: 1}, 3)
		if sound.Clean(t, name); sound.Loudness() < -50 || sound.Loudness() > -30 {
			t.Errorf("%s is at %.1f LUFS", name, sound.Loudness())
		}
	}
}

func TestTheMusicBuildsWithEachStepOfAJob(t *testing.T) {
	var loudness []float64
	for step := range 3 {
		state := State{Tune: "grass-hills", Music: 1, Intensity: intensityOf(quest.Status{Step: step, Steps: 3})}
		loudness = append(loudness, after(t, NewMixer(builtIn(t)), state, 5).Loudness())
	}
	if loudness[1] < loudness[0]+0.5 || loudness[2] < loudness[1]+0.5 || loudness[2] > loudness[0]+4 {
		t.Errorf("the three steps are at %.1f LUFS", loudness)
	}
}

func TestLevelsAreEquallyLoud(t *testing.T) {
	const target, within = -20.0, 0.5
	if !*wholeTunes {
		t.Skip("it plays every tune through: run it with -loudness")
	}
	for _, each := range levelTunes(t) {
		m := NewMixer(builtIn(t))
		m.Step(nil, State{Tune: each.Name, Music: 1, Effects: 1})
		loudness := audiotest.Record(t, m, each.Beats/each.Tempo*60).Loudness()
		if t.Logf("%s %.1f LUFS", each.Name, loudness); math.Abs(loudness-target) > within {
			t.Errorf("%s: change its gain by %.1f", each.Name, target-loudness)
		}
	}
}
