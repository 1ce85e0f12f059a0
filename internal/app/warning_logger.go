package app

import (
	"fmt"
	"io"

	"rudi-foodi/internal/save"
)

// warningLogger repeats each notice on the console, where it can be read at leisure.
type warningLogger struct {
	save.Keeper
	console io.Writer
}

func (l warningLogger) Notices() []string {
	notices := l.Keeper.Notices()
	for _, notice := range notices {
		fmt.Fprintln(l.console, "rudi-foodi:", notice)
	}
	return notices
}
