package audio

import (
	"math"
	"slices"
	"sync"
	"testing"

	"rudi-foodi/internal/audio/audiotest"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

var readBuiltIn = sync.OnceValues(tune.BuiltIn)

func builtIn(t testing.TB) []tune.Tune {
	t.Helper()
	tunes, err := readBuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return tunes
}

func TestEveryTunePlaysCleanlyWithRoomForEffects(t *testing.T) {
	for _, each := range builtIn(t) {
		sound := after(t, NewMixer(builtIn(t)), State{Tune: each.Name, Music: 1}, 6)
		sound.Clean(t, each.Name)
		if peak := sound.Peak(); peak < 0.2 || peak > 0.6 {
			t.Errorf("%s peaks at %.2f", each.Name, peak)
		}
	}
}

// metronome is one short note in each bar of two seconds.
func metronome(once bool) *Mixer {
	note := tune.Note{Note: synth.Note{On: synth.Sine, Pitch: 69, Length: 0.1, Level: 0.2}}
	return NewMixer([]tune.Tune{{Name: "tick", Tempo: 120, Beats: 4, Once: once, Notes: []tune.Note{note}}})
}

func TestATuneRepeatsInTimeAndFasterInZoomies(t *testing.T) {
	for zooming, want := range map[bool]float64{false: 2, true: 2 / 1.3} {
		sound := after(t, metronome(false), State{Tune: "tick", Music: 1, Zooming: zooming}, 6)
		second := 1.5 + sound.Between(1.5, 6).Onset()
		if bar := 1 + sound.Between(second+1, 6).Onset(); math.Abs(bar-want) > 0.003 {
			t.Errorf("zooming %v: a bar takes %.3f s, want %.3f", zooming, bar, want)
		}
	}
}

func TestATuneMarkedOnceDoesNotRepeat(t *testing.T) {
	sound := after(t, metronome(true), State{Tune: "TICK", Music: 1}, 4)
	if sound.Onset() < 0 || sound.Between(2, 4).Onset() >= 0 {
		t.Error("want one note and then nothing")
	}
}

func TestPausingFadesToSilenceAndTheTuneGoesOnFromThere(t *testing.T) {
	playing := State{Tune: TitleTune, Music: 1, Effects: 1}
	paused := playing
	paused.Paused = true
	resumed := func(pauseSeconds float64) audiotest.Sound {
		m := NewMixer(builtIn(t))
		before, pause := after(t, m, playing, 1), after(t, m, paused, pauseSeconds, scene.Event{Kind: scene.Struck})
		if peak := pause.Between(0.05, pauseSeconds).Peak(); peak != 0 {
			t.Errorf("the pause peaks at %g", peak)
		}
		rest := after(t, m, playing, 1)
		slices.Concat(before, pause, rest).Clean(t, "pausing")
		return rest
	}
	if short, long := resumed(0.2), resumed(2); !slices.Equal(short, long) || long.Peak() < 0.1 {
		t.Error("the tune did not wait for the pause to end")
	}
}

func TestMenusSoundInAPause(t *testing.T) {
	for _, cue := range []Cue{MenuMove, MenuConfirm, MenuBack} {
		m := settled(t, State{Paused: true, Effects: 1})
		m.Menu(cue)
		if peak := audiotest.Record(t, m, 0.1).Peak(); peak < 0.1 {
			t.Errorf("cue %d peaks at %.2f", cue, peak)
		}
	}
}

func TestLeavingFromAPauseForgetsTheMeteor(t *testing.T) {
	state := State{Tune: "moon-yard", Effects: 1}
	m := settled(t, state)
	after(t, m, state, 1, scene.Event{Kind: scene.StarTaken})
	state.Paused = true
	after(t, m, state, 0.2)
	if peak := after(t, m, State{Tune: TitleTune, Effects: 1}, 1).Peak(); peak > audiotest.Silence {
		t.Errorf("the title has an effect that peaks at %g", peak)
	}
}

func TestChangesOfTuneAndVolumeDoNotClick(t *testing.T) {
	m := NewMixer(builtIn(t))
	var sound audiotest.Sound
	for _, state := range []State{
		{Tune: "moon-yard", Music: 1}, {Tune: "moon-yard"}, {Tune: "moon-yard", Music: 1}, {Tune: EndTune, Music: 7}, {Music: 1}, {Music: math.NaN()},
	} {
		sound = append(sound, after(t, m, state, 0.77)...)
	}
	sound.Clean(t, "changing")
}

func TestMusicAndEffectsHaveSeparateVolumes(t *testing.T) {
	peak := func(music, effects float64, events ...scene.Event) float64 {
		state := State{Tune: TitleTune, Music: music, Effects: effects}
		return after(t, settled(t, state), state, 1, events...).Peak()
	}
	jump := scene.Event{Kind: scene.Jumped}
	for name, share := range map[string]float64{
		"music":   peak(0.5, 0, jump) / peak(1, 1),
		"effects": peak(0, 0.5, jump) / peak(0, 1, jump),
	} {
		if !(math.Abs(share-0.25) < 0.001) {
			t.Errorf("%s at half volume has %.3f of the level, want 0.25", name, share)
		}
	}
}

func TestNeitherSteppingNorPlayingAllocates(t *testing.T) {
	m, events, buffer := NewMixer(builtIn(t)), everyEvent(), make([]byte, synth.Rate/60*FrameBytes)
	zooming := false
	if n := testing.AllocsPerRun(60, func() {
		zooming = !zooming
		m.Step(events, State{Tune: TitleTune, Zooming: zooming, Music: 1, Effects: 1})
		m.Menu(MenuMove)
		_, _ = m.Read(buffer)
	}); n != 0 {
		t.Errorf("%v allocations in a tick", n)
	}
}

// BenchmarkPlaying reports the share of one core that the sound takes.
func BenchmarkPlaying(b *testing.B) {
	for name, events := range map[string][]scene.Event{"tune": nil, "din": everyEvent()} {
		b.Run(name, func(b *testing.B) {
			m, buffer := NewMixer(builtIn(b)), make([]byte, synth.Rate/60*FrameBytes)
			for b.Loop() {
				m.Step(events, State{Tune: "final-dog-park", Zooming: true, Music: 1, Effects: 1})
				_, _ = m.Read(buffer)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N)*tick), "%core")
		})
	}
}

func BenchmarkStep(b *testing.B) {
	m, events := NewMixer(builtIn(b)), make([]scene.Event, 50)
	for b.Loop() {
		m.Step(events, State{Tune: TitleTune, Music: 1, Effects: 1})
	}
}

func TestMonoGivesBothEarsASoundFromOneSide(t *testing.T) {
	for _, mono := range []bool{false, true} {
		state := State{Effects: 1, Mono: mono}
		state.Listeners[0] = Listener{Present: true, Facing: motion.Vec{Z: 1}}
		m, sound := NewMixer(nil), make([]byte, 4000*FrameBytes)
		m.Step([]scene.Event{{Kind: scene.Called, At: motion.Vec{X: 16}}}, state)
		if _, err := m.Read(sound); err != nil {
			t.Fatal(err)
		}
		same := true
		for frame := range slices.Chunk(sound, FrameBytes) {
			same = same && slices.Equal(frame[:sampleBytes], frame[sampleBytes:])
		}
		if silent := slices.Max(sound) == 0; silent || same != mono {
			t.Errorf("mono is %v: silent %v, and the ears alike %v", mono, silent, same)
		}
	}
}
