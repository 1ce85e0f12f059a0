package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"rudi-foodi/internal/userfile"
)

// fields are the keys of a table, such as a step, in lower case.
type fields struct {
	meta   *toml.MetaData
	values map[string]toml.Primitive
	seat   int
	folder string // of the scenario
}

// readFields reads a table. If the value is something else, the error is notTable.
func readFields(value toml.Primitive, meta *toml.MetaData, notTable string) (fields, error) {
	var written map[string]toml.Primitive
	if meta.PrimitiveDecode(value, &written) != nil || written == nil {
		return fields{}, errors.New(notTable)
	}
	f := fields{meta: meta, values: map[string]toml.Primitive{}}
	for key, value := range written {
		f.values[strings.ToLower(key)] = value
	}
	if len(f.values) < len(written) {
		return fields{}, errors.New("a key is given twice, in different letter case")
	}
	return f, nil
}

func (f fields) has(key string) bool {
	_, given := f.values[key]
	return given
}

// only refuses any key but these.
func (f fields) only(keys ...string) error {
	for _, key := range slices.Sorted(maps.Keys(f.values)) {
		if !slices.Contains(keys, key) {
			return userfile.Unknown("key", key, keys)
		}
	}
	return nil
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

// optional points into at the value of a key, if the key is given.
func optional[T any](f fields, key, wanted string, into **T) error {
	if !f.has(key) {
		return nil
	}
	value, err := field[T](f, key, wanted)
	*into = &value
	return err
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
		if err := checkRange(key, value, -limit, limit); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func checkRange(key string, value, least, most float64) error {
	if inRange := value >= least && value <= most; !inRange { // so that NaN is out, too
		return fmt.Errorf("%s: %v is not a number between %v and %v", key, value, least, most)
	}
	return nil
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
