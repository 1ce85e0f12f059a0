package rules

// A dog's body, an upright cylinder. Only its height follows his size, so growing needs headroom and nothing else.
const (
	DogRadius      = 1.5
	DogStep        = 0.9 // he walks up an edge this high
	DogHeight      = 3.4
	SmallDogHeight = 1.5
	BigDogHeight   = 6
)

// How close a dog must come to the star, and how far it keeps from the start and the trails so that he does not by accident.
const (
	StarReach = 7
	StarBerth = 2 * StarReach
)
