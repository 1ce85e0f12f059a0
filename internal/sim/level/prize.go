package level

// Prize is one of the five that a level has.
type Prize uint8

// The prizes. PrizeToy + i is the toy with index i.
const (
	PrizeJob Prize = iota
	PrizeDinner
	PrizeToy
	Prizes = PrizeToy + MaxToys // how many there are
)

var prizeNames = []string{"job", "dinner", "toy1", "toy2", "toy3"}

// String returns the prize's name in files.
func (p Prize) String() string { return prizeNames[p] }
