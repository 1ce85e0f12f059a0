package scene

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/powerups"
)

// questHost is a World as a quest.Host. It is a type of its own so that World does not export these methods.
type questHost World

func (h *questHost) world() *World { return (*World)(h) }

func (h *questHost) Now() float64 { return h.LevelTime }

func (h *questHost) Difficulty() int { return int(h.Setup.Difficulty) }

func (h *questHost) Eaten() int { return h.Score }

var levelSizes = [...]level.Size{powerups.SizeNormal: level.SizeNormal, powerups.SizeBig: level.SizeBig, powerups.SizeSmall: level.SizeSmall}

func (h *questHost) Dogs() []condition.Dog {
	dogs := h.questState.dogs[:len(h.Players)]
	for i, p := range h.Players {
		dogs[i] = condition.Dog{
			Body: condition.Body{Base: p.Position, Step: p.Position.Sub(p.Previous), Radius: rules.DogRadius, Height: p.Height},
			Seat: p.Seat, Safe: p.Safe, Pack: len(p.Pack.Ring()), Size: levelSizes[p.Powers.Size], Did: h.questState.did[p.Seat],
		}
		if p.barked() {
			dogs[i].Bark = moves.BarkReach
		}
	}
	return dogs
}

func (h *questHost) Greeter(creature int) int {
	if !slices.Contains(h.creatures.Greeted, creature) {
		return condition.NoSeat
	}
	return h.world().nearestPlayer(h.creatures.All[creature].Position).Seat
}

func (h *questHost) PutDog(seat int, at motion.Vec) {
	w := h.world()
	player := w.Player(seat)
	player.PutAt(at)
	player.meal = lastMeal{ground: at}
	w.formation().gather(w, player)
}

// ThrowDog sends a dog on an arc that he cannot steer out of.
func (h *questHost) ThrowDog(seat int, to motion.Vec, height float64) {
	dog, gravity := &h.world().Player(seat).Dog, h.Level.Gravity
	top := max(dog.Position.Y, to.Y) + height
	rising := math.Sqrt(2 * (top - dog.Position.Y) / gravity)
	freeFall := min(top-to.Y, moves.FastestFall*moves.FastestFall/(2*gravity))
	seconds := rising + math.Sqrt(2*freeFall/gravity) + (top-to.Y-freeFall)/moves.FastestFall
	dog.Moves = moves.State{Active: dog.Moves.Active, Carried: to.Sub(dog.Position).Flat().Scale(1 / seconds).Snap()}
	dog.Velocity, dog.Knock = motion.Up.Scale(gravity).Scale(rising).Snap(), motion.Vec{}
	dog.Grounded, dog.Grace, dog.Daze = false, 0, motion.Snap(seconds)
}

func (h *questHost) SendDogsBack() {
	if w := h.world(); w.contested() {
		w.reportOf(Caught, w.Players[0])
		w.holdStill()
		w.leave(toLastStep, caughtSeconds)
	}
}

func (h *questHost) GivePowerUp(seat int, kind level.PowerUpKind) {
	player := h.world().Player(seat)
	h.world().powerUp(player, powerups.Kind(kind), player.Position.Raised(PowerUpHeight), false)
}

func (h *questHost) DropThing(thing int) {
	if t := &h.Things.List[thing]; t.State == things.Carried && h.world().Player(t.Carrier) != nil {
		h.world().drop(h.world().Player(t.Carrier))
	}
}

func (h *questHost) LayTreat(ground motion.Vec) {
	if h.Treats.Count() < mostPickups {
		h.Treats.Lay(ground.Raised(TreatHeight), noSpot)
	}
}

func (h *questHost) Pickup(ref level.Ref) quest.Stage { return h.world().listing(ref).stage }

func (h *questHost) ShowPickup(ref level.Ref, shown bool) { h.world().showListed(ref, shown) }

func (h *questHost) NearestTreat(to motion.Vec) (motion.Vec, bool) {
	at, found := h.Treats.Nearest(to)
	return at.Raised(-TreatHeight), found
}

func (h *questHost) NearestPowerUp(to motion.Vec, kinds job.PowerUpKinds) (nearest motion.Vec, found bool) {
	for _, item := range h.PowerUps.Items {
		at := item.At.Raised(-PowerUpHeight)
		if item.Present && kinds.Has(level.PowerUpKind(item.Tag)) && (!found || at.Distance(to) < nearest.Distance(to)) {
			nearest, found = at, true
		}
	}
	return nearest, found
}

func (h *questHost) Travel(number int) { h.world().travel(number) }

// Report leaves out all but the first few of a kind in a tick: one effect may show a thousand things.
func (h *questHost) Report(signal quest.Signal, seat int, at motion.Vec) {
	const most = 10
	if count := &h.questState.signals[signal.Kind]; *count < most {
		*count++
		h.world().report(Event{Kind: Scripted, Seat: seat, At: at, Signal: signal})
	}
}
