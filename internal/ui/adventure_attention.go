package ui

import (
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/scene"
)

// readingSeconds is how long news stays on the HUD before it is folded away to a picture.
const readingSeconds = 3.2

// attention guesses whether a player wants to be told more. While he runs, the HUD leaves him the picture.
type attention struct {
	still  float64 // seconds for which his dog has stood
	wanted float64 // seconds for which the HUD stays open
}

// animate does not count the time for which a camera shot holds him still.
func (a *attention) animate(player *scene.Player, paused, held bool, dt float64) {
	const standing, patience, lingers = 1, 1.2, 0.8 // per second; seconds
	if a.still += dt; player.Speed() > standing || held {
		a.still = 0
	}
	if a.wanted = max(0, a.wanted-dt); paused || player.Moves.Nose == moves.Sniffing {
		a.wanted = readingSeconds
	} else if a.still > patience {
		a.wanted = max(a.wanted, lingers)
	}
}

// idle reports whether he has lately stood still, sniffed or paused.
func (a *attention) idle() bool { return a.wanted > 0 }

// resting reports whether he has stood for so long that he is not merely waiting for something.
func (a *attention) resting() bool { return a.still > readingSeconds }
