//go:build unix

package desktop

import (
	"os"

	"golang.org/x/sys/unix"
)

// AttachConsole has nothing to do: only Windows keeps a terminal from the programs that it starts.
func AttachConsole() {}

func isTerminal(f *os.File) bool {
	_, err := unix.IoctlGetWinsize(int(f.Fd()), unix.TIOCGWINSZ)
	return err == nil
}

// RedirectStderr sends to f all that Go's runtime and C libraries write to standard error, until restore is called.
func RedirectStderr(f *os.File) (restore func(), err error) {
	original, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return func() {
		_ = unix.Dup2(original, unix.Stderr) // there is nowhere to report it
		_ = unix.Close(original)
	}, unix.Dup2(int(f.Fd()), unix.Stderr)
}
