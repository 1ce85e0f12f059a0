package bench

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"
	"time"

	"rudi-foodi/internal/render/gpu"
)

// ReportProfile writes what each shader program costs in a mean frame, for each scene and variant over all its levels.
func ReportProfile(out io.Writer, results []Result) error {
	sums, frames := map[string]gpu.Profile{}, map[string]int{}
	for _, r := range results {
		if sums[r.name()] == nil {
			sums[r.name()] = gpu.Profile{}
		}
		frames[r.name()] += r.Frames
		for program, cost := range r.Profile {
			sums[r.name()].Add(program, cost)
		}
	}
	table := tabwriter.NewWriter(out, 0, 0, 1, ' ', 0)
	heading(table, "Frame of", "Program", "Share", "ms", "Triangles")
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		sum, whole := sums[name], time.Duration(0)
		for _, cost := range sum {
			whole += cost.Time
		}
		for _, program := range slices.SortedFunc(maps.Keys(sum), func(a, b string) int { return cmp.Compare(sum[b].Time, sum[a].Time) }) {
			cost := sum[program]
			fmt.Fprintf(table, "| %s\t| %s\t| %.1f%%\t| %.2f\t| %d\t|\n", name, program,
				100*cost.Time.Seconds()/whole.Seconds(), 1000*cost.Time.Seconds()/float64(frames[name]), cost.Triangles/frames[name])
		}
	}
	return table.Flush()
}
