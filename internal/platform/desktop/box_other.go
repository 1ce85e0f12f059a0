//go:build !windows && !darwin

package desktop

import (
	"errors"
	"os/exec"
)

// Alert shows a message box if the desktop has a program for one. The box outlives the caller.
func Alert(message string) {
	for _, box := range []*exec.Cmd{
		exec.Command("zenity", "--error", "--no-markup", "--title", boxTitle, "--text", message),
		exec.Command("kdialog", "--title", boxTitle, "--error", message),
		exec.Command("xmessage", "-center", "-title", boxTitle, "-xrm", "*message.wrap: word", "-geometry", "560x180", message),
	} {
		if !errors.Is(box.Start(), exec.ErrNotFound) {
			return
		}
	}
}
