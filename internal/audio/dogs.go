package audio

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// Dog is what can be heard of a dog between his events.
type Dog struct {
	At       motion.Vec
	Speed    float64
	Grounded bool
	On       observe.Stuff
	Pushing  bool
	Moves    moves.State
	Size     powerups.Size
	Pack     int // how many clones
}

func dogOf(w *scene.World, player *scene.Player) Dog {
	dog := Dog{
		At: player.Position, Speed: player.Speed(), Grounded: player.Grounded, Pushing: observe.Pushing(w, player),
		Moves: player.Moves, Size: player.Powers.Size, Pack: len(player.Pack.Ring()),
	}
	if dog.Grounded && dog.Speed > 0 {
		dog.On = observe.GroundOf(w.Level, &player.Dog).Stuff
	}
	return dog
}

// sizeSemitones is how much higher a dog of each size sounds.
var sizeSemitones = [...]float64{powerups.SizeNormal: 0, powerups.SizeBig: -9, powerups.SizeSmall: 8}

// pulse is a sound that comes over and over while a dog does something.
type pulse struct {
	cue                            Cue
	perSecond, loudness, semitones float64 // a rate of 0 is silence
}

// atOnce is how many pulses a dog can make together.
const atOnce = 4

func (d *Dog) pulses() [atOnce]pulse { return [...]pulse{d.paws(), d.air(), d.packPaws(), d.muzzle()} }

const slowestHeard = 1 // per second

func (d *Dog) paws() pulse {
	const stroll, run = 3, 26 // per second
	effort := motion.Progress(d.Speed, stroll, run)
	switch {
	case d.Moves.Nose == moves.Digging:
		return pulse{dug, 11, 0.8, 0}
	case d.Pushing:
		return pulse{shoved, 5, 0.6, 0}
	case !d.Grounded || d.Speed < slowestHeard || d.Moves.Skid > 0:
		return pulse{}
	case d.On == observe.Water:
		return pulse{paws + Cue(d.On), 4, 0.6, 0}
	}
	return pulse{paws + Cue(d.On), motion.Lerp(5, 8, effort) + 2*d.Moves.Charge, motion.Lerp(0.25, 0.42, effort), sizeSemitones[d.Size] / 2}
}

func (d *Dog) air() pulse {
	switch {
	case d.Moves.Gliding:
		return pulse{flapped, 7, 0.4, 0}
	case d.Moves.Sprinting:
		return pulse{rushed, 8, 0.15 + 0.25*d.Moves.Charge, 14 * d.Moves.Charge}
	}
	return pulse{}
}

func (d *Dog) packPaws() pulse {
	const stampede = 20 // clones
	if d.Pack == 0 || !d.Moves.Active || !d.Grounded || d.Speed < slowestHeard {
		return pulse{}
	}
	many := motion.Progress(float64(d.Pack), 1, stampede)
	return pulse{packPaws, motion.Lerp(6.3, 17, many), motion.Lerp(0.15, 0.35, many), 0}
}

// muzzle is the one nose action that has no event.
func (d *Dog) muzzle() pulse {
	if d.Moves.Nose != moves.Greeting {
		return pulse{}
	}
	return pulse{greeted, 1, 1, sizeSemitones[d.Size]}
}

// rhythm is the seconds until each of a dog's pulses next sounds.
type rhythm [atOnce]float64

// step moves on by a step of the game. A pulse that begins sounds at once.
func (r *rhythm) step(dog *Dog, place delivery, due *dueCues) {
	for i, p := range dog.pulses() {
		if r[i] -= clock.Step; p.perSecond == 0 {
			r[i] = 0
		} else if r[i] <= 0 {
			r[i] += 1 / p.perSecond
			due.add(p.cue, delivery{place.loudness * p.loudness, place.pan, p.semitones})
		}
	}
}
