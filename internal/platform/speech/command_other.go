//go:build !windows && !darwin

package speech

import (
	"context"
	"os/exec"
	"strings"
)

// command uses Speech Dispatcher, which desktops have for their screen readers.
func command(ctx context.Context, u utterance) *exec.Cmd {
	language, _, _ := strings.Cut(u.language, "-")
	return exec.CommandContext(ctx, "spd-say", "--wait", "--language", language, "--", u.words)
}
