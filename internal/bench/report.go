package bench

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// targets are the most that one frame time may be, as a multiple of another. Each names a scene and a variant twice.
var targets = []struct {
	of, against string
	most        float64
}{
	{"level default", "level floor", 6},
	{"level low", "level floor", 3},
	{"pack default", "level default", 3},
	{"meteor default", "level default", 2},
	{"fall default", "level default", 2},
	{"strike default", "level default", 2},
	{"split default", "level default", 1.6},
	{"blast default", "blast stock", 1.0 / 3},
}

// Report writes the results, and those of the targets that they bear on, as tables that are also Markdown.
func Report(out io.Writer, results []Result) error {
	fmt.Fprintf(out, "Level %d at %d×%d, on %s\n", results[0].Level, width, height, results[0].Renderer)
	table := tabwriter.NewWriter(out, 0, 0, 1, ' ', 0)
	heading(table, "Scene", "Variant", "Frame ms", "p95 ms", "CPU ms", "Tick µs", "Draw calls", "Triangles", "Allocations")
	for _, r := range results {
		fmt.Fprintf(table, "| %s\t| %s\t| %.1f\t| %.1f\t| %.2f\t| %.0f\t| %d\t| %d\t| %d\t|\n",
			r.Scene, r.Variant, r.FrameMS, r.FrameP95MS, r.CPUMS, r.TickUS, r.DrawCalls, r.Triangles, r.AllocsPerFrame)
	}
	find := func(name string) int {
		return slices.IndexFunc(results, func(r Result) bool { return r.Scene+" "+r.Variant == name })
	}
	begun := false
	for _, target := range targets {
		of, against := find(target.of), find(target.against)
		if of < 0 || against < 0 {
			continue
		}
		if !begun {
			begun = true
			heading(table, "Frame of", "Against", "Ratio", "Target on llvmpipe")
		}
		fmt.Fprintf(table, "| %s\t| %s\t| %.2f\t| at most %.2g\t|\n",
			target.of, target.against, results[of].FrameMS/results[against].FrameMS, target.most)
	}
	return table.Flush()
}

func heading(table io.Writer, columns ...string) {
	fmt.Fprintf(table, "\n| %s\t|\n%s|\n", strings.Join(columns, "\t| "), strings.Repeat("| ---\t", len(columns)))
}
