package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole points standard output and error at the terminal that started the program, unless they are redirected.
// A program that opens no console of its own is not given its parent's.
func AttachConsole() {
	const parentProcess = 0xffffffff
	if joined, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); joined == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil {
			*stream = console
		}
	}
}

func isTerminal(f *os.File) bool {
	return windows.GetConsoleMode(windows.Handle(f.Fd()), new(uint32)) == nil
}

// RedirectStderr sends to f all that Go's runtime writes to standard error, until restore is called.
func RedirectStderr(f *os.File) (restore func(), err error) {
	return func() {
		_ = windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Stderr) // there is nowhere to report it
	}, windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Handle(f.Fd()))
}
