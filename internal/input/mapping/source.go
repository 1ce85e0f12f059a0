package mapping

import (
	"fmt"
	"regexp"
	"strconv"
)

// Raw is a joystick's state before any mapping, numbered as the system numbers it.
type Raw struct {
	Axes    []float32 // from −1 to 1
	Buttons []bool
	Hats    []uint8 // sets of directions
}

// The directions of a hat.
const (
	hatUp = 1 << iota
	hatRight
	hatDown
	hatLeft
)

// sourceKind is the letter that a mapping writes for it.
type sourceKind byte

const (
	button sourceKind = 'b'
	axis   sourceKind = 'a'
	hat    sourceKind = 'h'
)

// source is a raw button, one direction of a hat, or all or half of an axis. Its zero value is no source.
type source struct {
	kind      sourceKind
	index     int
	direction uint8 // of a hat
	half      int8  // of an axis: −1, 1, or 0 for all of it
	inverted  bool  // an axis that runs from 1 to −1
}

var sourceSyntax = regexp.MustCompile(`^([+-]?)([abh])(\d{1,3})(?:\.(\d))?(~?)$`)

var (
	halfOfSign = map[string]int8{"-": -1, "+": 1}
	signOfHalf = map[int8]string{-1: "-", 1: "+"}
)

// parseSource reads a source such as b3, h0.4, a2, -a1 or a5~.
func parseSource(text string) (s source, ok bool) {
	parts := sourceSyntax.FindStringSubmatch(text)
	if parts == nil {
		return s, false
	}
	index, _ := strconv.Atoi(parts[3])
	direction, _ := strconv.Atoi(parts[4])
	s = source{sourceKind(parts[2][0]), index, uint8(direction), halfOfSign[parts[1]], parts[5] != ""}
	return s, (s.kind == hat) == (direction != 0)
}

func (s source) String() string {
	text := fmt.Sprintf("%s%c%d", signOfHalf[s.half], s.kind, s.index)
	if s.kind == hat {
		text += fmt.Sprintf(".%d", s.direction)
	}
	if s.inverted {
		text += "~"
	}
	return text
}

func (s source) presentIn(raw Raw) bool {
	return s.kind == button && s.index < len(raw.Buttons) || s.kind == axis && s.index < len(raw.Axes) ||
		s.kind == hat && s.index < len(raw.Hats)
}

// amount returns how far the source is along its travel, from 0 to 1. The joystick must have it.
func (s source) amount(raw Raw) float64 {
	if s.kind != axis {
		if s.kind == button && raw.Buttons[s.index] || s.kind == hat && raw.Hats[s.index]&s.direction != 0 {
			return 1
		}
		return 0
	}
	value := float64(raw.Axes[s.index])
	amount := (value + 1) / 2
	if s.half != 0 {
		amount = value * float64(s.half)
	}
	if s.inverted {
		amount = 1 - amount
	}
	return min(max(amount, 0), 1)
}

// opposite returns the other way of an axis or a hat, or no source.
func (s source) opposite() source {
	switch {
	case s.kind == hat:
		s.direction = (s.direction<<2 | s.direction>>2) & (hatUp | hatRight | hatDown | hatLeft)
	case s.half != 0:
		s.half = -s.half
	default:
		return source{}
	}
	return s
}

// sourcesOf lists every way of reading a joystick's parts.
func sourcesOf(raw Raw) []source {
	var all []source
	for i := range raw.Buttons {
		all = append(all, source{kind: button, index: i})
	}
	for i := range raw.Hats {
		for _, direction := range [...]uint8{hatUp, hatRight, hatDown, hatLeft} {
			all = append(all, source{kind: hat, index: i, direction: direction})
		}
	}
	for i := range raw.Axes {
		all = append(all, source{kind: axis, index: i}, source{kind: axis, index: i, inverted: true},
			source{kind: axis, index: i, half: -1}, source{kind: axis, index: i, half: 1})
	}
	return all
}
