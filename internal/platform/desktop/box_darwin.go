package desktop

import "os/exec"

// Alert shows a message box, which outlives the caller.
func Alert(message string) {
	const script = "on run words_\ndisplay alert (item 1 of words_) message (item 2 of words_) as critical\nend run"
	_ = exec.Command("osascript", "-e", script, boxTitle, message).Start() // there is no other way left to report a failure
}
