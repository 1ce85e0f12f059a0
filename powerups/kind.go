// Package powerups holds the five power-ups and what they do to a dog's speed, size and shape.
package powerups

import "rudi-foodi/internal/sim/level"

// Kind is one of the power-ups.
type Kind uint8

// The kinds, in the order of their names in package level.
const (
	Speed Kind = iota
	Big
	Small
	Clone3
	Clone1
)

// effect is a power-up's colour, and what taking it does.
type effect struct {
	color  level.Color
	form   Form
	stacks int
	size   Size
	clones int
}

var effects = [len(level.PowerUpNames)]effect{
	Speed:  {color: 0x1e9bff, form: FormSpeed, stacks: 1},
	Big:    {color: 0xffdd22, form: FormBig, size: SizeBig},
	Small:  {color: 0xff3333, form: FormSmall, size: SizeSmall},
	Clone3: {color: 0xff6bd6, form: FormClone, clones: 3},
	Clone1: {color: 0x00ccff, form: FormClone, clones: 1},
}

// Kinds is how many kinds there are.
const Kinds = len(effects)

// String returns the kind's name in scenarios.
func (k Kind) String() string { return level.PowerUpNames[k] }

// Color returns the colour that stands for the kind.
func (k Kind) Color() level.Color { return effects[k].color }

// Clones returns how many clones the kind brings.
func (k Kind) Clones() int { return effects[k].clones }
