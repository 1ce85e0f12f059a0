package audio

import (
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
	"rudi-foodi/internal/sim/notation"
)

const (
	zoomHaste     = 0.3 // the share by which zoomies raise the tempo
	hasteSeconds  = 0.4 // to get there, or back
	breathSeconds = 0.5 // of quiet before a tune, in which a level's fanfare is heard
)

// Intensity is how hard the band plays. It rises as a job goes on.
type Intensity uint8

// The intensities.
const (
	Steady  Intensity = iota // the tune as it is written
	Opening                  // without drums
	Closing                  // faster, with the melody doubled an octave up
)

// arrangements has, for each intensity, the level of each role and of the doubled melody, and the rise in tempo.
var arrangements = [...]struct {
	levels          [tune.Brushes + 1]float64
	doubling, haste float64
}{
	Steady:  {levels: [...]float64{tune.Lead: 1, tune.Comp: 1, tune.Bass: 1, tune.Brushes: 1}},
	Opening: {levels: [...]float64{tune.Lead: 0.9, tune.Comp: 0.6, tune.Bass: 0.9, tune.Brushes: 0}},
	Closing: {levels: [...]float64{tune.Lead: 1, tune.Comp: 1.25, tune.Bass: 1.1, tune.Brushes: 1.6}, doubling: 0.4, haste: 0.08},
}

// musicPlayer plays a tune.
type musicPlayer struct {
	tune   *tune.Tune // nil for none
	beat   float64
	next   int     // the first of the tune's notes still to play
	haste  float64 // the share by which the tempo is raised
	voices synth.Voices
}

// change fades out the present tune and starts another from its top.
func (p *musicPlayer) change(to *tune.Tune) {
	p.voices.FadeOut()
	p.tune, p.next = to, 0
	if to != nil {
		p.beat = -breathSeconds / p.beatSeconds()
	}
}

// key returns the key that effects should join in with.
func (p *musicPlayer) key() notation.Key {
	if p.tune == nil {
		return homeKey
	}
	return p.tune.Key
}

func (p *musicPlayer) beatSeconds() float64 {
	const minute = 60
	return minute / (p.tune.Tempo * (1 + p.haste))
}

func (p *musicPlayer) render(out *synth.Block, zooming bool, intensity Intensity) {
	const change = zoomHaste * synth.BlockSeconds / hasteSeconds
	wanted := arrangements[intensity].haste
	if zooming {
		wanted = zoomHaste
	}
	p.haste = min(max(wanted, p.haste-change), p.haste+change)
	if p.tune != nil {
		p.advance(intensity)
	}
	p.voices.Render(out)
}

// advance starts the notes that fall in the next block.
func (p *musicPlayer) advance(intensity Intensity) {
	const octave = 12
	seconds, band := p.beatSeconds(), &arrangements[intensity]
	p.beat += synth.BlockSeconds / seconds
	for ; p.next < len(p.tune.Notes) && p.tune.Notes[p.next].After < p.beat; p.next++ {
		note, role := p.tune.Notes[p.next].Note, p.tune.Notes[p.next].Role
		note.After, note.Length, note.Level = 0, note.Length*seconds, note.Level*band.levels[role]
		if note.Level > 0 {
			p.voices.Play(note)
		}
		if role == tune.Lead && band.doubling > 0 {
			note.On, note.Pitch, note.Level, note.Pan = synth.Vibes, note.Pitch+octave, note.Level*band.doubling, -2*note.Pan
			p.voices.Play(note)
		}
	}
	if p.beat >= p.tune.Beats && !p.tune.Once {
		p.beat, p.next = p.beat-p.tune.Beats, 0
	}
}
