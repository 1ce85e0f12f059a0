package golden

import (
	"fmt"
	"image"
)

// Verdict is what became of a shot.
type Verdict int

// The verdicts, failures first.
const (
	NotDrawn   Verdict = iota // because of an error, such as one from OpenGL
	Differs                   // by more than the tolerance
	WrongSize                 // the golden has another size
	Unreadable                // the golden is not a PNG
	Missing                   // there is no golden
	Updated                   // the golden was written
	Similar                   // within the tolerance
	Identical
	Taken // and compared with nothing
)

// String names the verdict in a word or two.
func (v Verdict) String() string {
	return [...]string{"not drawn", "differs", "wrong size", "unreadable", "no golden", "updated", "similar", "identical", "taken"}[v]
}

// Failed reports whether the verdict fails the run.
func (v Verdict) Failed() bool { return v <= Missing }

// Result is a shot's verdict, with the reason in words and in figures.
type Result struct {
	Shot
	Verdict Verdict
	Detail  string
	Size    image.Point
	Measures

	thumbnail            *image.RGBA
	golden, actual, diff []byte // PNG files for the report
}

// String gives the result on one line.
func (r Result) String() string {
	if r.Detail == "" {
		return fmt.Sprintf("%s: %s", r.Name, r.Verdict)
	}
	return fmt.Sprintf("%s: %s: %s", r.Name, r.Verdict, r.Detail)
}

// embedded reports whether the report holds the result's pictures: those of a failure, and a golden that was replaced.
func (r Result) embedded() bool { return r.Verdict.Failed() || r.Verdict == Updated && r.golden != nil }

// Summary is the outcome of a run.
type Summary struct {
	Driver  string
	Results []Result // in the order taken
	Orphans []string // goldens that have no shot
	Pruned  []string // those that were deleted for it
}

// Failures returns the results that fail the run.
func (s *Summary) Failures() (failures []Result) {
	for _, result := range s.Results {
		if result.Verdict.Failed() {
			failures = append(failures, result)
		}
	}
	return failures
}
