package replay

import "rudi-foodi/internal/input"

// speeds are those that a viewer can choose from, as multiples of real time. Each is exact in binary.
var speeds = [...]float64{0.25, 0.5, 1, 2, 4, 8, 16}

const realTime = 2 // the index of 1 in speeds

// Status is what a viewer is told about the replay on show.
type Status struct {
	Tick, Ticks int
	Speed       float64 // times real time
	Paused      bool
	Over        bool
	Fault       error // why it stopped early, if it did
}

// Viewer plays a recording at the pace that someone watching it asks for:
// confirm or pause stops and starts it, right goes on by a single tick, and up and down change the speed.
type Viewer struct {
	player *Player
	speed  int
	paused bool
	owed   float64 // ticks
	fault  error
}

// NewViewer starts at real time.
func NewViewer(player *Player) *Viewer { return &Viewer{player: player, speed: realTime} }

// Step takes 1/60 s of the viewer's input and runs the ticks that it makes due.
func (v *Viewer) Step(step input.Step, session Session) {
	pressed := step.Pressed()
	switch {
	case pressed.Has(input.Up):
		v.speed = min(v.speed+1, len(speeds)-1)
	case pressed.Has(input.Down):
		v.speed = max(v.speed-1, 0)
	}
	switch {
	case pressed.Has(input.Right):
		v.paused, v.owed = true, 1
	case step.Away:
		v.paused = true
	case pressed.Has(input.Confirm | input.Pause):
		v.paused = !v.paused
	}
	if !v.paused {
		v.owed += speeds[v.speed]
	}
	for ; v.owed >= 1 && !v.player.done; v.owed-- {
		v.fault = v.player.Step(session)
	}
}

// Between returns how far between the World's last two ticks to draw, given how far the loop is into its next step.
// In slow motion a tick spans several steps.
func (v *Viewer) Between(alpha float64) float64 {
	if v.paused || v.player.done {
		return 1
	}
	return min(v.owed+alpha*speeds[v.speed], 1)
}

// Status returns where the replay stands.
func (v *Viewer) Status() Status {
	return Status{
		Tick: v.player.tick, Ticks: v.player.recording.Ticks, Speed: speeds[v.speed],
		Paused: v.paused, Over: v.player.done, Fault: v.fault,
	}
}
