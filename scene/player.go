package scene

import (
	"cmp"
	"slices"

	"rudi-foodi/clones"
	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/motion"
	"rudi-foodi/powerups"
)

const (
	spinAngle  = 2 * motion.FullTurn
	spinSpeed  = 5 // radians per second
	askSeconds = 2 // for the second press of shake off or send home
)

var heightOfSize = [...]float64{
	powerups.SizeNormal: entities.NormalHeight,
	powerups.SizeBig:    entities.BigHeight,
	powerups.SizeSmall:  entities.SmallHeight,
}

// Player is a dog, his power-ups and his pack.
type Player struct {
	entities.Dog
	Powers powerups.Powers
	Pack   clones.Pack

	Seat       int
	Eaten      int // treats in this run, his clones' included
	Heeling    bool
	SpinLeft   float64 // radians still to roll in spin mode
	ShakeAsked float64 // seconds left for the second press
	HomeAsked  float64

	spun bool // in this level
	trip entities.Trip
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

// Multiplier returns how many times faster than a plain dog a player is now.
func (w *World) Multiplier(player *Player) float64 {
	if player.Heeling {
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

// control takes a dog through a tick's timers, input, movement, scale tween and boost, in that order.
func (w *World) control(player *Player, command input.Command, dt float64) {
	wasZooming := player.Zooming
	w.runTimers(player, dt)
	w.press(player, command, dt)
	player.Move(entities.Drive{
		Steering: command.Steering(), Jump: command.Pressed.Has(input.Jump), Multiplier: w.Multiplier(player),
		Height: heightOfSize[player.Powers.Size], Bursts: player.Powers.Size == powerups.SizeBig,
	}, w.Terrain, dt, &player.trip)
	w.reportTrip(player)
	player.Powers.Tween(dt)
	player.SpendBoost(dt)
	w.reportIf(player.Zooming && !wasZooming, ZoomBegan, player)
	w.reportIf(wasZooming && !player.Zooming, ZoomEnded, player)
}

func (w *World) runTimers(player *Player, dt float64) {
	cramped := player.Powers.Size == powerups.SizeSmall && player.Cramped(w.Terrain)
	w.reportIf(player.Powers.RunTimers(dt, cramped), SizeWoreOff, player)
	player.SpinLeft = max(player.SpinLeft-motion.Mul(spinSpeed, dt), 0)
}

func (w *World) press(player *Player, command input.Command, dt float64) {
	player.Heeling = command.Held.Has(input.Heel)
	if command.Pressed.Has(input.Zoomies) {
		player.Zooming = !player.Zooming
	}

	asked, confirmed := askTwice(&player.ShakeAsked, command.Pressed.Has(input.Shake) && player.Powers.Stacks > 0, dt)
	w.reportIf(asked, ShakeAsked, player)
	w.reportIf(confirmed, ShookOff, player)
	if confirmed {
		player.Powers.Stacks = 0
	}

	asked, confirmed = askTwice(&player.HomeAsked, command.Pressed.Has(input.Home) && len(player.Pack.Clones) > 0, dt)
	w.reportIf(asked, HomeAsked, player)
	if confirmed {
		for _, clone := range player.Pack.Clones {
			w.report(Event{Kind: SentHome, Seat: player.Seat, At: clone.Position})
		}
		player.Pack.SendHome()
	}
}

// askTwice runs the timer of an action that needs a second press.
func askTwice(left *float64, pressed bool, dt float64) (asked, confirmed bool) {
	*left = motion.CountDown(*left, dt)
	asked, confirmed = pressed && *left == 0, pressed && *left > 0
	if asked {
		*left = askSeconds
	} else if confirmed {
		*left = 0
	}
	return asked, confirmed
}

func (w *World) reportTrip(player *Player) {
	const hardBump, hardLanding = 12, 3 // per second; anything softer passes without remark
	trip := &player.trip
	w.reportIf(trip.Jumped, Jumped, player)
	w.reportIf(trip.Sprang, Sprang, player)
	if trip.Landing >= hardLanding {
		w.report(Event{Kind: Landed, Seat: player.Seat, At: player.Position, Force: trip.Landing})
	}
	if trip.Bump >= hardBump {
		w.report(Event{Kind: Bumped, Seat: player.Seat, At: player.Position, Force: trip.Bump})
	}
	if trip.Rescued {
		w.report(Event{Kind: Rescued, Seat: player.Seat, At: trip.Path[len(trip.Path)-1]})
	}
	for _, crate := range trip.Crates {
		w.burstCrate(crate, player)
	}
}

// holdStill makes everyone's last step nothing, so that no one is drawn moving while an updater leaves him be.
func (w *World) holdStill() {
	for _, player := range w.Players {
		player.Previous, player.Velocity = player.Position, motion.Vec{}
		player.Zooming, player.Heeling = false, false
		player.SpinLeft, player.ShakeAsked, player.HomeAsked = 0, 0, 0
		for i := range player.Pack.Clones {
			player.Pack.Clones[i].Previous = player.Pack.Clones[i].Position
		}
	}
	if w.Catcher != nil {
		w.Catcher.Previous = w.Catcher.Position
	}
}

// standBy lets a dog who is not being played finish changing shape, with his pack circling a place.
func (w *World) standBy(player *Player, around motion.Vec, dt float64) {
	player.Previous = player.Position
	player.Powers.RunTimers(dt, true)
	player.Powers.Tween(dt)
	player.Pack.Follow(around, w.Time, dt)
}
