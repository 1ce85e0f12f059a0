package po

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/leonelquinteros/gotext/plurals"
)

// Plurals is a language's rule for which form of a text goes with a number.
type Plurals struct {
	Forms   int
	formula plurals.Expression
}

// Form returns the index of the form for n things.
func (p Plurals) Form(n int) int { return min(max(p.formula.Eval(uint32(max(n, -n))), 0), p.Forms-1) }

var (
	pluralForms = regexp.MustCompile(`^(?i)nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;]{1,500});?$`)
	byZero      = regexp.MustCompile(`%\D*0`) // gotext would divide by it
	english, _  = plurals.Compile("n != 1")
)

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
	formula, err := plurals.Compile(parts[2])
	if err != nil || formula == nil || byZero.MatchString(parts[2]) {
		return Plurals{2, english}, fmt.Errorf("the formula of Plural-Forms cannot be read: %.60q", parts[2])
	}
	return Plurals{int(parts[1][0] - '0'), formula}, nil
}
