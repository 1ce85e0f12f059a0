package level

// Bubble is a picture over a creature's head.
type Bubble uint8

// The bubbles, numbered as in shaders/bubble.frag.
const (
	NoBubble Bubble = iota
	Heart
	Alarm
	Question
	Snore
	Cross
	Note
	Laugh
	Sad
	Star
	Bone
	Stare
	Bubbles // how many there are
)

var bubbleNames = []string{
	NoBubble: "none", Heart: "heart", Alarm: "alarm", Question: "question", Snore: "sleep", Cross: "cross",
	Note: "note", Laugh: "laugh", Sad: "sad", Star: "star", Bone: "bone", Stare: "eye",
}

// String returns the bubble's name in level files.
func (b Bubble) String() string { return bubbleNames[b] }
