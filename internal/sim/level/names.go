package level

import (
	"slices"
	"strings"

	"rudi-foodi/internal/sim/rules"
)

// label is what version 2 lets any entry say about itself.
type label struct {
	name   string // in lower case
	nameAt origin
	only   option[rules.Set]
	absent bool
}

func readLabel(t *table) label {
	only := t.since2("only")
	l := readName(t)
	l.only, l.absent = optional(only, rules.Set(only.choice("rules", rules.SetNames()))), t.since2("absent").flag(false)
	return l
}

// readName is readLabel for what can be neither absent nor left out.
func readName(t *table) label {
	name := t.since2("name")
	return label{name: strings.ToLower(name.text("")), nameAt: name.origin}
}

// since2 is get for a key that version 1 lacks.
func (t *table) since2(key string) value {
	if t.doc.version >= 2 {
		return t.get(key)
	}
	if _, written := t.fields[key]; written {
		t.get(key).fail("needs version = 2 at the top of the file")
	}
	return value{origin: t.below(key)}
}

// names holds all the copies that bear each name. Those of one name are of one sort.
type names map[string][]Ref

func newNames() names { return names{"rudi": {{Sort: SortRudi}}, "dogs": {{Sort: SortDogs}}} }

// includes reports whether an entry is part of the level under the rules that it is expanded for.
// What is absent needs an effect to show it, so rules without jobs leave it out.
func (b *builder) includes(l label) bool {
	return l.only.or(b.set) == b.set && (b.rules.Jobs || !l.absent)
}

// register files one copy of an entry under its name.
func (b *builder) register(l label, ref Ref) {
	if l.absent {
		b.level.Absent = append(b.level.Absent, ref)
	}
	switch others := b.names[l.name]; {
	case l.name == "":
	case len(others) > 0 && others[0].Sort != ref.Sort:
		l.nameAt.fail("%q is already the name of a %v", l.name, others[0].Sort)
	default:
		b.names[l.name], b.nameOf[ref] = append(others, ref), l.name
	}
}

// sortList words the sorts for a message: "a zone, a thing or a toy".
func sortList(sorts []Sort) string {
	var words []string
	for _, sort := range slices.DeleteFunc(slices.Clone(sorts), func(s Sort) bool { return s == SortDogs }) {
		words = append(words, "a "+sort.String())
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
