package cli

import (
	"errors"
	"fmt"

	"rudi-foodi/internal/level"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"Level files."`
}

// Run is called by kong.
func (c *checkCommand) Run(console console) error {
	var mistakes []error
	for _, file := range c.Levels {
		l, err := level.Check(file)
		if err != nil {
			mistakes = append(mistakes, err)
			continue
		}
		fmt.Fprintf(console.out, "%s: ok: level %d, %s: %d parts, %d solids; places for %d treats, %d power-ups, %d stars\n",
			file, l.Number, l.Name, len(l.Parts), len(l.Solids), len(l.Treats), len(l.PowerUps), len(l.Stars))
	}
	return badInput(errors.Join(mistakes...))
}
