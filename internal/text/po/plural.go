package po

import (
	"errors"
	"fmt"
	"regexp"
)

// Plurals is a language's rule for which form of a text goes with a number.
type Plurals struct {
	Forms   int
	formula formula
}

// Form returns the index of the form for n things.
func (p Plurals) Form(n int) int { return min(max(p.formula(max(n, -n)), 0), p.Forms-1) }

var pluralForms = regexp.MustCompile(`^(?i)nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;]{1,500});?$`)

func english(n int) int { return oneIf(n != 1) }

// Plurals returns the rule in the header. Without one, or with an error, it is the rule of English.
func (f File) Plurals() (Plurals, error) {
	field := f.Field("Plural-Forms")
	if field == "" {
		return Plurals{2, english}, nil
	}
	parts := pluralForms.FindStringSubmatch(field)
	if parts == nil {
		return Plurals{2, english}, errors.New(`Plural-Forms must look like "nplurals=2; plural=(n != 1);"`)
	}
	formula, ok := compile(parts[2])
	if !ok {
		return Plurals{2, english}, fmt.Errorf("the formula of Plural-Forms cannot be read: %.60q", parts[2])
	}
	return Plurals{int(parts[1][0] - '0'), formula}, nil
}
