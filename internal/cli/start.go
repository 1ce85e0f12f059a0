package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

// seedFlag belongs to every command that starts a run in the window.
type seedFlag struct {
	Seed *int64 `placeholder:"N" help:"Lay the levels out the same way every time."`
}

func (f seedFlag) seed() int64 {
	if f.Seed != nil {
		return *f.Seed
	}
	return int64(rand.Int32())
}

// rulesFlag belongs to every command that takes a level.
type rulesFlag struct {
	Rules string `placeholder:"classic|adventure" help:"What --level starts (default: classic)."`
}

func (f rulesFlag) rulesFor(number int) (rules.Rules, error) {
	set, err := level.RulesFor(number, f.Rules)
	if err != nil {
		return rules.Rules{}, badInput(fmt.Errorf("--rules: %w", err))
	}
	return rules.Rules{Set: set}, nil
}

// playRules returns what the title's Play starts: Adventure, unless the flag says otherwise.
func (f rulesFlag) playRules(started rules.Rules) rules.Set {
	if f.Rules == "" {
		return rules.Adventure
	}
	return started.Set
}

// isLevelFile reports whether the value of --level is meant as a path.
func isLevelFile(name string) bool {
	_, err := strconv.Atoi(name)
	return errors.Is(err, strconv.ErrSyntax) && name != "" && !level.NamesHome(name, name)
}

// builtInLevel returns the number of the level that --level names. The error suggests the others too.
func builtInLevel(name, others string) (int, error) {
	if level.NamesHome(name, name) {
		return level.Home, nil
	}
	number, _ := strconv.Atoi(name) // anything else is out of range
	if number < 1 || number > level.Count {
		return 0, badInput(fmt.Errorf("--level %q: use 1 to %d, %s", name, level.Count, others))
	}
	return number, nil
}
