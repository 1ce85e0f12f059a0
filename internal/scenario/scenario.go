// Package scenario reads scripted runs of the game and plays them as a source of input.
package scenario

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/screenshot/golden"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text/languages"
	"rudi-foodi/internal/userfile"
	"rudi-foodi/scene"
)

// Limits.
const (
	mostBytes = 1 << 20
	mostTicks = 10_000_000
	mostCount = 10_000
)

const version = 1

// Scenario is a scenario file that has been read and found sound.
type Scenario struct {
	Path     string
	Files    []string // all that it reads: itself, its level and its replays
	Book     *level.Book
	Setup    scene.Setup
	Settings settings.Settings // the defaults, never the player's own

	// How its shots are drawn and compared. The quality is among the Settings.
	Size      Size
	ColorBits int // of each channel that are kept
	Tolerance golden.Overrides

	steps []step
}

type document struct {
	Version    int
	Seed       int64
	Level      *toml.Primitive // a number, "home" or a path
	Start      string
	Rules      string
	Difficulty string
	Language   string
	Empty      bool
	Players    int
	Prizes     int
	Size       string
	Quality    string
	ColorBits  int `toml:"color_bits"`
	Tolerance  *toml.Primitive
	Settings   map[string]any
	Steps      []toml.Primitive
}

var documentKeys = []string{
	"version", "seed", "level", "start", "rules", "difficulty", "empty", "players", "prizes", "steps",
	"language", "size", "quality", "color_bits", "tolerance", "settings",
}

// Load reads a scenario file.
func Load(path string) (*Scenario, error) {
	data, err := userfile.Read(path, mostBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a scenario's text. Errors start with its path, beside which a level file is looked for first.
func Parse(path string, data []byte) (*Scenario, error) {
	doc := document{
		Version: version, Seed: 1, Start: "play", Difficulty: "easy", Language: languages.English, Players: 1,
		Size: "1280x720", Quality: "medium", ColorBits: mostColorBits,
	}
	meta, err := userfile.Decode(path, data, &doc)
	if err != nil {
		return nil, err
	}
	s := &Scenario{Path: path, Book: level.BuiltIn(), Setup: scene.Setup{Seed: doc.Seed, Level: 1, Empty: doc.Empty}, Settings: settings.Default()}
	s.Files = []string{path}
	err = checkTopKeys(meta)
	if err == nil {
		err = errors.Join(s.readLevel(doc.Level, &meta, filepath.Dir(path)), s.readOptions(&doc), s.readPictureOptions(&doc, &meta), s.readSettings(&doc))
	}
	if err == nil {
		err = s.readSteps(&doc, &meta)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// NewGame returns the game that the scenario starts with. It stores nothing.
func (s *Scenario) NewGame() *game.Game {
	chosen := s.Settings
	chosen.Difficulty = s.Setup.Difficulty
	chosen.AutoFollow = s.Setup.Rules.Set != rules.Classic || s.hasChild() // scripts for Classic steer by a camera that stays put
	return game.New(s.Book, s.Setup, save.NewMemory(chosen, save.Progress{}, save.Records{}))
}

func checkTopKeys(meta toml.MetaData) error {
	spellings := map[int]string{}
	for _, key := range meta.Keys() {
		known, err := userfile.Choose("key", key[0], documentKeys)
		if err != nil {
			return err
		}
		if first, seen := spellings[known]; seen && first != key[0] {
			return fmt.Errorf("%s is given twice, also as %s", first, key[0])
		}
		spellings[known] = key[0]
	}
	return nil
}

func (s *Scenario) readOptions(doc *document) error {
	if doc.Version != version {
		return fmt.Errorf("version: this game reads scenarios of version %d, not %d", version, doc.Version)
	}
	if doc.Players < 1 || doc.Players > input.Seats {
		return fmt.Errorf("players: %d is not between 1 and %d", doc.Players, input.Seats)
	}
	for seat := range doc.Players {
		s.Setup.Seats[seat].Playing = true
	}
	start, err := userfile.Choose("start", doc.Start, []string{"play", "title"})
	if err != nil {
		return err
	}
	if s.Setup.Rules.Set, err = level.RulesFor(s.Setup.Level, doc.Rules); err != nil {
		return err
	}
	if doc.Prizes < 0 || doc.Prizes > prizes.Most {
		return fmt.Errorf("prizes: %d is not between 0 and %d", doc.Prizes, prizes.Most)
	}
	s.Setup.Prizes = prizes.First(doc.Prizes)
	language, err := userfile.Choose("language", doc.Language, languages.BuiltIn)
	if err != nil {
		return err
	}
	s.Settings.Language = languages.BuiltIn[language]
	difficulty, err := userfile.Choose("difficulty", doc.Difficulty, scene.DifficultyNames())
	s.Setup.Title, s.Setup.Difficulty = start == 1, scene.Difficulty(difficulty)
	return err
}

// readSettings takes settings by their names in the player's file.
func (s *Scenario) readSettings(doc *document) error {
	for _, name := range slices.Sorted(maps.Keys(doc.Settings)) {
		if err := s.Settings.Set(name, doc.Settings[name]); err != nil {
			return fmt.Errorf("settings: %w", err)
		}
	}
	return nil
}

func (s *Scenario) readLevel(value *toml.Primitive, meta *toml.MetaData, folder string) error {
	var path string
	switch {
	case value == nil:
		return nil
	case meta.PrimitiveDecode(*value, &s.Setup.Level) == nil:
		if s.Setup.Level < 1 || s.Setup.Level > level.Count {
			return fmt.Errorf("level: %d is not between 1 and %d", s.Setup.Level, level.Count)
		}
		return nil
	case meta.PrimitiveDecode(*value, &path) != nil || path == "":
		return fmt.Errorf("level: give a whole number from 1 to %d, or a level file's path in quotes", level.Count)
	case level.NamesHome(path, locate(folder, path)):
		s.Setup.Level = level.Home
		return nil
	}
	book, err := level.Load(locate(folder, path))
	if err != nil {
		return fmt.Errorf("level: %w", err)
	}
	s.Book, s.Setup.Level, s.Files = book, book.First(), append(s.Files, path)
	return nil
}

// locate returns the path of a file that a scenario names: in the scenario's folder if it is there, or else as given.
func locate(folder, path string) string {
	if beside := filepath.Join(folder, path); !filepath.IsAbs(path) {
		if _, err := os.Stat(beside); err == nil {
			return beside
		}
	}
	return path
}

func (s *Scenario) readSteps(doc *document, meta *toml.MetaData) error {
	ticks := 0
	for i, value := range doc.Steps {
		step, err := readStep(value, meta, doc.Players, filepath.Dir(s.Path))
		if ticks += step.ticks; err == nil && ticks > mostTicks {
			err = fmt.Errorf("the scenario is longer than the limit of %d ticks", mostTicks)
		}
		if err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
		s.steps = append(s.steps, step)
		if step.file != "" {
			s.Files = append(s.Files, step.file)
		}
	}
	return checkStrips(s.steps)
}
