package inspect

import (
	"encoding/csv"
	"io"
)

// Trace writes chosen fields as CSV, a row for each state. The first column is the tick.
type Trace struct {
	out    *csv.Writer
	fields []Field
	row    []string
}

// NewTrace checks the names of the fields and writes the header.
func NewTrace(out io.Writer, names []string) (*Trace, error) {
	trace := &Trace{out: csv.NewWriter(out)}
	header := append([]string{"tick"}, names...)
	for _, name := range header {
		field, err := ParseField(name)
		if err != nil {
			return nil, err
		}
		trace.fields = append(trace.fields, field)
	}
	return trace, trace.out.Write(header)
}

// Add writes a row.
func (t *Trace) Add(state *State) {
	t.row = t.row[:0]
	for _, field := range t.fields {
		t.row = append(t.row, field.Text(state))
	}
	_ = t.out.Write(t.row) // the writer keeps its error for Flush
}

// Flush writes out what is buffered, and returns the first error that any write met.
func (t *Trace) Flush() error {
	t.out.Flush()
	return t.out.Error()
}
