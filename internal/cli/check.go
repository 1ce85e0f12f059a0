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
		fmt.Fprintf(console.out, "%s: ok: level %d, %s: %d parts, %d solids; places for %d treats, %d power-ups, %d stars%s\n",
			file, l.Number, l.Name, len(l.Parts), len(l.Solids), len(l.Treats), len(l.PowerUps), len(l.Stars), additions(l))
	}
	if failed > 0 {
		return badInput(fmt.Errorf("%d of %d levels have mistakes", failed, len(c.Levels)))
	}
	return nil
}

// additions counts what version 2 of the format adds.
func additions(l *level.Level) string {
	if l.Version == 1 {
		return ""
	}
	return fmt.Sprintf("; %d things, %d creatures, %d mounds, %d toys, %d rules, %d steps",
		len(l.Things), len(l.Creatures), len(l.Mounds), len(l.Toys), len(l.Rules), len(l.Job))
}
