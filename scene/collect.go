package scene

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

// How close a dog's feet must pass.
const (
	TreatReach   = 3.1
	PowerUpReach = 5
)

const (
	spinScore    = 10
	danceScore   = 20
	flightStacks = 10 // from which the first clone flies away
)

// collect takes whatever lies along the whole of a dog's last move.
func (w *World) collect(player *Player) {
	path := player.trip.Path
	for i := 1; i < len(path) && w.contested(); i++ {
		if w.Star.Touched(path[i-1], path[i]) {
			w.startMeteor(player)
			return
		}
		w.sweep(player, path[i-1], path[i], false)
	}
}

// sweep takes the treats and power-ups along one way. Neither a clone nor the pull of zoomies takes
// anything that has a wall between it and the dog.
func (w *World) sweep(player *Player, from, to motion.Vec, byClone bool) {
	const eyeHeight = 1.05
	eyes := player.Position.Raised(eyeHeight)
	for _, id := range w.Treats.Along(from, to, TreatReach+player.Moves.TreatPull()) {
		at := w.Treats.Items[id].At
		touched := !byClone && collide.Passes(from, to, at, TreatReach)
		if !w.fed() && (touched || !w.Terrain.Blocked(eyes, at)) {
			w.eat(player, w.Treats.take(id), byClone)
		}
	}
	for _, id := range w.PowerUps.Along(from, to, PowerUpReach) {
		if !byClone || !w.Terrain.Blocked(eyes, w.PowerUps.Items[id].At) {
			taken := w.PowerUps.Take(id)
			w.powerUp(player, taken.Tag, taken.At, byClone)
		}
	}
}

func (w *World) eat(player *Player, at motion.Vec, byClone bool) {
	w.Score++
	w.Totals.Treats++
	player.Eaten++
	if !byClone {
		player.meal = lastMeal{ground: player.Safe}
	}
	w.report(Event{Kind: Ate, Seat: player.Seat, At: at, ByClone: byClone})
	if w.Score >= spinScore && !byClone && !player.spun && !w.Setup.NoSpin {
		player.spun, player.SpinLeft = true, spinAngle
		w.reportOf(SpinBegan, player)
	}
	if w.Score >= danceScore && !w.Dancing {
		w.Dancing = true
		w.reportOf(DanceBegan, player)
	}
}

func (w *World) powerUp(player *Player, kind powerups.Kind, at motion.Vec, byClone bool) {
	w.Totals.PowerUps++
	player.Powers.Take(kind)
	w.report(Event{Kind: PoweredUp, Seat: player.Seat, At: at, Power: kind, ByClone: byClone})
	for range kind.Clones() {
		w.addClone(player)
	}
	if kind == powerups.Speed && player.Powers.Stacks >= flightStacks && player.Pack.Launch() {
		w.report(Event{Kind: CloneFlew, Seat: player.Seat, At: player.Pack.Clones[0].Position})
	}
}

func (w *World) addClone(player *Player) {
	if pack := &player.Pack; pack.Add(player.Position) {
		w.report(Event{Kind: Cloned, Seat: player.Seat, At: pack.Clones[len(pack.Clones)-1].Position})
	}
}
