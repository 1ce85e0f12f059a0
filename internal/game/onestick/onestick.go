// Package onestick presses the buttons for a player who has only a stick. It never steers. It only reads the World and
// adds to a command, so replays and guests need to know nothing of it.
package onestick

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// Reflexes is what one dog does by himself. Its zero value is ready.
type Reflexes struct {
	leap  leap // that he is in
	trip  entities.Trip
	ticks int

	// Seconds.
	stopped    float64 // with the stick let go
	stuck      float64 // with the stick pushed, and getting nowhere
	near       float64 // within reach of his task's target
	sincePress float64 // of Bark or Nose
}

// moment is what the reflexes go by in one tick.
type moment struct {
	*scene.World
	player   *scene.Player
	steering motion.Vec
	task     job.Task
	asked    level.Action // by the step or by a hint
}

// Add puts into a command, which must have its yaw, the buttons that are called for. The player's own still work.
func (r *Reflexes) Add(command *input.Command, player *scene.Player, w *scene.World) {
	now := moment{World: w, player: player, steering: command.Steering()}
	if player.Moves.Active {
		if w.Quest.Showing() {
			return
		}
		now.task = w.Quest.TaskFor(player.Seat)
		if now.task.Verb == job.Do {
			now.asked = now.task.Action
		}
	}
	r.count(&now)
	pressed, held := r.legs(&now, command.Held.Has(input.Zoomies))
	if player.Moves.Active {
		pressed |= r.muzzle(&now)
	}
	command.Pressed |= pressed
	command.Held |= held
}

func (r *Reflexes) count(now *moment) {
	const nudge, crawl = 0.3, 1.5 // of the stick's tilt; per second
	steered := now.steering.Len() > nudge
	r.ticks++
	r.sincePress += clock.Step
	r.stopped = lasting(r.stopped, !steered && now.player.Grounded)
	r.stuck = lasting(r.stuck, steered && now.player.Grounded && now.player.Position.Distance(now.player.Previous) < crawl*clock.Step)
}

// lasting returns for how long something has been so, a tick later.
func lasting(seconds float64, so bool) float64 {
	if !so {
		return 0
	}
	return seconds + clock.Step
}

func only(down bool, buttons input.Buttons) input.Buttons {
	if down {
		return buttons
	}
	return 0
}
