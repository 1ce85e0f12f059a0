package audio

import (
	"fmt"
	"reflect"
	"rudi-foodi/internal/sim/quest"
	"slices"
	"testing"

	"rudi-foodi/internal/audio/audiotest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const (
	tick       = 1.0 / 60
	treatPitch = 65 // 349 Hz
)

var effectsOnly = State{Effects: 1}

// after steps the mixer with some events and records what follows.
func after(t *testing.T, m *Mixer, state State, seconds float64, events ...scene.Event) audiotest.Sound {
	t.Helper()
	m.Step(events, state)
	return audiotest.Record(t, m, seconds)
}

// settled returns a mixer whose volumes have come up.
func settled(t *testing.T, state State) *Mixer {
	t.Helper()
	m := NewMixer(builtIn(t))
	after(t, m, state, 0.1)
	return m
}

func TestEveryCueIsPromptCleanDistinctAndEnds(t *testing.T) {
	for cue := range cueCount {
		if slices.Contains([]Cue{
			Cue(scene.Called), Cue(scene.Scripted), calls + Cue(level.Mute), signals + Cue(quest.Sounded), signals + Cue(quest.Puffed),
		}, cue) {
			continue // there is a row for each voice, signal, sound and puff
		}
		m, name := settled(t, effectsOnly), fmt.Sprint("cue ", cue)
		seconds := 0.0
		for _, note := range effects[cue].notes {
			seconds = max(seconds, note.After+note.Length)
		}
		for _, syllable := range effects[cue].voice {
			seconds = max(seconds, syllable.After+syllable.Length)
		}
		m.due.add(cue, asWritten)
		sound := audiotest.Record(t, m, seconds+2.5)
		sound.Clean(t, name)
		if onset, peak := sound.Onset(), sound.Peak(); onset < 0 || onset > tick || peak < 0.15 && effects[cue].notes != nil || peak < 0.07 {
			t.Errorf("%s starts after %.3f s and peaks at %.2f", name, onset, peak)
		}
		if left := sound.Between(seconds+2.4, seconds+2.5).Peak(); left > audiotest.Silence {
			t.Errorf("%s rings on at %g", name, left)
		}
		if twin := slices.IndexFunc(effects[:cue], func(e effect) bool {
			return reflect.DeepEqual(e.notes, effects[cue].notes) && slices.Equal(e.voice, effects[cue].voice)
		}); twin >= 0 {
			t.Errorf("%s sounds like cue %d", name, twin)
		}
	}
}

func TestAnEventsDetailsChooseItsCue(t *testing.T) {
	for event, want := range map[scene.Event]Cue{
		{Kind: scene.Landed, Force: 13.5}:               Cue(scene.Landed),
		{Kind: scene.Landed, Force: 30}:                 landedHard,
		{Kind: scene.PoweredUp, Power: powerups.Speed}:  tookSpeed,
		{Kind: scene.PoweredUp, Power: powerups.Big}:    tookBig,
		{Kind: scene.PoweredUp, Power: powerups.Small}:  tookSmall,
		{Kind: scene.PoweredUp, Power: powerups.Clone3}: Cue(scene.PoweredUp),
	} {
		if got := cueFor(event); got != want {
			t.Errorf("%+v gives cue %d, want %d", event, got, want)
		}
	}
}

func TestAStreakOfTreatsClimbsThenCirclesAndAWaitEndsIt(t *testing.T) {
	m := settled(t, effectsOnly)
	var steps []int
	for _, wait := range append(slices.Repeat([]float64{0.3}, 12), 2, 0.3) {
		steps = append(steps, after(t, m, effectsOnly, wait, scene.Event{Kind: scene.Ate}).Between(0, 0.1).Pitch()-treatPitch)
	}
	if want := []int{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 16, 19, 0}; !slices.Equal(steps, want) {
		t.Errorf("treats rose by %v, want %v", steps, want)
	}
}

func TestATreatIsInTheTunesKeyAndAClonesIsAnOctaveLower(t *testing.T) {
	state := State{Tune: "desert-bones", Effects: 1} // E minor has the notes of G major
	for byClone, want := range map[bool]int{false: 67, true: 55} {
		if got := after(t, settled(t, state), state, 0.1, scene.Event{Kind: scene.Ate, ByClone: byClone}).Pitch(); got != want {
			t.Errorf("by a clone %v: pitch %d, want %d", byClone, got, want)
		}
	}
}

func TestThousandsOfOneEventInATickSoundLikeOne(t *testing.T) {
	for _, kind := range []scene.EventKind{scene.Ate, scene.Cloned, scene.SentHome} {
		one := []scene.Event{{Kind: kind}}
		single := after(t, settled(t, effectsOnly), effectsOnly, 1, one...)
		if crowd := after(t, settled(t, effectsOnly), effectsOnly, 1, slices.Repeat(one, 2000)...); !slices.Equal(single, crowd) {
			t.Errorf("2,000 of event %d peak at %.2f, and one at %.2f", kind, crowd.Peak(), single.Peak())
		}
	}
}

func everyEvent() []scene.Event {
	events := []scene.Event{{Kind: scene.Ate, ByClone: true}}
	for kind := range scene.EventKinds {
		events = append(events, scene.Event{Kind: kind})
	}
	return events
}

func TestEveryEventOnEveryTickNeitherClipsNorClicks(t *testing.T) {
	state := State{Tune: "kitchen-chaos", Zooming: true, Music: 1, Effects: 1}
	m := settled(t, state)
	var sound audiotest.Sound
	for range 180 {
		sound = append(sound, after(t, m, state, tick, everyEvent()...)...)
	}
	sound.Clean(t, "the din")
	if sound.Peak() < 0.85 {
		t.Errorf("a peak of %.2f does not try the limiter", sound.Peak())
	}
}
