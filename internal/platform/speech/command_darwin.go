package speech

import (
	"context"
	"os/exec"
	"strings"
)

// command uses the voice that is chosen in the system's settings, whatever the language.
func command(ctx context.Context, u utterance) *exec.Cmd {
	say := exec.CommandContext(ctx, "say")
	say.Stdin = strings.NewReader(u.words)
	return say
}
