package audio

import (
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
)

const (
	zoomHaste     = 0.3 // the share by which zoomies raise the tempo
	hasteSeconds  = 0.4 // to get there, or back
	breathSeconds = 0.5 // of quiet before a tune, in which a level's fanfare is heard
)

// musicPlayer plays a tune.
type musicPlayer struct {
	tune   *tune.Tune // nil for none
	beat   float64
	next   int     // the first of the tune's notes still to play
	haste  float64 // from 0 to zoomHaste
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
func (p *musicPlayer) key() tune.Key {
	if p.tune == nil {
		return homeKey
	}
	return p.tune.Key
}

func (p *musicPlayer) beatSeconds() float64 {
	const minute = 60
	return minute / (p.tune.Tempo * (1 + p.haste))
}

func (p *musicPlayer) render(out *synth.Block, zooming bool) {
	const change = zoomHaste * synth.BlockSeconds / hasteSeconds
	if zooming {
		p.haste = min(p.haste+change, zoomHaste)
	} else {
		p.haste = max(p.haste-change, 0)
	}
	if p.tune != nil {
		p.advance()
	}
	p.voices.Render(out)
}

// advance starts the notes that fall in the next block.
func (p *musicPlayer) advance() {
	seconds := p.beatSeconds()
	p.beat += synth.BlockSeconds / seconds
	for ; p.next < len(p.tune.Notes) && p.tune.Notes[p.next].After < p.beat; p.next++ {
		note := p.tune.Notes[p.next].Note
		note.After, note.Length = 0, note.Length*seconds
		p.voices.Play(note)
	}
	if p.beat >= p.tune.Beats && !p.tune.Once {
		p.beat, p.next = p.beat-p.tune.Beats, 0
	}
}
