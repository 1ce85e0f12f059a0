package rules

// The endings' moments in seconds, by which the simulation, the cameras and the animation keep time.
const (
	FlyAwayTurns  = 1.2 // the camera has closed in, and he turns to it
	FlyAwayLeaves = 2.2
	FlyAwayEnds   = 4.7

	BossSpins  = 1.4
	BossThrows = 2.2
	BossHits   = 3.45
	BossEnds   = 6

	BlastEnds = 4 // after the meteor's strike
)

// MeteorCameraZ is where the camera stands that watches the meteor.
const MeteorCameraZ = 280
