package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"rudi-foodi/internal/autoplay"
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
	skill    autoplay.Skill
	aim      autoplay.Aim

	shot  string // the name of the picture that it takes or begins
	file  string // that it has read
	needs int    // ticks that must follow it
}

// readStep finds the one key that says what a step does, and lets that verb read the rest.
func readStep(value toml.Primitive, meta *toml.MetaData, players int, folder string) (step, error) {
	f, err := readFields(value, meta, "a step is a table, such as { wait = 60 }")
	if err != nil {
		return step{}, err
	}
	f.folder = folder
	verb, err := f.verb()
	if err != nil {
		return step{}, err
	}
	if f.has("player") {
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
			return verb{}, userfile.Unknown("key", key, found.keys())
		}
	}
	return found, nil
}
