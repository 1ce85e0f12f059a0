package level

import (
	"errors"
	"strings"

	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/userfile"
)

// NamesHome reports whether the name that a user gave for a level means Rudi's garden. A file at path goes first.
func NamesHome(name, path string) bool {
	return strings.EqualFold(name, "home") && !userfile.Exists(path)
}

// RulesFor returns the set of rules that a user named for a level. With no name it is Classic, but at home Adventure.
func RulesFor(number int, name string) (rules.Set, error) {
	switch {
	case name == "" && number == Home:
		return rules.Adventure, nil
	case name == "":
		return rules.Classic, nil
	}
	set, err := userfile.Choose("rules", name, rules.SetNames())
	if err == nil && number == Home && rules.Set(set) != rules.Adventure {
		err = errors.New("home is only in Adventure")
	}
	return rules.Set(set), err
}
