package debris

import "rudi-foodi/internal/motion"

// Range is the numbers from Low up to High.
type Range struct{ Low, High float64 }

// Burst is how hard something throws its pieces. Speeds are per second.
type Burst struct {
	Side    Range // of a box
	Outward Range // in a random direction over the ground
	Upward  Range
	Spin    float64 // the most about each axis
}

// Throw adds a piece of some colour where it stood, with a size and speeds drawn from burst.
func (f *Field) Throw(at motion.Vec, color uint32, burst Burst, random *motion.Random) {
	f.Add(Piece{
		Position: at,
		Velocity: random.Heading().Scale(burst.Outward.draw(random)).Raised(burst.Upward.draw(random)),
		Spin:     Range{-burst.Spin, burst.Spin}.drawVec(random),
		Size:     burst.Side.drawVec(random),
		Color:    color,
	})
}

func (r Range) draw(random *motion.Random) float64 { return random.Between(r.Low, r.High) }

func (r Range) drawVec(random *motion.Random) motion.Vec {
	return motion.Vec{X: r.draw(random), Y: r.draw(random), Z: r.draw(random)}
}
