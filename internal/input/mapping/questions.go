package mapping

import "rudi-foodi/internal/input"

// question asks for one control.
type question struct {
	control input.Control
	accepts []sourceKind  // so that a nudged stick cannot answer for a button
	needs   input.Control // it is asked only if this one was found
}

var (
	onlyButtons = []sourceKind{button}
	noButtons   = []sourceKind{axis, hat}
	anySource   = []sourceKind{button, axis, hat}
)

// questions are in the order of need, so that a player who tires of them already has a pad that plays.
var questions = [...]question{
	{input.PadSouth, onlyButtons, 0}, {input.PadEast, onlyButtons, 0},
	{input.PadWest, onlyButtons, 0}, {input.PadNorth, onlyButtons, 0},
	{input.LeftStickUp, noButtons, 0}, {input.LeftStickRight, noButtons, input.LeftStickUp},
	{input.LeftStickDown, noButtons, input.LeftStickUp}, {input.LeftStickLeft, noButtons, input.LeftStickUp},
	{input.PadUp, anySource, 0}, {input.PadRight, anySource, input.PadUp},
	{input.PadDown, anySource, input.PadUp}, {input.PadLeft, anySource, input.PadUp},
	{input.PadStart, onlyButtons, 0},
	{input.RightStickUp, anySource, 0}, {input.RightStickRight, anySource, input.RightStickUp},
	{input.RightStickDown, anySource, input.RightStickUp}, {input.RightStickLeft, anySource, input.RightStickUp},
	{input.PadLeftBumper, onlyButtons, 0}, {input.PadRightBumper, onlyButtons, 0},
	{input.PadLeftTrigger, anySource, 0}, {input.PadRightTrigger, anySource, 0},
	{input.PadRightClick, onlyButtons, input.RightStickUp},
}

var opposites = map[input.Control]input.Control{
	input.LeftStickUp: input.LeftStickDown, input.LeftStickRight: input.LeftStickLeft,
	input.RightStickUp: input.RightStickDown, input.RightStickRight: input.RightStickLeft,
	input.PadUp: input.PadDown, input.PadRight: input.PadLeft,
}

// Stages returns what the screen shows as each question is put, if all before it were answered.
func Stages() []input.SetupProgress {
	var stages []input.SetupProgress
	for s := NewSetup(Raw{}); !s.Over(); s.advance() {
		stages = append(stages, s.Progress())
		s.found[questions[s.asking].control] = source{kind: button}
	}
	return stages
}
