package golden

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Filter picks shots by glob patterns, in any letter case. An empty Filter picks all.
type Filter []string

// Matches reports whether the filter picks a name.
func (f Filter) Matches(name string) bool {
	return len(f) == 0 || slices.ContainsFunc(f, func(pattern string) bool {
		matches, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return matches
	})
}

// Pick returns the names that the filter picks.
func (f Filter) Pick(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !f.Matches(name) })
}

// check refuses a pattern that is malformed or picks nothing, so that a typing mistake cannot pass for a green run.
func (f Filter) check(names []string) error {
	for _, pattern := range f {
		if _, err := path.Match(pattern, ""); err != nil {
			return fmt.Errorf("--only %q: %w", pattern, err)
		}
		if !slices.ContainsFunc(names, Filter{pattern}.Matches) {
			return fmt.Errorf("--only %q matches no shot", pattern)
		}
	}
	return nil
}
