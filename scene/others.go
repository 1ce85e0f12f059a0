package scene

import (
	"math"
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/motion"
)

const (
	keptSnapshots = 16
	// shownBehind is how many ticks before the newest snapshot the other dogs are shown: enough for one to be lost.
	shownBehind = 8
	// shownPull is the share by which that clock closes on its aim in a tick; it runs evenly though snapshots do not.
	shownPull = 0.03
)

func (m *Mirror) remember(s snapshot) {
	if len(m.snapshots) == keptSnapshots {
		m.snapshots = slices.Delete(m.snapshots, 0, 1)
	}
	m.snapshots = append(m.snapshots, s)
}

// placeOthers puts the other dogs and the actors between the two snapshots on either side of the tick being shown.
func (m *Mirror) placeOthers() {
	aim := float64(m.snapshots[len(m.snapshots)-1].tick - shownBehind)
	if m.shown = motion.Lerp(m.shown+1, aim, shownPull); math.Abs(m.shown-aim) > clock.StepsPerSecond {
		m.shown = aim
	}
	next := 0
	for next < len(m.snapshots)-1 && float64(m.snapshots[next].tick) < m.shown {
		next++
	}
	before, after := &m.snapshots[max(next-1, 0)], &m.snapshots[next]
	share := 1.0
	if before != after {
		share = motion.Progress(m.shown, float64(before.tick), float64(after.tick))
	}
	m.seat(after)
	for _, player := range m.World.Players {
		if !m.Seating.Has(player.Seat) {
			was := player.Position
			player.adopt(new(after.dog(player.Seat).from(before.dog(player.Seat), share)))
			player.Previous = was
		}
	}
	w := m.World
	w.Actors, m.spareActors = actor.Between(m.placeCreatures(m.spareActors[:0], clock.Step), w.Actors, before.actors, after.actors, share), w.Actors
	w.mirrorCatcher()
}

// seat makes the other players those of a snapshot: one who has come into view is added, and one who has gone is dropped.
func (m *Mirror) seat(s *snapshot) {
	w := m.World
	w.Players = slices.DeleteFunc(w.Players, func(player *Player) bool { return s.dog(player.Seat) == nil && !m.Seating.Has(player.Seat) })
	for i := range s.dogs {
		if state := &s.dogs[i]; w.Player(state.seat) == nil {
			m.admit(state)
		}
	}
}

// admit puts a dog where a snapshot has him, with his pack around him.
func (m *Mirror) admit(state *dogState) {
	w := m.World
	player := w.Player(state.seat)
	if player == nil {
		player = w.addPlayer(state.seat)
	}
	player.adopt(state)
	w.formation().gather(w, player)
}

// from returns the state that lies a share of the way from an earlier one, if there is one, to s.
func (s dogState) from(earlier *dogState, share float64) dogState {
	if earlier != nil {
		s.dog.Position = earlier.dog.Position.Lerp(s.dog.Position, share)
		s.dog.Velocity = earlier.dog.Velocity.Lerp(s.dog.Velocity, share)
		s.powers.Scale = earlier.powers.Scale.Lerp(s.powers.Scale, share)
		if s.spinLeft < earlier.spinLeft {
			s.spinLeft = motion.Lerp(earlier.spinLeft, s.spinLeft, share)
		}
	}
	return s
}
