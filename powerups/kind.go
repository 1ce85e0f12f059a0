// Package powerups holds the five power-ups and what they do to a dog's speed, size and shape.
package powerups

// Kind is one of the power-ups.
type Kind uint8

// The kinds, in the order in which a level lays them out.
const (
	Speed Kind = iota
	Big
	Small
	Clone3
	Clone1
)

// effect is what taking a power-up does.
type effect struct {
	name   string
	form   Form
	stacks int
	size   Size
	clones int
}

var effects = [...]effect{
	Speed:  {name: "speed", form: FormSpeed, stacks: 1},
	Big:    {name: "big", form: FormBig, size: SizeBig},
	Small:  {name: "small", form: FormSmall, size: SizeSmall},
	Clone3: {name: "clone3", form: FormClone, clones: 3},
	Clone1: {name: "clone1", form: FormClone, clones: 1},
}

// Kinds is how many kinds there are.
const Kinds = len(effects)

// String returns the kind's name in scenarios.
func (k Kind) String() string { return effects[k].name }

// Clones returns how many clones the kind brings.
func (k Kind) Clones() int { return effects[k].clones }
