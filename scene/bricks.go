package scene

import (
	"rudi-foodi/debris"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	coatColor   level.Color = 0xfffaf0
	headColor   level.Color = 0x2b2932
	collarColor level.Color = 0xee2f3d
)

const (
	wholeDogs  = 40  // of a pack become all their bricks; the others, only a body and a head
	brickDrift = 7   // per second for each unit from a dog's middle, as his bricks come apart
	packDrift  = 0.5 // likewise for each unit from his leader
	brickSpin  = 0.4 // of the spin of other debris
)

// brick is one box of a dog, who faces +z.
type brick struct {
	at, size [3]float64
	color    level.Color
}

// dogBricks start with the body and the head.
var dogBricks = [...]brick{
	{[3]float64{0, 1.3, -0.2}, [3]float64{1.3, 1.2, 2.4}, coatColor},
	{[3]float64{0, 2.55, 0.9}, [3]float64{1.6, 1.3, 1.4}, headColor},
	{[3]float64{0, 2.2, 1.8}, [3]float64{0.8, 0.55, 0.7}, coatColor},
	{[3]float64{0, 2.4, 2.15}, [3]float64{0.35, 0.25, 0.2}, headColor},
	{[3]float64{0, 2.85, 1.3}, [3]float64{0.22, 0.78, 0.7}, coatColor},
	{[3]float64{0.45, 2.7, 1.6}, [3]float64{0.3, 0.36, 0.1}, coatColor},
	{[3]float64{-0.45, 2.7, 1.6}, [3]float64{0.3, 0.36, 0.1}, coatColor},
	{[3]float64{0.42, 2.68, 1.66}, [3]float64{0.18, 0.22, 0.1}, headColor},
	{[3]float64{-0.42, 2.68, 1.66}, [3]float64{0.18, 0.22, 0.1}, headColor},
	{[3]float64{1, 2.55, 0.8}, [3]float64{0.3, 1.15, 0.75}, headColor},
	{[3]float64{-1, 2.55, 0.8}, [3]float64{0.3, 1.15, 0.75}, headColor},
	{[3]float64{0, 1.8, 0.7}, [3]float64{1.45, 0.25, 1.2}, collarColor},
	{[3]float64{0.62, 1.5, -0.5}, [3]float64{0.15, 0.7, 0.9}, headColor},
	{[3]float64{0, 2.2, -1.5}, [3]float64{0.3, 1.1, 0.3}, coatColor},
	{[3]float64{0.42, 0.35, 0.6}, [3]float64{0.45, 0.7, 0.5}, coatColor},
	{[3]float64{-0.42, 0.35, 0.6}, [3]float64{0.45, 0.7, 0.5}, coatColor},
	{[3]float64{0.42, 0.35, -1}, [3]float64{0.45, 0.7, 0.5}, coatColor},
	{[3]float64{-0.42, 0.35, -1}, [3]float64{0.45, 0.7, 0.5}, coatColor},
}

// explodeDogs turns the dogs into toy bricks. A dog and his pack leave in one direction, above most of the room and
// coming apart slowly, so that a camera can fly along and still tell who they were.
func (w *World) explodeDogs() {
	packBurst := roomBurst
	packBurst.Outward, packBurst.Upward = debris.Range{Low: 380, High: 480}, debris.Range{Low: 850, High: 875}
	w.Meteor.DogPiece = w.Debris.Count()
	for _, player := range w.Players {
		velocity := packBurst.Launch(debris.Piece{}, &w.scenery).Velocity
		w.explodeDog(player.Position, player.FacingMeteor(), velocity, dogBricks[:])
		for i, clone := range player.Pack.Clones {
			bricks, away := dogBricks[:], clone.Position.Sub(player.Position).Flat()
			if i >= wholeDogs {
				bricks = bricks[:2]
			}
			w.explodeDog(clone.Position, away.Scale(-1).Yaw(), velocity.Add(away.Scale(packDrift)), bricks)
		}
	}
}

// FacingMeteor returns the heading from a dog to where the meteor falls.
func (p *Player) FacingMeteor() float64 { return motion.Vec{}.Sub(p.Position).Yaw() }

func (w *World) explodeDog(feet motion.Vec, heading float64, velocity motion.Vec, bricks []brick) {
	const middle = 1.6
	vec := func(v [3]float64) motion.Vec { return motion.Vec{X: v[0], Y: v[1], Z: v[2]} }
	for _, b := range bricks {
		at := vec(b.at).Turn(motion.Heading(heading))
		piece := roomBurst.Launch(debris.Piece{
			Position: feet.Add(at), Angle: motion.Vec{Y: heading}, Was: vec(b.size), Color: b.color,
		}, &w.scenery)
		piece.Velocity, piece.Spin = velocity.Add(at.Raised(-middle).Scale(brickDrift)), piece.Spin.Scale(brickSpin)
		w.Debris.Add(piece)
	}
}
