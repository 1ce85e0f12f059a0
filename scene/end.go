package scene

import "rudi-foodi/internal/input"

// Ending is how a run ended.
type Ending uint8

// The endings.
const (
	NotEnded   Ending = iota
	Bored             // he flew away
	Blasted           // the meteor took the last level
	Victorious        // the star took the catcher
	Cleared           // a single level's goal was reached
)

func (w *World) end(ending Ending) {
	if ending == Cleared {
		for _, player := range w.Players {
			player.Rest(w.Terrain)
		}
	}
	w.holdStill()
	w.Ending = ending
	w.switchTo(ModeEnd)
	w.reportOf(RunEnded, w.Players[0])
}

// updateEnd leaves everyone where the ending left him. The debris flies on behind the end card.
func (w *World) updateEnd(_ input.Commands, dt float64) {
	for _, player := range w.Players {
		player.Powers.Tween(dt)
	}
}
