package actors

import (
	"math"

	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/scene"
)

// emitTrails gives off dt seconds of whatever a dog is stirring up.
func (c *Cast) emitTrails(player *scene.Player, state *models.DogState, dt float64) {
	s, m, from := &c.seats[player.Seat], &player.Moves, c.sourceAt(player.Position, player)
	facing := motion.Heading(s.dog.Heading())
	emit := func(trail particles.Trail, x, y, z float64) {
		there := from
		there.At = from.At.AddScaled(motion.Vec{X: x, Y: y, Z: z}.Turn(facing), s.dog.Bulk())
		c.effects.EmitTrail(trail, there, dt)
	}
	running := player.Speed() > dustSpeed && player.Grounded && !c.blasted()
	heel, loose, bare := motion.Vec{}, true, true
	if c.closeCamera() { // solid dust would look like part of his paws, so it rises behind each in turn
		heel = motion.Vec{X: math.Copysign(0.5, math.Sin(16*math.Pi*c.time+1)), Z: -1.7}
		loose, bare = s.ground.Stuff == observe.Sand || s.ground.Stuff == observe.Snow, s.ground.Stuff != observe.Grass
	}
	if running {
		c.effects.EmitKicks(s.ground.Stuff, from, dt)
	}
	switch {
	case state.Stance == models.Flying:
		emit(particles.Stardust, 0, 1, 0)
	case m.Nose == moves.Digging:
		const thrown = 7 // per second, backward
		from.Velocity = facing.Scale(-thrown)
		emit(particles.Earth, 0, 0, 0.6)
	case m.Nose == moves.Greeting:
		emit(particles.Fondness, 0, 0, 1)
	case m.Nose == moves.Sniffing && player.Grounded:
		emit(particles.Scent, 0, 0, 2)
	case m.Gliding:
		for _, from.At = range s.dog.EarTips(models.At(player.Position)) {
			c.effects.EmitTrail(particles.Slipstream, from, dt)
		}
	case player.Grounded && s.ground.Stuff == observe.Water:
		if emit(particles.Wake, 0, 0, 0); running {
			emit(particles.Droplets, 0, 0, 1.2)
		}
	case running && (m.Skid > 0 || m.Braking()):
		emit(particles.SkidDust, 0, 0, 0.5)
		emit(particles.SkidMarks, 0.8, 0, 0)
		emit(particles.SkidMarks, -0.8, 0, 0)
	case bare && running && player.Zooming:
		emit(particles.ZoomDust, heel.X, 0, min(heel.Z, -1))
	case loose && (running || state.Pushing):
		emit(particles.PawDust, heel.X, 0, heel.Z)
	case state.Dancing && c.world.Mode == scene.ModePlay && (!c.closeCamera() || player.Speed() <= dustSpeed):
		emit(particles.Music, 0, 0, 0)
	}
}
