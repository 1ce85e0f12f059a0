package settings

import (
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
)

// Action is something in play that a control can be bound to.
type Action uint8

// The actions, in the menu's order.
const (
	Forward Action = iota
	Back
	Left
	Right
	Jump
	Zoomies
	Bark
	Nose
	Heel
	Shake
	Home
	LookLeft
	LookRight
	LookUp
	LookDown
	Recentre
	Pause
	Actions // how many there are
)

var actionNames = [Actions]struct {
	name  string
	label text.Message
}{
	Forward:   {"forward", text.MarkIn("action", "Forward")},
	Back:      {"back", text.MarkIn("action", "Back")},
	Left:      {"left", text.MarkIn("action", "Left")},
	Right:     {"right", text.MarkIn("action", "Right")},
	Jump:      {"jump", text.MarkIn("action", "Jump")},
	Zoomies:   {"zoomies", text.MarkIn("action", "Zoomies")},
	Bark:      {"bark", text.MarkIn("action", "Bark")},
	Nose:      {"nose", text.MarkIn("action", "Nose")},
	Heel:      {"heel", text.MarkIn("action", "Heel")},
	Shake:     {"shake", text.MarkIn("action", "Shake off")},
	Home:      {"home", text.MarkIn("action", "Send home")},
	LookLeft:  {"look_left", text.MarkIn("action", "Look left")},
	LookRight: {"look_right", text.MarkIn("action", "Look right")},
	LookUp:    {"look_up", text.MarkIn("action", "Look up")},
	LookDown:  {"look_down", text.MarkIn("action", "Look down")},
	Recentre:  {"recentre", text.MarkIn("action", "Recentre camera")},
	Pause:     {"pause", text.MarkIn("action", "Pause")},
}

// String returns the action's name in the file.
func (a Action) String() string { return actionNames[a].name }

// Label returns the action's name in a menu.
func (a Action) Label() string { return actionNames[a].label.Get() }

var onlyIn = map[Action]rules.Set{
	Bark: rules.Adventure, Nose: rules.Adventure,
	Heel: rules.Classic, Shake: rules.Classic, Home: rules.Classic,
}

// In reports whether a set of rules has the action.
func (a Action) In(set rules.Set) bool {
	only, limited := onlyIn[a]
	return !limited || only == set
}

// meets reports whether two actions are ever in play together. Those that are not may share a control.
func (a Action) meets(other Action) bool {
	set, limited := onlyIn[a]
	return a != other && (!limited || other.In(set))
}
