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

// prediction is what a Mirror knows of its own dog beyond what its World shows.
type prediction struct {
	error  motion.Vec      // from where he is predicted to be to where he is shown
	crates map[int]float64 // when he burst each that the host has not confirmed, in the level's time
}

// predict runs the guest's dog through one new command.
func (m *Mirror) predict(command input.Command, dt float64) {
	player := m.World.Player(m.Seat)
	shown := player.Position
	player.Position = shown.Sub(m.own.error)
	m.advance(player, command, dt)
	m.own.error = mendRate.ApproachVec(m.own.error, motion.Vec{}, dt).Snap()
	if player.trip.Rescued {
		m.own.error = motion.Vec{}
	} else {
		player.Previous, player.Position = shown, player.Position.Add(m.own.error)
	}
	for crate, burst := range m.own.crates {
		if m.World.LevelTime > burst+crateTrust {
			m.World.Terrain.Mend(crate)
			delete(m.own.crates, crate)
		}
	}
}

// reconcile puts the guest's dog where the host had him, and runs again the commands that the host had not yet run.
// The picture stays where it was, and closes the difference over the next ticks.
func (m *Mirror) reconcile(s *snapshot, pending []input.Command, dt float64) (correction float64) {
	w, player := m.World, m.World.Player(m.Seat)
	shown, predicted := player.Position, player.Position.Sub(m.own.error)
	player.adopt(s.dog(m.Seat))
	w.LevelTime = s.levelTime
	w.Terrain.SetTime(w.LevelTime)
	if !w.Caught() {
		heard := len(w.Events)
		for _, command := range pending {
			m.advance(player, command, dt)
		}
		w.Events = w.Events[:heard] // they were heard when they were first predicted
	}
	correction = player.Position.Distance(predicted)
	if m.loading {
		w.formation().gather(w, player)
	} else {
		m.own.error, player.Position = shown.Sub(player.Position), shown
	}
	if player.Previous = player.Position; w.Caught() {
		w.holdStill()
	}
	return correction
}

// advance is the part of a gameplay tick that depends on one dog's command alone.
func (m *Mirror) advance(player *Player, command input.Command, dt float64) {
	w := m.World
	w.LevelTime += dt
	w.Terrain.SetTime(w.LevelTime)
	w.control(player, command, dt)
	for _, crate := range player.trip.Crates {
		m.own.crates[crate] = w.LevelTime
	}
}
