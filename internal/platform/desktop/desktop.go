// Package desktop reaches the user of a program that may have been started from a terminal, or by a double-click.
package desktop

import (
	"io/fs"
	"os"
)

const boxTitle = "Rudi Foodi"

// HasReader reports whether someone reads what is written to f: it is a terminal or a pipe. A desktop gives the programs
// that it starts nothing, the null device, a log file or the journal's socket.
func HasReader(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && (info.Mode()&fs.ModeNamedPipe != 0 || isTerminal(f))
}
