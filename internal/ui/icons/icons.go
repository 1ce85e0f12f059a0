// Package icons names the icons, so that a menu can ask for one without importing the canvas that draws it.
package icons

// Icon is a small picture in one colour.
type Icon uint8

// The icons.
const (
	None Icon = iota
	Bone
	Paw
	Bolt
	Chevron // points right
	Pointer // an arrowhead that points right
	Arrow   // points right
	Swell
	Shrink
	Sparkle
	Star
	Heart
	Clock
	Play
	Pause
	Grid
	Cup
	Gear
	Power
	Home
	Again
	Pen
	Lock
	Check
	Alert
	Net
	Flame
	Gamepad
	Hat
	Collar
	Coat
	Erase
	Cross
	Circle
	Square
	Triangle
	Mouse
	Flag
	Sound // spreads to the right
	Spade
	Bang
	Eye
	Folder
	Plus
	Globe
	Ball
	Dog // Rudi from the side, and then what is black of him
	DogMarks
	FaceHead // these four make Rudi's face, in black and white by turns
	FaceBlaze
	FaceFeatures
	FaceGlints
)
