package desktop

import (
	"cmp"
	"os/exec"
	"runtime"
)

// ShowFolder opens a folder in the desktop's file manager, and does not wait for that. The path must be absolute.
func ShowFolder(dir string) error {
	opener := cmp.Or(map[string]string{"windows": "explorer", "darwin": "open"}[runtime.GOOS], "xdg-open")
	return exec.Command(opener, dir).Start()
}
