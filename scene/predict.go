package scene

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
)

const (
	// mendRate is how fast the picture closes the difference that a correction makes, per second.
	mendRate motion.Rate = 15
	// crateTrust is how many seconds a predicted burst stands without the host's word.
	crateTrust = 2
)

// prediction is what a Mirror knows of its own dogs beyond what its World shows.
type prediction struct {
	errors [input.Seats]motion.Vec // from where each is predicted to be to where he is shown
	crates map[int]float64         // when they burst each that the host has not confirmed, in the level's time
}

// predict runs the guest's dogs through one new command each.
func (m *Mirror) predict(commands input.Commands, dt float64) {
	var shown [input.Seats]motion.Vec
	for place, player := range m.ownPlayers() {
		shown[place], player.Position = player.Position, player.Position.Sub(m.own.errors[player.Seat])
	}
	m.advance(commands, dt)
	for place, player := range m.ownPlayers() {
		off := &m.own.errors[player.Seat]
		*off = mendRate.ApproachVec(*off, motion.Vec{}, dt).Snap()
		if player.trip.Rescued {
			*off = motion.Vec{}
		} else {
			player.Previous, player.Position = shown[place], player.Position.Add(*off)
		}
	}
	for crate, burst := range m.own.crates {
		if m.World.LevelTime > burst+crateTrust {
			m.World.Terrain.Mend(crate)
			delete(m.own.crates, crate)
		}
	}
}

// reconcile puts the guest's dogs where the host had them, and runs again the commands that the host had not yet run.
// The picture stays where it was, and closes the difference over the next ticks.
func (m *Mirror) reconcile(s *snapshot, pending []input.Commands, dt float64) (correction float64) {
	w := m.World
	var shown [input.Seats]motion.Vec
	for place, player := range m.ownPlayers() {
		shown[place] = player.Position
		player.adopt(s.dog(player.Seat))
	}
	w.LevelTime = s.levelTime
	w.Terrain.SetTime(w.LevelTime)
	if !w.Caught() {
		heard := len(w.Events)
		for _, commands := range pending {
			m.advance(commands, dt)
		}
		w.Events = w.Events[:heard] // they were heard when they were first predicted
	}
	for place, player := range m.ownPlayers() {
		off := &m.own.errors[player.Seat]
		correction = max(correction, player.Position.Distance(shown[place].Sub(*off)))
		if m.loading {
			w.formation().gather(w, player)
		} else {
			*off, player.Position = shown[place].Sub(player.Position), shown[place]
		}
		player.Previous = player.Position
	}
	if w.Caught() {
		w.holdStill()
	}
	return correction
}

// advance is the part of a gameplay tick that depends on each dog's own command alone.
func (m *Mirror) advance(commands input.Commands, dt float64) {
	w := m.World
	w.LevelTime += dt
	w.Terrain.SetTime(w.LevelTime)
	for place, player := range m.ownPlayers() {
		w.control(player, commands[place], dt)
		for _, crate := range player.trip.Crates {
			m.own.crates[crate] = w.LevelTime
		}
	}
}
