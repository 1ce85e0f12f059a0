// Package reference lets tests compare numbers with the traces that were measured from the original game.
package reference

import (
	"encoding/csv"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// Tolerance is how far a number may be from the original's.
const Tolerance = 0.001

// Trace is a table of numbers, a row for each tick.
type Trace struct {
	Columns []string
	Rows    [][]float64
}

// Load reads a trace from a CSV file.
func Load(t *testing.T, path string) Trace {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return Parse(t, string(text))
}

// Parse reads a trace from CSV text.
func Parse(t *testing.T, text string) Trace {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("not a trace (%v):\n%s", err, text)
	}
	trace := Trace{Columns: records[0]}
	for _, record := range records[1:] {
		row := make([]float64, len(record))
		for i, cell := range record {
			if row[i], err = strconv.ParseFloat(cell, 64); err != nil {
				t.Fatal(err)
			}
		}
		trace.Rows = append(trace.Rows, row)
	}
	return trace
}

// Expect fails the test at the first number of rows that departs from the trace.
func (want Trace) Expect(t *testing.T, rows [][]float64) {
	t.Helper()
	if len(rows) != len(want.Rows) {
		t.Fatalf("%d rows, want %d", len(rows), len(want.Rows))
	}
	for i, row := range want.Rows {
		for j, value := range row {
			if near := math.Abs(rows[i][j]-value) <= Tolerance; !near {
				t.Fatalf("tick %v: %s is %.6f, want %.6f", row[0], want.Columns[j], rows[i][j], value)
			}
		}
	}
}
