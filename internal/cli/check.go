package cli

import (
	"fmt"

	"rudi-foodi/internal/sim/level"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"Level files."`
}

// Run is called by kong.
func (c *checkCommand) Run(console console) error {
	failed := 0
	for _, file := range c.Levels {
		l, err := level.Check(file)
		if err != nil {
			fmt.Fprintln(console.err, err) // as a compiler does: each line starts with the file
			failed++
			continue
		}
		fmt.Fprintf(console.out, "%s: ok: level %d, %s: %d parts, %d solids; places for %d treats, %d power-ups, %d stars\n",
			file, l.Number, l.Name, len(l.Parts), len(l.Solids), len(l.Treats), len(l.PowerUps), len(l.Stars))
	}
	if failed > 0 {
		return badInput(fmt.Errorf("%d of %d levels have mistakes", failed, len(c.Levels)))
	}
	return nil
}
