package app

import (
	"fmt"
	"io"

	"rudi-foodi/internal/save"
)

// teller repeats each notice on the console, where it can be read at leisure.
type teller struct {
	save.Keeper
	console io.Writer
}

func (t teller) Notices() []string {
	notices := t.Keeper.Notices()
	for _, notice := range notices {
		fmt.Fprintln(t.console, "rudi-foodi:", notice)
	}
	return notices
}
