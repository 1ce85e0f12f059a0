package debris

import "rudi-foodi/internal/sim/motion"

// Range is the numbers from Low up to High.
type Range struct{ Low, High float64 }

// Burst is how hard something throws its pieces. Speeds are per second.
type Burst struct {
	Side    Range // of a box
	Outward Range // in a random direction over the ground
	Upward  Range
	Spin    float64 // the most about each axis
}

// Launch returns a piece that stands somewhere with a size and speeds drawn from the burst.
func (b Burst) Launch(piece Piece, random *motion.Random) Piece {
	piece.Velocity = random.Heading().Scale(b.Outward.draw(random)).Raised(b.Upward.draw(random))
	piece.Spin = Range{-b.Spin, b.Spin}.drawVec(random)
	piece.Size = b.Side.drawVec(random)
	if piece.Was == (motion.Vec{}) {
		piece.Was = piece.Size
	}
	return piece
}

func (r Range) draw(random *motion.Random) float64 { return random.Between(r.Low, r.High) }

func (r Range) drawVec(random *motion.Random) motion.Vec {
	return motion.Vec{X: r.draw(random), Y: r.draw(random), Z: r.draw(random)}
}
