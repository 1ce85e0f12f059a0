// Package tune reads tune files and arranges them into notes for a band of four.
package tune

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"rudi-foodi/assets"
	"rudi-foodi/internal/audio/ambience"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/userfile"
)

// MaxBytes is the size of the largest tune file.
const MaxBytes = 16 << 10

const (
	version            = 1
	minTempo, maxTempo = 40, 240
	minBeats, maxBeats = 2, 7
	straight, maxSwing = 0.5, 0.75
	maxBars            = 256
	maxLeads           = 4
	maxGain            = 6
)

// Tune is a piece of music, ready to play.
type Tune struct {
	Name  string
	Key   Key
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
	Version  int
	Key      string
	Tempo    float64
	Beats    int
	Swing    float64
	Once     bool
	Leads    []string
	Backing  string
	Form     []string
	Gain     float64 // decibels
	Ambience []string
	groove
	Part map[string]part
}

// groove holds the patterns that repeat under the melody.
type groove struct{ Bass, Comp, Brushes string }

// part is a few bars of the form. Its patterns replace the tune's.
type part struct {
	Chords, Melody string
	groove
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
	f := file{Beats: 4, Swing: straight}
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
	tune, err := f.tune()
	if err != nil {
		return Tune{}, fmt.Errorf("%s: %w", name, err)
	}
	tune.Name = strings.TrimSuffix(path.Base(name), path.Ext(name))
	return tune, nil
}

func (f *file) tune() (Tune, error) {
	key, keyErr := parseKey(f.Key)
	backing, backingErr := lookUp("backing instrument", f.Backing, instruments)
	beds, ambienceErr := ambience.Parse(f.Ambience...)
	if err := cmp.Or(
		keyErr, backingErr, ambienceErr,
		within("gain", f.Gain, -maxGain, maxGain),
		within("tempo", f.Tempo, minTempo, maxTempo),
		within("beats", f.Beats, minBeats, maxBeats),
		within("swing", f.Swing, straight, maxSwing),
		within("the number of leads", len(f.Leads), 1, maxLeads),
		within("the number of parts in the form", len(f.Form), 1, maxBars),
	); err != nil {
		return Tune{}, err
	}
	a := arranger{beats: float64(f.Beats), swing: f.Swing, backing: backing}
	if err := a.arrange(f); err != nil {
		return Tune{}, err
	}
	tune := Tune{Key: key, Tempo: f.Tempo, Bars: a.bars, Once: f.Once, Ambience: beds, Notes: make([]Note, 0, len(f.Leads)*len(a.notes))}
	for _, name := range f.Leads {
		lead, err := lookUp("lead instrument", name, instruments)
		if err != nil {
			return Tune{}, err
		}
		for _, note := range a.notes {
			note.After += tune.Beats
			note.On, note.Level = cmp.Or(note.On, lead), note.Level*math.Pow(10, f.Gain/20)
			tune.Notes = append(tune.Notes, note)
		}
		tune.Beats += float64(a.bars) * a.beats
	}
	return tune, nil
}

var instruments = map[string]*synth.Instrument{
	"bells": synth.Bells, "chip": synth.Chip, "clarinet": synth.Clarinet, "flute": synth.Flute,
	"guitar": synth.Guitar, "horn": synth.Horn, "marimba": synth.Marimba, "organ": synth.Organ,
	"piano": synth.Piano, "strings": synth.Strings, "vibes": synth.Vibes,
}

// lookUp finds name in table, in any letter case.
func lookUp[T any](sort, name string, table map[string]T) (found T, err error) {
	if found, ok := table[name]; ok {
		return found, nil
	}
	names := slices.Sorted(maps.Keys(table))
	i, err := userfile.Choose(sort, name, names)
	if err != nil {
		return found, err
	}
	return table[names[i]], nil
}

func within[T int | float64](what string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s must be from %v to %v, not %v", what, low, high, value)
}
