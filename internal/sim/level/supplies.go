package level

// PowerUpKind is a power-up as a level names it. powerups.Kind has the same numbers.
type PowerUpKind uint8

// The kinds.
const (
	PowerUpSpeed PowerUpKind = iota
	PowerUpBig
	PowerUpSmall
	PowerUpClone3
	PowerUpClone1
)

// PowerUpNames are the kinds' names in files, by number. Replays store the numbers: add new ones at the end.
var PowerUpNames = [...]string{"speed", "big", "small", "clone3", "clone1"}

// cycledKinds is how many kinds take turns where a level names none. Later ones stay out, so that no level is reshuffled.
const cycledKinds = 5

// Supplies is what a level asks for, and how much it lays out.
type Supplies struct {
	Goal         int           // treats to eat
	TreatCount   int           // treats that lie about at any time
	PowerUpKinds []PowerUpKind // one for each power-up, in the order of Level.PowerUps
	Exact        bool          // it has only the pickups that it lists, and eaten treats do not come back
}

// suppliesByNumber returns the original game's figures, which a level has unless its file gives its own.
func suppliesByNumber(number int) Supplies {
	const finalGoal = 30
	supplies := Supplies{Goal: min(75, 15+5*number), TreatCount: min(90, 32+5*number)}
	if number == Count {
		supplies.Goal = finalGoal
	}
	for i := range max(6, 28-number) {
		supplies.PowerUpKinds = append(supplies.PowerUpKinds, PowerUpKind(i%cycledKinds))
	}
	return supplies
}

// exactSupplies returns what a version 2 level lists, once its trails are laid.
func (p *plan) exactSupplies() Supplies {
	treats := len(p.level.Treats)
	supplies := Supplies{Exact: true, TreatCount: treats, Goal: p.goal.whole(max(1, treats*3/4), 1, maxSpots)}
	for _, t := range p.powerUps {
		for range t.places {
			supplies.PowerUpKinds = append(supplies.PowerUpKinds, t.kind.or(PowerUpKind(len(supplies.PowerUpKinds)%cycledKinds)))
		}
	}
	return supplies
}
