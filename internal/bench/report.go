package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// target is the most that one time may be, as a multiple of another in the same level. Each names a scene and a variant.
type target struct {
	of, against   string
	worst, median float64 // among the levels; 0 for no target
}

// ownMedian makes a target compare a row's 99th percentile with its own median.
const ownMedian = "its median"

var targets = []target{
	{"level default", "level floor", 5.5, 4.5},
	{"level low", "level floor", 3, 2.3},
	{"level default", ownMedian, 1.5, 0},
	{"pack default", "level default", 1.5, 0},
	{"heap default", "level default", 1.5, 0},
	{"crowd default", "level default", 1.5, 0},
	{"meteor default", "level default", 2, 0},
	{"fall default", "level default", 2, 0},
	{"strike default", "level default", 2, 0},
	{"split default", "level default", 1.6, 0},
	{"four default", "level default", 1.8, 0},
	{"blast default", "blast stock", 1.0 / 8, 0},
}

type ratio struct {
	level int
	value float64
}

// ratios returns those that were measured, the lowest first.
func (t target) ratios(results []Result) (found []ratio) {
	for _, r := range results {
		other := slices.IndexFunc(results, func(o Result) bool { return o.name() == t.against && o.Level == r.Level })
		switch {
		case r.name() != t.of:
		case t.against == ownMedian:
			found = append(found, ratio{r.Level, r.FrameP99MS / r.FrameMS})
		case other >= 0:
			found = append(found, ratio{r.Level, r.FrameMS / results[other].FrameMS})
		}
	}
	slices.SortFunc(found, func(a, b ratio) int { return cmp.Compare(a.value, b.value) })
	return found
}

func (r Result) name() string { return r.Scene + " " + r.Variant }

// Report writes the results, and those of the targets that they bear on, as tables that are also Markdown.
func Report(out io.Writer, results []Result) error {
	first, setting := results[0], "Every level"
	if !slices.ContainsFunc(results, func(r Result) bool { return r.Level != first.Level }) {
		setting = fmt.Sprint("Level ", first.Level)
	}
	fmt.Fprintf(out, "%s at %d×%d, on %s, under %s rules\n", setting, width, height, first.Renderer, first.Rules)
	table := tabwriter.NewWriter(out, 0, 0, 1, ' ', 0)
	heading(table, "Scene", "Variant", "Frame ms", "p95 ms", "CPU ms", "Tick µs", "Draw calls", "Triangles", "Allocations",
		"Level", "p99 ms", "Worst ms", "GPU ms", "Most calls")
	for _, r := range results {
		fmt.Fprintf(table, "| %s\t| %s\t| %.1f\t| %.1f\t| %.2f\t| %.0f\t| %d\t| %d\t| %d\t| %d\t| %.1f\t| %.1f\t| %.2f\t| %d\t|\n",
			r.Scene, r.Variant, r.FrameMS, r.FrameP95MS, r.CPUMS, r.TickUS, r.DrawCalls, r.Triangles, r.AllocsPerFrame,
			r.Level, r.FrameP99MS, r.FrameMaxMS, r.GPUMS, r.MostDrawCalls)
	}
	var rows strings.Builder
	for _, t := range targets {
		t.report(&rows, t.ratios(results))
	}
	if rows.Len() > 0 {
		heading(table, "Frame of", "Against", "Ratio", "Target on llvmpipe")
		fmt.Fprint(table, &rows)
	}
	return table.Flush()
}

func (t target) report(rows io.Writer, ratios []ratio) {
	row := func(which string, value, most float64) {
		fmt.Fprintf(rows, "| %s%s\t| %s\t| %.2f\t| at most %.3g\t|\n", t.of, which, t.against, value, most)
	}
	if t.against == ownMedian {
		t.of += ", p99"
	}
	switch n := len(ratios); {
	case n == 1:
		row("", ratios[0].value, t.worst)
	case n > 1:
		row(fmt.Sprintf(", at worst (level %d)", ratios[n-1].level), ratios[n-1].value, t.worst)
		if t.median > 0 {
			row(", the median", (ratios[(n-1)/2].value+ratios[n/2].value)/2, t.median)
		}
	}
}

func heading(table io.Writer, columns ...string) {
	fmt.Fprintf(table, "\n| %s\t|\n%s|\n", strings.Join(columns, "\t| "), strings.Repeat("| ---\t", len(columns)))
}
