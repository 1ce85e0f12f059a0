// Package audio turns what happens in the game into sound. Package speaker plays it.
package audio

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"rudi-foodi/internal/audio/ambience"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/notation"
	"rudi-foodi/scene"
)

// FrameBytes is the size of a frame as Mixer.Read gives it: left and right, each a little-endian float32.
const FrameBytes = 2 * sampleBytes

const sampleBytes = 4

// Mixer makes the game's sound. The game calls Step and Menu while the sound device's thread calls Read.
// The two share nothing but a few atomic words, so neither ever waits for the other.
type Mixer struct {
	tunes []tune.Tune

	// These belong to Step.
	rhythms  [input.Seats]rhythm
	piece    *notation.Piece // the last of a level's own
	arranged *tune.Tune

	due                    dueCues
	ambience, intensity    atomic.Uint32
	tune                   atomic.Pointer[tune.Tune]
	zooming, paused, mono  atomic.Bool
	musicGain, effectsGain atomic.Uint32 // the bits of a float32

	// The rest belongs to Read.
	musicPlayer                              musicPlayer
	effectPlayer                             effectPlayer
	ambiencePlayer                           ambience.Player
	reverb                                   synth.Reverb
	music, effects, air, menus, unlessPaused synth.Fader
	limiter                                  synth.Limiter
	block                                    synth.Block
	unread                                   []synth.Frame
}

// NewMixer returns a silent mixer that knows these tunes.
func NewMixer(tunes []tune.Tune) *Mixer { return &Mixer{tunes: tunes} }

// Step takes the events of one game step and what should be playing after it. Events in a pause are not heard.
func (m *Mixer) Step(events []scene.Event, state State) {
	wanted := m.tuneFor(&state)
	if wanted != nil {
		state.Ambience = cmp.Or(wanted.Ambience, state.Ambience)
	}
	m.tune.Store(wanted)
	m.ambience.Store(uint32(state.Ambience))
	m.intensity.Store(uint32(state.Intensity))
	m.zooming.Store(state.Zooming)
	m.paused.Store(state.Paused)
	m.mono.Store(state.Mono)
	m.musicGain.Store(gainBits(state.Music))
	m.effectsGain.Store(gainBits(state.Effects))
	if state.Paused {
		return
	}
	for _, event := range events {
		m.due.add(state.hear(event))
	}
	for seat := range m.rhythms {
		dog := &state.Dogs[seat]
		m.rhythms[seat].step(dog, state.place(dog.At), &m.due)
	}
}

// tuneFor returns the tune that a state asks for, or nil. It arranges a level's own when it first meets it.
func (m *Mixer) tuneFor(state *State) *tune.Tune {
	if state.OwnTune != nil {
		if state.OwnTune != m.piece {
			m.piece, m.arranged = state.OwnTune, new(tune.Arrange(state.OwnTune))
		}
		return m.arranged
	}
	if i := slices.IndexFunc(m.tunes, func(t tune.Tune) bool { return strings.EqualFold(t.Name, state.Tune) }); i >= 0 {
		return &m.tunes[i]
	}
	return nil
}

// Menu sounds one of MenuMove, MenuConfirm and MenuBack, paused or not.
func (m *Mixer) Menu(cue Cue) { m.due.add(cue, asWritten) }

// gainBits squares a volume, so that a slider's steps sound about even.
func gainBits(volume float64) uint32 {
	if volume > 0 {
		return math.Float32bits(float32(min(volume*volume, 1)))
	}
	return 0
}

// Read fills p with whole frames at synth.Rate. The sound never ends.
func (m *Mixer) Read(p []byte) (int, error) {
	n := 0
	for ; n+FrameBytes <= len(p); n += FrameBytes {
		if len(m.unread) == 0 {
			m.mix()
			m.unread = m.block[:]
		}
		for ear, sample := range m.unread[0] {
			binary.LittleEndian.PutUint32(p[n+ear*sampleBytes:], math.Float32bits(sample))
		}
		m.unread = m.unread[1:]
	}
	return n, nil
}

// mix makes the next block.
func (m *Mixer) mix() {
	cues := m.due.take() // first, so that the state read below is no older than they are
	paused, wanted := m.paused.Load(), m.tune.Load()
	effectsGain := math.Float32frombits(m.effectsGain.Load())
	if wanted != m.musicPlayer.tune {
		if m.unlessPaused.Silent() { // what a pause cut short is not wanted somewhere else
			m.effectPlayer.world, m.musicPlayer.voices, m.reverb = synth.Voices{}, synth.Voices{}, synth.Reverb{}
			m.effectPlayer.throats, m.ambiencePlayer = synth.Throats{}, ambience.Player{}
		}
		m.musicPlayer.change(wanted)
	}
	m.effectPlayer.start(&cues, m.musicPlayer.key())

	var part, world synth.Block
	m.block = synth.Block{}
	if !paused || !m.unlessPaused.Silent() { // once a pause has faded it out, the world's sound stands still
		m.musicPlayer.render(&part, m.zooming.Load(), Intensity(m.intensity.Load()))
		m.music.Mix(&world, &part, math.Float32frombits(m.musicGain.Load()))
		m.effectPlayer.render(&part)
		m.effects.Mix(&world, &part, effectsGain)
		m.ambiencePlayer.Render(&part, ambience.Set(m.ambience.Load()))
		m.air.Mix(&world, &part, effectsGain)
		m.reverb.Echo(&world)
		gain := float32(1)
		if paused {
			gain = 0
		}
		m.unlessPaused.Mix(&m.block, &world, gain)
	}
	m.effectPlayer.menus.Render(&part)
	m.menus.Mix(&m.block, &part, effectsGain)
	if m.mono.Load() {
		for i, frame := range m.block {
			middle := (frame[0] + frame[1]) / 2
			m.block[i] = synth.Frame{middle, middle}
		}
	}
	m.limiter.Limit(&m.block)
}
