package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/userfile"
)

// step is one entry of a scenario's list.
type step struct {
	seat  int
	start func(*Runner) // if set, acts between two ticks, before any that the step takes

	ticks    int
	command  input.Command // held through them
	autoplay bool          // the built-in player has every seat instead
	shot     string
}

// fields are a step's keys as the file has them.
type fields struct {
	meta   *toml.MetaData
	values map[string]toml.Primitive
	seat   int
}

// readStep finds the one key that says what a step does, and lets that verb read the rest.
func readStep(value toml.Primitive, meta *toml.MetaData, players int) (step, error) {
	var written map[string]toml.Primitive
	if meta.PrimitiveDecode(value, &written) != nil || written == nil {
		return step{}, errors.New("a step is a table, such as { wait = 60 }")
	}
	f := fields{meta: meta, values: map[string]toml.Primitive{}}
	for key, value := range written {
		f.values[strings.ToLower(key)] = value
	}
	if len(f.values) < len(written) {
		return step{}, errors.New("a key is given twice, in different letter case")
	}
	verb, err := f.verb()
	if err != nil {
		return step{}, err
	}
	if _, given := f.values["player"]; given {
		player, err := f.whole("player", 1, players)
		if err != nil {
			return step{}, err
		}
		f.seat = player - 1
	}
	read, err := verb.read(f)
	read.seat = f.seat
	return read, err
}

func (f fields) verb() (verb, error) {
	keys := slices.Sorted(maps.Keys(f.values))
	i := slices.IndexFunc(verbs, func(v verb) bool { return slices.Contains(keys, v.name) })
	if i < 0 {
		var names []string
		for _, verb := range verbs {
			names = append(names, verb.name)
		}
		for _, key := range keys {
			if !slices.ContainsFunc(verbs, func(v verb) bool { return v.takes(key) }) {
				return verb{}, userfile.Unknown("key", key, names)
			}
		}
		return verb{}, fmt.Errorf("it does nothing: give it one of %s", strings.Join(names, ", "))
	}
	found := verbs[i]
	for _, key := range keys {
		if slices.ContainsFunc(verbs, func(v verb) bool { return v.takes(key) }) && !found.takes(key) {
			return verb{}, fmt.Errorf("%s does not go with %s: a step does one thing", key, found.name)
		} else if !found.takes(key) {
			return verb{}, userfile.Unknown("key", key, strings.Fields(found.name+" "+found.with+" player"))
		}
	}
	return found, nil
}

// field decodes the value of a key. The error describes what is wanted there.
func field[T any](f fields, key, wanted string) (T, error) {
	var value T
	primitive, given := f.values[key]
	if !given {
		return value, fmt.Errorf("%s is missing: give %s", key, wanted)
	}
	if f.meta.PrimitiveDecode(primitive, &value) != nil {
		return value, fmt.Errorf("%s: give %s", key, wanted)
	}
	return value, nil
}

func (f fields) whole(key string, least, most int) (int, error) {
	value, err := field[int](f, key, "a whole number")
	if err == nil && (value < least || value > most) {
		return 0, fmt.Errorf("%s: %d is not between %d and the limit of %d", key, value, least, most)
	}
	return value, err
}

// numbers reads a list of as many numbers as there are names, none further from 0 than limit.
func (f fields) numbers(key string, limit float64, names ...string) ([]float64, error) {
	wanted := fmt.Sprintf("%d numbers, [%s]", len(names), strings.Join(names, ", "))
	values, err := field[[]float64](f, key, wanted)
	if err != nil {
		return nil, err
	}
	if len(values) != len(names) {
		return nil, fmt.Errorf("%s: give %s", key, wanted)
	}
	for _, value := range values {
		if inRange := value >= -limit && value <= limit; !inRange { // so that NaN is out, too
			return nil, fmt.Errorf("%s: %v is not a number between %v and %v", key, value, -limit, limit)
		}
	}
	return values, nil
}

// named is a word that a file may use, and what it stands for.
type named[T any] struct {
	name  string
	value T
}

func choose[T any](sort, name string, choices []named[T]) (T, error) {
	var names []string
	for _, choice := range choices {
		names = append(names, choice.name)
	}
	i, err := userfile.Choose(sort, name, names)
	return choices[i].value, err
}

func chooseField[T any](f fields, key, sort string, choices []named[T]) (T, error) {
	name, err := field[string](f, key, "a name in quotes")
	if err != nil {
		return choices[0].value, err
	}
	return choose(sort, name, choices)
}
