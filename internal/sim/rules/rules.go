// Package rules names the rules under which a run is played, and holds the figures that several packages share.
//
// A replay runs again under the rules that made it, so a released revision never changes. A correction gets a switch in
// [Table], which is on from the next revision.
package rules

import "fmt"

// Rules is a set of rules at one revision. Its zero value is Classic at the newest revision.
type Rules struct {
	Set      Set
	Revision Revision // 0 stands for Newest until a run begins
}

// Revision counts the releases that changed a rule. All sets share the count.
type Revision int

// The revisions that have a meaning of their own.
const (
	First  Revision = 1 // of whatever was stored without one
	Newest Revision = 2 // of every new run
)

// Known reports whether this build can run the revision.
func (r Revision) Known() bool { return First <= r && r <= Newest }

// Pinned returns the rules with a revision that this build can run: their own, or else the newest.
func (r Rules) Pinned() Rules {
	if !r.Revision.Known() {
		r.Revision = Newest
	}
	return r
}

// Set is one game's rules. Network messages carry these numbers.
type Set uint8

// The sets.
const (
	Classic Set = iota // the original game
	Adventure
)

// Sets is how many there are.
const Sets = len(sets)

// String returns the set's name in files and on the command line.
func (s Set) String() string { return sets[s].name }

// SetNames returns every set's name, in the order of their numbers.
func SetNames() []string {
	names := make([]string, Sets)
	for i, set := range sets {
		names[i] = set.name
	}
	return names
}

// MarshalText stores a set by its name.
func (s Set) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a set's name.
func (s *Set) UnmarshalText(name []byte) error {
	for i, set := range sets {
		if set.name == string(name) {
			*s = Set(i)
			return nil
		}
	}
	return fmt.Errorf("there are no rules called %.40q", name)
}
