package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rudi-foodi/internal/input/mapping"
)

// PadMappings holds the pads that were set up on the screen, as sorted lines of text, so that Settings stays comparable.
type PadMappings string

func (p PadMappings) lines() []string {
	return strings.FieldsFunc(string(p), func(r rune) bool { return r == '\n' })
}

// Put adds a mapping's line, in place of any for the same GUID.
func (p *PadMappings) Put(line string) {
	guid, _, _ := strings.Cut(line, ",")
	lines := slices.DeleteFunc(p.lines(), func(old string) bool { return strings.HasPrefix(old, guid+",") })
	lines = append(lines, line)
	slices.Sort(lines)
	*p = PadMappings(strings.Join(lines, "\n"))
}

// All returns the mappings.
func (p PadMappings) All() []*mapping.Mapping {
	var all []*mapping.Mapping
	for _, line := range p.lines() {
		if m, _ := mapping.Parse(line); m != nil {
			all = append(all, m)
		}
	}
	return all
}

// merge takes the lines that are new in after.
func (p *PadMappings) merge(before, after PadMappings) {
	for _, line := range after.lines() {
		if !slices.Contains(before.lines(), line) {
			p.Put(line)
		}
	}
}

func (f *File) applyMappings(raw any) error {
	values, ok := raw.(map[string]any)
	if !ok {
		return fmt.Errorf("%s: use a table, [%[1]s]", mappingsTable)
	}
	for _, guid := range slices.Sorted(maps.Keys(values)) {
		m, err := mapping.Parse(guid + "," + printable(fmt.Sprint(values[guid])))
		if err != nil {
			f.note(fmt.Errorf("%s.%.40s: %w", mappingsTable, printable(guid), err))
			continue
		}
		f.Settings.PadMappings.Put(m.String())
	}
	return nil
}

func appendMappings(text []byte, mappings PadMappings) []byte {
	if mappings == "" {
		return text
	}
	text = fmt.Appendf(text, "\n# The pads that were set up in the game, in SDL's format. Remove a line to forget one.\n[%s]\n", mappingsTable)
	for _, line := range mappings.lines() {
		guid, rest, _ := strings.Cut(line, ",")
		text = fmt.Appendf(text, "%s = %q\n", guid, rest)
	}
	return text
}
