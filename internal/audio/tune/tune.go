// Package tune reads tune files and arranges them into notes for a band of four.
package tune

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strings"

	"rudi-foodi/assets"
	"rudi-foodi/internal/audio/ambience"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/notation"
	"rudi-foodi/internal/userfile"
)

// MaxBytes is the size of the largest tune file.
const MaxBytes = 16 << 10

const version = 1

// Tune is a piece of music, ready to play.
type Tune struct {
	Name  string
	Key   notation.Key
	Tempo float64 // beats per minute
	Bars  int     // once through the form
	Beats float64 // until it repeats: once through the form for each lead
	Once  bool    // it does not repeat
	Notes []Note  // in order; After and Length count beats, not seconds

	Ambience ambience.Set // of the place that it is played in
}

// Note is a note and who plays it.
type Note struct {
	synth.Note
	Role Role
}

// Role is a place in the band.
type Role uint8

// The band.
const (
	Lead Role = iota
	Comp
	Bass
	Brushes
)

// file is a tune as it is written.
type file struct {
	Version int
	notation.Score
}

// BuiltIn returns the game's tunes.
func BuiltIn() ([]Tune, error) {
	names, err := fs.Glob(assets.Files, "tunes/*.toml")
	if err != nil {
		return nil, err
	}
	tunes := make([]Tune, len(names))
	for i, name := range names {
		data, err := assets.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if tunes[i], err = Parse(name, data); err != nil {
			return nil, err
		}
	}
	return tunes, nil
}

// Parse reads the tune file of that name.
func Parse(name string, data []byte) (Tune, error) {
	f := file{Score: notation.Score{Beats: 4, Swing: notation.Straight}}
	meta, err := userfile.Decode(name, data, &f)
	if err != nil {
		return Tune{}, err
	}
	if f.Version != version {
		return Tune{}, fmt.Errorf("%s: this game reads tunes with version = %d, not %d", name, version, f.Version)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return Tune{}, fmt.Errorf("%s: unknown setting %.40q", name, unknown[0].String())
	}
	piece, err := f.Read()
	if err != nil {
		return Tune{}, fmt.Errorf("%s: %w", name, err)
	}
	tune := Arrange(piece)
	tune.Name = strings.TrimSuffix(path.Base(name), path.Ext(name))
	return tune, nil
}

// Arrange writes a piece out for the band.
func Arrange(piece *notation.Piece) Tune {
	a := arranger{beats: float64(piece.Beats), swing: piece.Swing, backing: instruments[piece.Backing]}
	a.arrange(piece.Form)
	beds, _ := ambience.Parse(piece.Ambience...) // notation knows the same names
	tune := Tune{Key: piece.Key, Tempo: piece.Tempo, Bars: a.bars, Once: piece.Once, Ambience: beds, Notes: make([]Note, 0, len(piece.Leads)*len(a.notes))}
	for _, lead := range piece.Leads {
		for _, note := range a.notes {
			note.After += tune.Beats
			note.On, note.Level = cmp.Or(note.On, instruments[lead]), note.Level*math.Pow(10, piece.Gain/20)
			tune.Notes = append(tune.Notes, note)
		}
		tune.Beats += float64(a.bars) * a.beats
	}
	return tune
}

var instruments = map[string]*synth.Instrument{
	"bells": synth.Bells, "chip": synth.Chip, "clarinet": synth.Clarinet, "flute": synth.Flute,
	"guitar": synth.Guitar, "horn": synth.Horn, "marimba": synth.Marimba, "organ": synth.Organ,
	"piano": synth.Piano, "strings": synth.Strings, "vibes": synth.Vibes,
}
