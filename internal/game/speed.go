package game

import (
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// Speed returns how many seconds of the game are to pass in a real one. A step is 1/60 s of the game's time at any speed.
// Only play is slowed, and never while other machines take part.
func (g *Game) Speed() float64 {
	if g.Role() != RoleLocal || g.Menu() != nil || g.World.Mode != scene.ModePlay {
		return 1
	}
	return g.settings.GameSpeed
}

// noteSpeed remembers that the last tick was slowed, for the records.
func (r *run) noteSpeed(w *scene.World, speed float64) {
	for _, event := range w.Events {
		if event.Kind == scene.LevelBegan {
			r.levelSlowed, r.slowed = false, r.slowed && !replay.Restarted(w)
		}
	}
	if speed < 1 {
		r.slowed, r.levelSlowed = true, true
	}
}

// markBest keeps with a level's new best time whether it was slowed.
func (r *run) markBest(w *scene.World, keeper save.Keeper) {
	index, ticks, slowed := w.Level.Number-1, w.LevelTicks, r.levelSlowed
	if r.bestBefore == 0 || ticks < r.bestBefore {
		keeper.Change(func(p *save.Progress) {
			if p.Best[index] == ticks {
				p.BestSlowed[index] = slowed
			}
		})
	}
}

// markSlowed stars the time that an item shows, and says why.
func markSlowed(item *menu.Item) {
	item.Value, item.Note = "*"+item.Value, text.Sentences(text.Get("* Played slowly."), item.Note)
}
