package autoplay

// Skill is how well a pilot plays.
type Skill uint8

// The skills.
const (
	Expert Skill = iota
	Child        // acts 250 ms late, aims up to 15° off, and never touches the camera
)

// technique is how a pilot of some skill works the pad.
type technique struct {
	response    float64 // per second: how fast the stick closes the gap to the velocity that he wants; 0 to just point it
	braking     float64 // per second: the speed allowed for each unit still to go
	lookSeconds float64 // how far ahead on his line he aims
	slack       float64 // how near to its end a leg is done
	patience    float64 // seconds for which the dog may seem not to answer
	holdsJump   bool    // he has one kind of jump, with the button down until he is there
}

var techniques = [...]technique{
	Expert: {response: 20, braking: 5, lookSeconds: 0.2, slack: 0.5, patience: 0.15},
	Child:  {braking: 2.5, lookSeconds: 0.4, slack: 1.5, patience: 0.6, holdsJump: true},
}
