package scene

import (
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
)

// Edit is a change to the World between two ticks that no Command makes. A replay records both.
type Edit struct {
	Kind  EditKind
	Seat  int     // for Give, Join, Leave and Stand
	Item  Item    // for Give and Place
	Count int     // for Give
	X, Z  float64 // for Place and Stand
	Setup Setup   // for Begin; SetOptions takes its Difficulty and NoSpin, and Join what its seat brings along

	Y, Heading float64 `json:",omitzero"` // for Stand
}

// EditKind says what an Edit does. Replays store these numbers: add new ones at the end.
type EditKind uint8

// The edits.
const (
	Begin      EditKind = iota // a new run, or the title
	Give                       // as if the seat's dog picked the item up
	Place                      // lay the item on the ground
	SetOptions                 // change settings in the middle of a run
	Join
	Leave
	RestartLevel // from its start, with what the players brought to it
	Stay         // in this level when its job is done, or now that it is
	Travel       // to Setup.Level or, for 0, on from a level whose job is done
	Stand        // put the seat's dog at a place, or on top of what is there, if he is safe there
)

// Item is anything that can be picked up. Replays store these numbers.
type Item uint8

// The items. Item(kind) is the item of a powerups.Kind.
const (
	ItemTreat Item = 100 + iota
	ItemStar
)

// Apply makes an edit. One that makes no sense now, such as a gift during an ending, does nothing.
func (w *World) Apply(edit Edit) {
	switch edit.Kind {
	case Begin:
		w.begin(edit.Setup)
		w.passage.arriving = fadeSeconds
	case Give:
		for i := 0; i < edit.Count && w.give(edit.Seat, edit.Item); i++ {
			w.advanceIfFed()
		}
	case Place:
		w.place(edit.Item, motion.Vec{X: edit.X, Z: edit.Z}.Snap())
	case SetOptions:
		w.setOptions(edit.Setup)
	case Join:
		w.join(edit.Seat, &edit.Setup)
	case Leave:
		w.part(edit.Seat)
	case RestartLevel:
		w.restartLevel()
	case Stay:
		w.stay()
	case Travel:
		w.travel(edit.Setup.Level)
	case Stand:
		w.stand(edit.Seat, motion.Vec{X: edit.X, Y: edit.Y, Z: edit.Z}.Snap(), edit.Heading)
	}
}

// takesItems reports whether an item can be given or placed now. After a goal it starts the next level at once, so that
// the item is not lost in the fade.
func (w *World) takesItems() bool {
	if w.passage.to == toEarnedLevel {
		w.arrive()
	}
	return w.contested()
}

func (w *World) give(seat int, item Item) bool {
	player := w.Player(seat)
	switch {
	case player == nil || !w.takesItems():
		return false
	case item == ItemTreat:
		w.eat(player, player.Position.Raised(TreatHeight), false)
	case item == ItemStar:
		w.startMeteor(player)
	case int(item) < powerups.Kinds:
		w.powerUp(player, powerups.Kind(item), player.Position.Raised(PowerUpHeight), false)
	}
	return true
}

func (w *World) place(item Item, at motion.Vec) {
	if !w.takesItems() {
		return
	}
	at = w.Terrain.Top(at)
	switch {
	case item == ItemTreat:
		w.Treats.Lay(at.Raised(TreatHeight), noSpot)
	case item == ItemStar:
		w.Star = entities.Star{At: at.Raised(StarHeight), Present: true}
	case int(item) < powerups.Kinds:
		w.PowerUps.Lay(at.Raised(PowerUpHeight), powerups.Kind(item))
	}
}

func (w *World) stand(seat int, at motion.Vec, heading float64) {
	player := w.Player(seat)
	if player == nil || !w.contested() {
		return
	}
	below := at.Flat().Raised(w.Terrain.Support(at.Raised(rules.DogStep), player.Body()).Height)
	for _, place := range [...]motion.Vec{below, w.Terrain.Top(at)} {
		if w.Terrain.Bears(place) {
			player.PutAt(place)
			player.Heading = motion.WrapAngle(heading)
			w.formation().gather(w, player)
			w.passage.arriving = 0
			return
		}
	}
}

func (w *World) setOptions(options Setup) {
	w.Setup.Difficulty, w.Setup.NoSpin = min(options.Difficulty, Hard), options.NoSpin
	w.checkpoint.Difficulty, w.checkpoint.NoSpin = w.Setup.Difficulty, w.Setup.NoSpin
	w.Totals.Easiest = min(w.Totals.Easiest, w.Setup.Difficulty)
	if w.contested() {
		w.callCatcher()
	}
}

// restartLevel takes back the level's power-ups, or else starting again and again would pile them up. The clock runs on.
func (w *World) restartLevel() {
	if !w.contested() {
		return
	}
	for i, player := range w.Players {
		w.Players[i] = w.checkpoint.Seats[player.Seat].player(player.Seat)
		w.Players[i].Rescues = player.Rescues
	}
	w.enterLevel(w.Level.Number)
	w.passage.arriving = fadeSeconds
}

func (w *World) join(seat int, brought *Setup) {
	if seat < 0 || seat >= input.Seats || w.Player(seat) != nil {
		return
	}
	beside := w.Players[0].Safe
	player := w.addPlayer(seat)
	*player = *brought.Seats[seat].player(seat)
	if !w.checkpoint.Seats[seat].Playing {
		w.checkpoint.Seats[seat] = brought.Seats[seat] // for RestartLevel
	}
	w.admit(player, beside)
	w.Totals.CoOp = w.Totals.CoOp || w.contested() // or else from the next level on, if there is one
	w.reportOf(Joined, player)
}

func (w *World) part(seat int) {
	if player := w.Player(seat); player != nil && len(w.Players) > 1 {
		w.reportOf(Left, player)
		w.Players = slices.DeleteFunc(w.Players, func(p *Player) bool { return p == player })
	}
}
