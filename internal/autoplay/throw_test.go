package autoplay

import (
	"math"
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

func TestThrownDogNeverEndsInsideASolidUnderTheGroundOrStuck(t *testing.T) {
	const throws, throwTicks = 150, 120
	eachLevel(t, func(t *testing.T, l *level.Level) {
		random := motion.NewRandom(1, uint64(l.Number))
		w := scene.New(level.BuiltIn(), oneLevel(l.Number, 1, 0, 0))
		w.Goal, w.Star.Present = math.MaxInt, false // nothing ends the level
		player := w.Players[0]
		for throw := range throws {
			windUp(w, throw, &random)
			var commands input.Commands
			for range throwTicks {
				commands[0] = mash(commands[0], &random)
				w.Tick(commands, tick)
				if player.Position.Y < 0 || !w.Terrain.Fits(player.Position, entities.DogBody(player.Height)) {
					t.Fatalf("throw %d: at %.2f s a dog %v high went from %v to %v, where he does not fit",
						throw, w.LevelTime, player.Height, player.Previous, player.Position)
				}
			}
			if !canLeave(player.Dog, w.Terrain) {
				t.Fatalf("throw %d: at %.2f s a dog %v high is stuck at %v", throw, w.LevelTime, player.Height, player.Position)
			}
		}
	})
}

// windUp stands the dog at one of the level's spots, with any number of stacks up to 100, and each form in turn.
func windUp(w *scene.World, throw int, random *motion.Random) {
	player := w.Players[0]
	if spots := w.Level.Treats; len(spots) > 0 {
		at := spots[random.Below(len(spots))]
		if w.Terrain.Fits(at, entities.DogBody(entities.NormalHeight)) && standsSafely(w, at) {
			player.Dog = entities.NewDog(at)
		}
	}
	player.Pack.SendHome()
	player.Powers = powerups.None()
	player.Powers.Stacks = [...]int{0, 3, 30, 100, random.Below(100)}[random.Below(5)]
	if kind := throw % (powerups.Kinds + 1); kind < powerups.Kinds {
		w.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(kind), Count: 1})
	}
}

// standsSafely reports whether a spot would do as the place that a hazard pops him back to.
func standsSafely(w *scene.World, at motion.Vec) bool {
	below := w.Terrain.Ground(at)
	return at.Y-below.Height < hair && below.Mover == 0 && below.Crate == 0
}

// mash returns the next command of someone who leans on the stick and hits buttons at random.
func mash(last input.Command, random *motion.Random) input.Command {
	next := last
	next.Pressed = 0
	if random.Below(20) == 0 {
		next.Steer(random.Heading())
	}
	if random.Below(25) == 0 {
		next.Pressed |= input.Jump
	}
	if random.Below(60) == 0 {
		next.Pressed |= input.Zoomies
	}
	return next
}

// canLeave reports whether running or jumping in some direction gets a dog a body's length away within two seconds.
func canLeave(dog entities.Dog, terrain entities.Terrain) bool {
	var trip entities.Trip
	for _, jump := range []bool{false, true} {
		for _, side := range compass {
			r := runner{Dog: dog, technique: &techniques[Expert], multiplier: 1}
			r.Height = min(r.Height, entities.NormalHeight) // being big wears off
			for range 2 * clock.StepsPerSecond {
				r.move(pad{stick: side.Unit(), jump: jump}, terrain, tick, &trip)
				if r.Position.Sub(dog.Position).Flat().Len() > spacing {
					return true
				}
			}
		}
	}
	return false
}
