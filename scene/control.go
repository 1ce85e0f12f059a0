package scene

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/powerups"
)

const askSeconds = 2 // for the second press of shake off or send home

var heightOfSize = [...]float64{
	powerups.SizeNormal: entities.NormalHeight,
	powerups.SizeBig:    entities.BigHeight,
	powerups.SizeSmall:  entities.SmallHeight,
}

// control takes a dog through a tick's timers, input, movement, scale tween and boost, in that order.
func (w *World) control(player *Player, command input.Command, dt float64) {
	if w.Quest.Showing() {
		command = input.Command{}
	}
	wasZooming := player.Zooming
	w.runTimers(player, dt)
	if !player.Moves.Active {
		w.pressClassicButtons(player, command, dt)
	}
	w.meetThings(player, command.Steering(), dt)
	player.Move(entities.Drive{
		Steering: command.Steering(), Jump: command.Pressed.Has(input.Jump), Multiplier: w.Multiplier(player),
		Height: heightOfSize[player.Powers.Size], Bursts: player.Powers.Size == powerups.SizeBig,
		Moves: moves.Input{
			JumpHeld: command.Held.Has(input.Jump), ZoomHeld: command.Held.Has(input.Zoomies),
			Bark: command.Pressed.Has(input.Bark), Nose: command.Pressed.Has(input.Nose), Stacks: player.Powers.Stacks,
		},
	}, w.Terrain, dt, &player.trip)
	w.leaveThings()
	w.stopAtCreatures(player)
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

func (w *World) pressClassicButtons(player *Player, command input.Command, dt float64) {
	player.heeling = command.Held.Has(input.Heel)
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

// moveEvents are the events that tell of a move's beginning.
var moveEvents = [...]struct {
	move moves.Set
	kind EventKind
}{{moves.Skid, Skidded}, {moves.Brake, Braked}, {moves.Glide, Glided}, {moves.Scramble, Scrambled}, {moves.Teeter, Teetered}, {moves.Bark, Barked}}

func (w *World) reportTrip(player *Player) {
	const hardBump, hardLanding = 12, 3 // per second; anything softer passes without remark
	trip := &player.trip
	w.reportIf(trip.Jumped, Jumped, player)
	w.reportIf(trip.Sprang, Sprang, player)
	for _, each := range moveEvents {
		w.reportIf(trip.Began.Has(each.move), each.kind, player)
	}
	if trip.Landing >= hardLanding {
		w.report(Event{Kind: Landed, Seat: player.Seat, At: player.Position, Force: trip.Landing})
	}
	if trip.Bump >= hardBump && player.Moves.Scramble == 0 {
		w.report(Event{Kind: Bumped, Seat: player.Seat, At: player.Position, Force: trip.Bump})
	}
	if trip.Rescued {
		w.report(Event{Kind: Rescued, Seat: player.Seat, At: trip.Path[len(trip.Path)-1]})
	}
	for _, crate := range trip.Crates {
		w.burstCrate(crate, player)
	}
}
