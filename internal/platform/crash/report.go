package crash

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"rudi-foodi/internal/platform/desktop"
)

// Each file holds the latest of its kind, so that they never pile up.
const failureLog, crashLog, crashReplay = "failure.log", "crash.log", "crash.replay"

// reporter tells the user what went wrong.
type reporter struct {
	version  string
	folder   string // for the files; empty in a command without a window, which writes none and shows no box
	noReader bool   // nobody reads standard error
}

func (r reporter) failed(err error) {
	message := fmt.Sprintf("Rudi Foodi could not run: %v.", err)
	r.alert(message, r.save("log", failureLog, r.log(message)))
}

func (r reporter) crashed(cause, trace string, run []byte) {
	cause, _, _ = strings.Cut(strings.TrimPrefix(cause, "runtime error: "), "\n")
	lines := []string{fmt.Sprintf("Sorry, the game has crashed (%s).", cause)}
	if r.folder != "" {
		lines = append(lines, r.save("log", crashLog, r.log(trace)))
		if run != nil {
			lines = append(lines, r.save("run's replay", crashReplay, run))
		} else if err := os.Remove(filepath.Join(r.folder, crashReplay)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			lines = append(lines, "There is no replay of it.")
		}
	}
	fmt.Fprintln(os.Stderr, "rudi-foodi:", strings.Join(lines, "\n"))
	r.alert(lines...)
}

func (r reporter) log(text string) []byte {
	return fmt.Appendf(nil, "rudi-foodi %s, %s/%s, %s\nArguments: %q\n\n%s\n",
		r.version, runtime.GOOS, runtime.GOARCH, runtime.Version(), os.Args[1:], text)
}

// save writes a file, and returns a sentence that says where it is or why it is not.
func (r reporter) save(what, name string, data []byte) string {
	path := filepath.Join(r.folder, name)
	if err := cmp.Or(os.MkdirAll(r.folder, 0o755), os.WriteFile(path, data, 0o644)); err != nil {
		return fmt.Sprintf("The %s could not be saved: %v", what, err)
	}
	return fmt.Sprintf("The %s is in %s", what, path)
}

func (r reporter) alert(paragraphs ...string) {
	if r.noReader && r.folder != "" {
		desktop.Alert(strings.Join(paragraphs, "\n\n"))
	}
}
