package userfile

import (
	"fmt"
	"slices"
	"strings"
)

// Choose returns the index of name among names, in any letter case.
// Its error says what sort of thing was meant, as in `unknown shape "bax": did you mean "box"?`.
func Choose(sort, name string, names []string) (int, error) {
	name = strings.TrimSpace(name)
	if i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) }); i >= 0 {
		return i, nil
	}
	return 0, Unknown(sort, name, names)
}

// Unknown words the error for a name that is not among names: with a likely spelling, or else with the choices.
func Unknown(sort, name string, names []string) error {
	const longestName, longestList = 40, 24
	best, fewest := "", 2+len(name)/4
	if len(name) <= longestName {
		for _, known := range names {
			if edits := editDistance(strings.ToLower(name), strings.ToLower(known)); edits < fewest {
				best, fewest = known, edits
			}
		}
	}
	switch {
	case best != "":
		return fmt.Errorf("unknown %s %.40q: did you mean %q?", sort, name, best)
	case len(names) == 0 || len(names) > longestList:
		return fmt.Errorf("unknown %s %.40q", sort, name)
	}
	return fmt.Errorf("unknown %s %.40q: use one of %s", sort, name, strings.Join(names, ", "))
}

// editDistance counts the letters to add, drop or change to make b of a.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			changed := diagonal
			if a[i] != b[j] {
				changed++
			}
			diagonal, row[j+1] = row[j+1], min(changed, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
