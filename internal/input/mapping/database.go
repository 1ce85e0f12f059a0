package mapping

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

// communityList is SDL's, which scripts/gamepads refreshes.
//
//go:embed gamecontrollerdb/gamecontrollerdb.txt
var communityList string

//go:embed glfw.txt
var glfwList string

// platforms gives SDL's name for each GOOS.
var platforms = map[string]string{"linux": "linux", "windows": "windows", "darwin": "mac os x"}

// Database finds the mappings of one system. The built-in list stays text, and is searched when a device arrives.
type Database struct {
	platform string
	added    []*Mapping // the later ones win
}

// NewDatabase returns the built-in mappings for a GOOS.
func NewDatabase(system string) *Database { return &Database{platform: platforms[system]} }

// Add takes mappings, one a line, that win over all earlier ones. It keeps what it can, and its error names the first
// line with a mistake.
func (d *Database) Add(text string) error {
	var first error
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "xinput,") { // SDL's own catch-all
			continue
		}
		m, err := Parse(line)
		if m != nil {
			d.Put(m)
		}
		if err != nil && first == nil {
			first = fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return first
}

// Put takes one mapping, which wins over all earlier ones.
func (d *Database) Put(m *Mapping) { d.added = append(d.added, m) }

// Find returns the mapping for a joystick, or nil. A version that has none borrows from another of the same product:
// one whose sources the joystick has, and then the nearest, because Linux's drivers set the top bit of a version when
// they renumber the buttons.
func (d *Database) Find(guid GUID, raw Raw) *Mapping {
	candidates := d.ofProduct(guid)
	if i := slices.IndexFunc(candidates, func(m *Mapping) bool { return m.GUID == guid }); i >= 0 {
		return candidates[i]
	}
	if len(candidates) == 0 {
		return nil
	}
	return slices.MinFunc(candidates, func(a, b *Mapping) int {
		return cmp.Or(
			cmp.Compare(a.missing(raw), b.missing(raw)),
			cmp.Compare(a.GUID.versionDistance(guid), b.GUID.versionDistance(guid)))
	})
}

// ofProduct returns this system's mappings for all versions of a product, the winning ones first.
func (d *Database) ofProduct(guid GUID) []*Mapping {
	var found []*Mapping
	digits := guid.String()[2*vendorAt : 2*versionAt]
	for _, list := range [...]string{glfwList, communityList} {
		for line := range strings.Lines(list) {
			if len(line) < 2*vendorAt || !strings.HasPrefix(line[2*vendorAt:], digits) {
				continue
			}
			if m, _ := Parse(line); m != nil {
				found = append(found, m)
			}
		}
	}
	found = slices.DeleteFunc(append(found, d.added...), func(m *Mapping) bool {
		return m.platform != "" && m.platform != d.platform || m.GUID != guid && !m.GUID.sameProduct(guid)
	})
	slices.Reverse(found)
	return found
}
