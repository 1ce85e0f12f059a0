package input

// Step is everything that the players did in one 1/60 s step of the game, in play or in a menu.
type Step struct {
	Commands Commands // without their yaw, which the game adds from each seat's camera
	Looks    [Seats]Look
	Away     bool // the window lost the focus or was minimised
}

// Look is one step's turn of a camera.
type Look struct {
	Yaw, Pitch float64 // radians
	Recentre   bool    // swing behind the dog
}
