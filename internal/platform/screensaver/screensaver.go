// Package screensaver keeps the screen on while a gamepad is in use. Desktops count only keys and the mouse as activity.
package screensaver

import (
	"context"
	"time"

	"rudi-foodi/internal/platform/crash"
)

const (
	// holdFor is how long after a pad's last use the screen stays on. A game that is left alone lets it sleep.
	holdFor = 5 * time.Minute
	// resetEvery limits how often the X server is told of activity.
	resetEvery = time.Second
)

// Inhibitor holds off the screen saver. Its zero value is ready, and it belongs to the main thread.
type Inhibitor struct {
	lastUse, lastReset time.Time
	cancel             context.CancelFunc // nil unless the screen saver is held off
}

// Update is called for every step of the game, with whether a pad was used in it. It never waits for the desktop.
func (i *Inhibitor) Update(now time.Time, padUsed bool) {
	if !padUsed {
		if now.Sub(i.lastUse) > holdFor {
			i.Release()
		}
		return
	}
	i.lastUse = now
	if now.Sub(i.lastReset) >= resetEvery {
		i.lastReset = now
		resetIdleTimer()
	}
	if i.cancel == nil {
		ctx, cancel := context.WithCancel(context.Background())
		i.cancel = cancel
		crash.Go(func() { inhibit(ctx) })
	}
}

// Release lets the screen saver come on again, until a pad is next used.
func (i *Inhibitor) Release() {
	if i.cancel != nil {
		i.cancel()
		i.cancel = nil
	}
}
