package mapping

import (
	"math"
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
)

// A source counts as pushed past pushedAt, and as let go below releasedAt.
const pushedAt, releasedAt = 0.6, 0.3

// The set-up's times, in steps.
const (
	firstAnswerSteps = 20 * clock.StepsPerSecond // to find the first button
	answerSteps      = 6 * clock.StepsPerSecond  // to find any other; after that the pad is taken not to have it
	settleSteps      = clock.StepsPerSecond / 4  // after a release, while a stick swings back
)

// Setup makes a mapping by asking for each control in turn.
type Setup struct {
	sources []source               // all that the joystick has
	pushed  map[source]bool        // at the last reading; only a new push answers
	found   [input.Controls]source // by control
	asking  int                    // index into questions
	steps   int                    // since the question was put; below 0 while the last answer settles

	held      source // the last answer, until it is let go
	heldSteps int

	axisSums []float64 // over all readings: an axis's mean tells where it rests
	readings int
}

// NewSetup starts from a joystick's present state.
func NewSetup(raw Raw) *Setup {
	s := &Setup{sources: sourcesOf(raw), pushed: map[source]bool{}, axisSums: make([]float64, len(raw.Axes))}
	for _, each := range s.sources {
		s.pushed[each] = each.amount(raw) > pushedAt
	}
	return s
}

// Read takes the joystick's state, once a frame.
func (s *Setup) Read(raw Raw) {
	s.readings++
	for i, value := range raw.Axes {
		s.axisSums[i] += float64(value)
	}
	if s.held != (source{}) && s.held.amount(raw) < releasedAt {
		s.held = source{}
	}
	var answer source
	most := 0.0
	for _, each := range s.sources {
		amount := each.amount(raw)
		if amount > max(pushedAt, most) && !s.pushed[each] && s.accepts(each) {
			answer, most = each, amount
		}
		s.pushed[each] = amount > pushedAt || s.pushed[each] && amount > releasedAt
	}
	if most > 0 {
		s.answer(answer)
	}
}

func (s *Setup) accepts(answer source) bool {
	return !s.Over() && s.steps >= 0 && slices.Contains(questions[s.asking].accepts, answer.kind) &&
		!slices.Contains(s.found[:], answer) && (answer.kind != axis || s.startsAtRest(answer))
}

// startsAtRest tells how an axis is to be read: in halves if it rests in the middle, and otherwise whole, as a trigger.
func (s *Setup) startsAtRest(travel source) bool {
	rest := s.axisSums[travel.index] / float64(s.readings)
	if math.Abs(rest) < pushedAt {
		return travel.half != 0
	}
	return travel.half == 0 && travel.inverted == (rest > 0)
}

func (s *Setup) answer(answer source) {
	control := questions[s.asking].control
	s.found[control], s.held, s.heldSteps = answer, answer, 0
	if opposite, ok := opposites[control]; ok {
		s.found[opposite] = answer.opposite()
	}
	s.advance()
	s.steps = -settleSteps
}

func (s *Setup) has(control input.Control) bool { return s.found[control] != source{} }

func (s *Setup) advance() {
	s.steps = 0
	for s.asking++; !s.Over(); s.asking++ {
		if q := questions[s.asking]; !s.has(q.control) && (q.needs == input.NoControl || s.has(q.needs)) {
			return
		}
	}
}

// Step lets 1/60 s pass.
func (s *Setup) Step() {
	s.heldSteps++
	if s.Over() || s.held != (source{}) && s.heldSteps < answerSteps {
		return
	}
	s.steps++
	if s.steps < s.patience() {
		return
	}
	s.advance()
	if !s.has(input.PadSouth) { // nobody is there
		s.asking = len(questions)
	}
}

func (s *Setup) patience() int {
	if s.asking == 0 {
		return firstAnswerSteps
	}
	return answerSteps
}

// Over reports whether there is nothing left to ask.
func (s *Setup) Over() bool { return s.asking == len(questions) }

// Progress returns what the screen shows.
func (s *Setup) Progress() input.SetupProgress {
	progress := input.SetupProgress{Done: float64(s.asking) / float64(len(questions))}
	for _, q := range questions {
		if s.has(q.control) {
			progress.Found = progress.Found.With(q.control)
		}
	}
	if !s.Over() && s.steps >= 0 {
		progress.Asked, progress.TimeLeft = questions[s.asking].control, 1-float64(s.steps)/float64(s.patience())
	}
	return progress
}

// Mapping returns what was found, or nil if that is too little to play with: a way to move and the jump button.
func (s *Setup) Mapping(guid GUID, name string) *Mapping {
	hasAll := func(controls ...input.Control) bool {
		return !slices.ContainsFunc(controls, func(c input.Control) bool { return !s.has(c) })
	}
	if !hasAll(input.PadSouth, input.LeftStickUp, input.LeftStickDown, input.LeftStickLeft, input.LeftStickRight) &&
		!hasAll(input.PadSouth, input.PadUp, input.PadDown, input.PadLeft, input.PadRight) {
		return nil
	}
	m := &Mapping{GUID: guid, Name: name}
	for _, t := range targets {
		if t.negative == input.NoControl && s.has(t.positive) {
			m.bindings = append(m.bindings, binding{t, s.found[t.positive]})
		}
	}
	return m
}
