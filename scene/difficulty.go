package scene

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
	gentleSpeed  float64 // per second, under rules with a gentle catch, whatever the dog's multiplier
	whenCaught   destination
}{
	Easy:   {name: "easy"},
	Medium: {name: "medium", catcherSpeed: 4.2, gentleSpeed: 7, whenCaught: toSameLevel},
	Hard:   {name: "hard", catcherSpeed: 10.5, gentleSpeed: 12, whenCaught: toNewRun},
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
