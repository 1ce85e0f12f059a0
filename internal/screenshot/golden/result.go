package golden

import (
	"fmt"
	"image"
)

// Verdict is what became of a shot.
type Verdict int

// The verdicts, failures first.
const (
	Differs    Verdict = iota // by more than the tolerance
	WrongSize                 // the golden has another size
	Unreadable                // the golden is not a PNG
	Missing                   // there is no golden
	Similar                   // within the tolerance
	Updated                   // the golden was written
	Identical
	Taken // and compared with nothing
)

// String names the verdict in a word or two.
func (v Verdict) String() string {
	return [...]string{"differs", "wrong size", "unreadable", "no golden", "similar", "updated", "identical", "taken"}[v]
}

// Failed reports whether the verdict fails the run.
func (v Verdict) Failed() bool { return v <= Missing }

// Result is a shot's verdict, with the reason in words.
type Result struct {
	Name    string
	Verdict Verdict
	Detail  string

	thumbnail            *image.RGBA
	golden, actual, diff []byte // PNG files for the report; golden and diff only where they show something
}

// String gives the result on one line.
func (r Result) String() string {
	if r.Detail == "" {
		return fmt.Sprintf("%s: %s", r.Name, r.Verdict)
	}
	return fmt.Sprintf("%s: %s: %s", r.Name, r.Verdict, r.Detail)
}
