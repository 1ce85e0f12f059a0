package scene

import (
	"math"

	"rudi-foodi/entities"
)

// Difficulty says what the dog catcher does.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// Difficulties is how many there are.
const Difficulties = len(difficulties)

var difficulties = [...]struct {
	name         string
	catcherSpeed float64 // per second, against a dog whose multiplier is 1; 0 for no catcher
	whenCaught   destination
}{
	Easy:   {name: "easy"},
	Medium: {name: "medium", catcherSpeed: 4.2, whenCaught: toSameLevel},
	Hard:   {name: "hard", catcherSpeed: 10.5, whenCaught: toNewRun},
}

// String returns the difficulty's name in files.
func (d Difficulty) String() string { return difficulties[d].name }

// DifficultyNames returns every difficulty's name, in the order of their numbers.
func DifficultyNames() []string {
	names := make([]string, Difficulties)
	for i, rules := range difficulties {
		names[i] = rules.name
	}
	return names
}

// callCatcher brings the catcher in or sends him off, as the difficulty has it.
func (w *World) callCatcher() {
	switch {
	case difficulties[w.Setup.Difficulty].catcherSpeed == 0:
		w.Catcher = nil
	case w.Catcher == nil:
		w.Catcher = entities.NewCatcher(w.Players[0].Position, w.Terrain)
	}
}

// chase lets the catcher go after the nearest dog, and net any that comes within his reach.
func (w *World) chase(dt float64) {
	prey := w.Players[0]
	for _, player := range w.Players[1:] {
		if player.Position.Distance(w.Catcher.Position) < prey.Position.Distance(w.Catcher.Position) {
			prey = player
		}
	}
	rules := &difficulties[w.Setup.Difficulty]
	w.Catcher.Chase(prey.Position, rules.catcherSpeed*math.Sqrt(w.Multiplier(prey)), w.Terrain, dt)
	for _, player := range w.Players {
		if w.Catcher.Catches(&player.Dog) {
			w.Totals.Catches++
			w.reportOf(Caught, player)
			w.holdStill()
			w.leave(rules.whenCaught, caughtSeconds)
			return
		}
	}
}
