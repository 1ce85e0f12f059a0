package scene

import "rudi-foodi/internal/input"

func (w *World) updateGameplay(commands input.Commands, dt float64) {
	if w.Caught() {
		return
	}
	w.LevelTime += dt
	w.Terrain.SetTime(w.LevelTime)
	if w.contested() {
		w.LevelTicks++
	}
	for _, player := range w.Players {
		w.control(player, commands[player.Seat], dt)
		w.collect(player)
		if player.trip.Rescued {
			player.Rescues++
			w.leaveDeadEnd(player)
		}
		w.useNose(player)
		w.formation().follow(w, player, &player.Dog, dt)
		w.formation().collect(w, player)
		if w.Mode != ModePlay {
			break // he found the star, which has stopped the others
		}
	}
	w.restock()
	w.advanceIfFed()
	w.stepActors(dt)
	if w.Mode == ModePlay && !w.Caught() {
		w.stepThings(dt)
	}
	w.stepQuest(commands, dt)
}

// contested reports whether the level is still being played for.
func (w *World) contested() bool { return w.Mode == ModePlay && w.passage.to == nowhere }

// fed reports whether the treats have ended the level. Where there are jobs, the Quest says when it ends.
func (w *World) fed() bool { return w.Score >= w.Goal && !w.rules.Jobs }

func (w *World) advanceIfFed() {
	if !w.contested() || !w.fed() {
		return
	}
	w.reportOf(LevelCleared, w.Players[0])
	if !w.endRun() {
		w.leave(toEarnedLevel, cheerSeconds)
	}
}

// endRun begins the ending if the level that was cleared is the last, and reports whether it is.
func (w *World) endRun() bool {
	switch {
	case w.Level.Number == finalLevel && (w.Setup.Difficulty == Hard || w.rules.WholeEnding):
		w.startBoss()
	case w.Level.Number == finalLevel:
		w.startFlyAway()
	case w.lastLevel():
		w.end(Cleared)
	default:
		return false
	}
	return true
}
