package level

// PowerUpKind is a power-up as a level names it. powerups.Kind has the same numbers.
type PowerUpKind uint8

// PowerUpNames are the kinds' names in files, by number. Replays store the numbers: add new ones at the end.
var PowerUpNames = [...]string{"speed", "big", "small", "clone3", "clone1"}

// Supplies is what a level asks for, and how much it lays out.
type Supplies struct {
	Goal         int           // treats to eat
	TreatCount   int           // treats that lie about at any time
	PowerUpKinds []PowerUpKind // one for each power-up, in the order of Level.PowerUps
}

// suppliesByNumber returns the original game's figures, which a level has unless its file gives its own.
func suppliesByNumber(number int) Supplies {
	const originalKinds, finalGoal = 5, 30 // later kinds stay out of the cycle, so that no level is reshuffled
	supplies := Supplies{Goal: min(75, 15+5*number), TreatCount: min(90, 32+5*number)}
	if number == Count {
		supplies.Goal = finalGoal
	}
	for i := range max(6, 28-number) {
		supplies.PowerUpKinds = append(supplies.PowerUpKinds, PowerUpKind(i%originalKinds))
	}
	return supplies
}
