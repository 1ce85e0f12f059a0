package screensaver

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

// inhibit holds a power assertion for the display until ctx ends. With -w, caffeinate also ends if the game crashes.
func inhibit(ctx context.Context) {
	_ = exec.CommandContext(ctx, "/usr/bin/caffeinate", "-d", "-w", strconv.Itoa(os.Getpid())).Run() // it ends by being killed
}
