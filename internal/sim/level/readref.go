package level

import (
	"slices"
	"strings"
)

// The sorts that go with different keys.
var (
	actors   = []Sort{SortRudi, SortDogs, SortThing, SortCreature}
	showable = []Sort{SortGroup, SortZone, SortThing, SortCreature, SortMound, SortToy, SortGate, SortTreat, SortPowerUp}
	placed   = slices.Concat([]Sort{SortRudi}, showable)
)

// oneOrMore reads a list. A lone value will do for a list of one.
func (v value) oneOrMore() []value {
	if is[[]value](v) || !v.given() {
		return v.list()
	}
	return []value{v}
}

// name reads a name as it is filed.
func (v value) name() string { return strings.ToLower(v.text("")) }

// refs reads a name or a list of names, each of one of some sorts, and returns all the copies that they cover.
func (s *scriptReader) refs(v value, sorts ...Sort) []Ref {
	var all []Ref
	if is[[]value](v) && len(v.list()) == 0 {
		v.fail("must name at least one")
	}
	for _, entry := range v.oneOrMore() {
		refs, narrowed := s.narrow[entry.name()]
		if !narrowed {
			refs, _ = named(entry, "name", s.names)
		}
		if len(refs) > 0 && !slices.Contains(sorts, refs[0].Sort) {
			entry.fail("%q is a %v: this needs %s", entry.name(), refs[0].Sort, sortList(sorts))
			continue
		}
		if !s.spend(entry.origin, &s.pairs, len(refs), maxPairs, tooManyPairs) {
			return nil
		}
		all = append(all, refs...)
	}
	return all
}

// place reads numbers, or a name of which the first copy counts.
func (s *scriptReader) place(v value) Ref {
	if !is[[]value](v) {
		return first(s.refs(v, placed...))
	}
	p := v.point()
	if s.current = v.origin; !p.raised {
		p.Vec = s.top(p.Vec)
	}
	s.level.Places = append(s.level.Places, p.Snap())
	return Ref{SortPlace, len(s.level.Places) - 1}
}

func first(refs []Ref) Ref {
	if len(refs) == 0 {
		return Ref{}
	}
	return refs[0]
}

// mind reads the name of one of the level's minds.
func (s *scriptReader) mind(v value) int {
	var known []string
	for _, mind := range s.level.Minds {
		known = append(known, mind.Name)
	}
	return v.choice("mind", known)
}

// spend adds to a count, and reports whether that is still within its limit. It notes the mistake that first is not.
func (s *scriptReader) spend(at origin, count *int, more, most int, what string) bool {
	if *count > most {
		return false
	}
	if *count += more; *count > most {
		at.fail("this takes the level over the limit of %d %s", most, what)
	}
	return *count <= most
}

// kindOf returns the index of the one key among some that a table has. Options are the other keys that it may have.
func kindOf(t *table, what string, keys, options []string) (kind int, ok bool) {
	found := slices.DeleteFunc(t.keys(), func(key string) bool { return !slices.Contains(keys, key) })
	switch {
	case len(found) == 1:
		return slices.Index(keys, found[0]), true
	case len(found) > 1:
		t.fail("has both %q and %q: give each %s its own { }, in a list", found[0], found[1], what)
	case t.fields != nil:
		failures := t.doc.failures
		t.asked = slices.Concat(keys, options)
		if t.close(); t.doc.failures == failures {
			t.fail("is not a known %s: it needs one of the keys %s", what, strings.Join(keys, ", "))
		}
	}
	return 0, false
}
