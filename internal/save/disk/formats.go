package disk

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/userfile"
	"rudi-foodi/scene"
)

var errImpossible = errors.New("it holds a value that the game never writes")

// areCounts reports whether none of the numbers is negative, or more than a year of play could come to.
func areCounts(numbers ...int) bool {
	return slices.Min(numbers) >= 0 && slices.Max(numbers) <= math.MaxInt32
}

func settingsFormat(defaults settings.Settings) format[settings.Settings] {
	return format[settings.Settings]{
		decode: func(data []byte) (contents[settings.Settings], error) {
			read, err := settings.Parse(data, defaults)
			return contents[settings.Settings]{value: read.Settings, newer: read.Newer, mistakes: read.Mistakes}, err
		},
		encode: func(s settings.Settings) ([]byte, error) { return settings.Format(s), nil },
	}
}

// envelope is the outside of every JSON file. The version is read first, as a newer file may have any contents.
type envelope[S any] struct {
	Version  int `json:"version"`
	Contents *S  `json:"contents"`
}

// jsonFormat stores a T as an S, a type that belongs to the file, so that a change to the game's types changes no file.
// It reads every version up to the one that it writes, so the zero value of a later field is what older files meant.
func jsonFormat[T, S any](version int, pack func(T) S, unpack func(S) (T, error)) format[T] {
	return format[T]{
		decode: func(data []byte) (found contents[T], err error) {
			text, err := userfile.Text(data)
			if err != nil {
				return found, err
			}
			var outside envelope[json.RawMessage]
			if err := json.Unmarshal([]byte(text), &outside); err != nil {
				return found, err
			}
			found.newer = outside.Version > version
			if found.newer {
				return found, nil
			}
			var stored S
			if outside.Version < 1 || outside.Contents == nil || json.Unmarshal(*outside.Contents, &stored) != nil {
				return found, errImpossible
			}
			found.value, err = unpack(stored)
			return found, err
		},
		encode: func(value T) ([]byte, error) {
			data, err := json.Marshal(envelope[S]{version, new(pack(value))})
			return append(data, '\n'), err
		},
	}
}

// storedDifficulty is a difficulty that is stored by its name.
type storedDifficulty scene.Difficulty

func (d storedDifficulty) MarshalText() ([]byte, error) {
	return []byte(scene.Difficulty(d).String()), nil
}

func (d *storedDifficulty) UnmarshalText(name []byte) error {
	number, err := userfile.Choose("difficulty", string(name), scene.DifficultyNames())
	*d = storedDifficulty(number)
	return err
}
