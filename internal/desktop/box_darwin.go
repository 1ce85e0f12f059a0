package desktop

import "os/exec"

// Alert shows a message box, and waits until it is closed.
func Alert(message string) {
	const script = "on run words_\ndisplay alert (item 1 of words_) message (item 2 of words_) as critical\nend run"
	_ = exec.Command("osascript", "-e", script, boxTitle, message).Run() // the last resort has none of its own
}
