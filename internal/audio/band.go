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

// band plays a tune.
type band struct {
	tune   *tune.Tune // nil for none
	beat   float64
	next   int     // the first of the tune's notes still to play
	haste  float64 // from 0 to zoomHaste
	voices synth.Voices
}

// change fades out the present tune and starts another from its top.
func (b *band) change(to *tune.Tune) {
	b.voices.Hush()
	b.tune, b.next = to, 0
	if to != nil {
		b.beat = -breathSeconds / b.beatSeconds()
	}
}

// key returns the key that effects should join in with.
func (b *band) key() tune.Key {
	if b.tune == nil {
		return homeKey
	}
	return b.tune.Key
}

func (b *band) beatSeconds() float64 {
	const minute = 60
	return minute / (b.tune.Tempo * (1 + b.haste))
}

func (b *band) render(out *synth.Block, zooming bool) {
	const change = zoomHaste * synth.BlockSeconds / hasteSeconds
	if zooming {
		b.haste = min(b.haste+change, zoomHaste)
	} else {
		b.haste = max(b.haste-change, 0)
	}
	if b.tune != nil {
		b.advance()
	}
	b.voices.Render(out)
}

// advance starts the notes that fall in the next block.
func (b *band) advance() {
	seconds := b.beatSeconds()
	b.beat += synth.BlockSeconds / seconds
	for ; b.next < len(b.tune.Notes) && b.tune.Notes[b.next].After < b.beat; b.next++ {
		note := b.tune.Notes[b.next].Note
		note.After, note.Length = 0, note.Length*seconds
		b.voices.Play(note)
	}
	if b.beat >= b.tune.Beats && !b.tune.Once {
		b.beat, b.next = b.beat-b.tune.Beats, 0
	}
}
