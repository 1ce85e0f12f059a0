package playtest

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// masher pushes the stick and presses the buttons at random. It only keeps from the star, which would end the play.
type masher struct {
	seat    int
	random  motion.Random
	left    float64 // seconds until the next whim
	way     motion.Vec
	buttons input.Buttons
}

func newMasher(seed int64, seat int) *masher {
	return &masher{seat: seat, random: motion.NewRandom(uint64(seed), ^uint64(seat))}
}

func (m *masher) Play(w *scene.World, cameraYaw float64) (command input.Command, look input.Look) {
	const shortest, longest, oneIn = 0.3, 2, 4
	if m.left -= clock.Step; m.left <= 0 {
		m.left, m.way, m.buttons = m.random.Between(shortest, longest), m.random.Heading(), 0
		for _, button := range [...]input.Buttons{input.Jump, input.Zoomies, input.Bark, input.Nose} {
			if m.random.Below(oneIn) == 0 {
				m.buttons |= button
			}
		}
		command.Pressed = m.buttons
	}
	dog := w.Player(m.seat)
	if w.Star.Present && collide.Passes(dog.Position, dog.Position.Add(dog.Velocity.Flat().Scale(0.6)), w.Star.At, rules.StarBerth) {
		m.way, m.buttons, command.Pressed = dog.Position.Sub(w.Star.At).Flat().Unit(), 0, 0
	}
	command.SetYaw(cameraYaw)
	command.Steer(m.way)
	command.Held = m.buttons
	return command, look
}
