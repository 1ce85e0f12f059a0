package scene

import (
	"cmp"
	"slices"

	"rudi-foodi/clones"
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/pack"
	"rudi-foodi/powerups"
)

const (
	spinAngle = 2 * motion.FullTurn
	spinSpeed = 5 // radians per second
)

// Player is a dog, his power-ups and his pack.
type Player struct {
	entities.Dog
	Powers powerups.Powers
	Pack   clones.Pack

	// These are only to be seen: no rule reads them, and the hash leaves them out.
	Outfit  outfit.Outfit
	Profile int // whose name he goes by, from 1; 0 is his seat's

	Seat       int
	Eaten      int     // treats in this run, his clones' included
	Rescues    int     // in this run
	SpinLeft   float64 // radians still to roll in spin mode
	ShakeAsked float64 // seconds left for the second press
	HomeAsked  float64

	heeling bool
	spun    bool // in this level
	runners pack.Runners
	meal    lastMeal
	trip    entities.Trip
}

func newPlayer(seat int) *Player {
	return &Player{Dog: entities.NewDog(motion.Vec{}), Powers: powerups.None(), Seat: seat}
}

func (w *World) addPlayer(seat int) *Player {
	player := newPlayer(seat)
	w.Players = append(w.Players, player)
	slices.SortFunc(w.Players, func(a, b *Player) int { return cmp.Compare(a.Seat, b.Seat) })
	return player
}

// Player returns whoever plays in a seat, or nil.
func (w *World) Player(seat int) *Player {
	for _, player := range w.Players {
		if player.Seat == seat {
			return player
		}
	}
	return nil
}

func (w *World) nearestPlayer(to motion.Vec) *Player {
	return slices.MinFunc(w.Players, func(a, b *Player) int { return cmp.Compare(a.Position.Distance(to), b.Position.Distance(to)) })
}

// Multiplier returns how many times faster than a plain dog a player is now.
func (w *World) Multiplier(player *Player) float64 {
	if player.heeling {
		return 1
	}
	return player.Effective(player.Powers.Multiplier(w.Bonus))
}

// Roll returns how far spin mode has turned him about his length, in radians.
func (p *Player) Roll() float64 {
	if p.SpinLeft == 0 {
		return 0
	}
	return spinAngle - p.SpinLeft
}

// holdStill makes everyone's last step nothing, so that no one is drawn moving while an updater leaves him be.
func (w *World) holdStill() {
	for _, player := range w.Players {
		player.Previous, player.Velocity = player.Position, motion.Vec{}
		player.Zooming, player.heeling, player.Moves = false, false, moves.State{Active: player.Moves.Active}
		player.SpinLeft, player.ShakeAsked, player.HomeAsked = 0, 0, 0
		for i := range player.Pack.Clones {
			player.Pack.Clones[i].Previous = player.Pack.Clones[i].Position
		}
	}
	w.Actors.HoldStill()
	w.Things.HoldStill()
}

// standBy lets a dog who is not being played finish changing shape, with his pack circling a place.
func (w *World) standBy(player *Player, around motion.Vec, dt float64) {
	player.Previous = player.Position
	player.Powers.RunTimers(dt, true)
	player.Powers.Tween(dt)
	w.formation().follow(w, player, new(entities.NewDog(around)), dt)
}
