package level

// Action is something that a player can do anywhere.
type Action uint8

// The actions.
const (
	ActionNone Action = iota
	ActionMove
	ActionCamera
	ActionJump
	ActionGlide
	ActionZoomies
	ActionBark
	ActionNose
	ActionSniff
	Actions // how many there are
)

var actionNames = []string{
	ActionNone: "none", ActionMove: "move", ActionCamera: "camera", ActionJump: "jump", ActionGlide: "glide",
	ActionZoomies: "zoomies", ActionBark: "bark", ActionNose: "nose", ActionSniff: "sniff",
}

// String returns the action's name in files, as a Prompt has it.
func (a Action) String() string { return actionNames[a] }
