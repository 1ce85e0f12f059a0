package collide

import "rudi-foodi/internal/sim/motion"

// Mover is how a prop moves. Its pose follows from the level's time alone, so nothing about it needs to be stored.
type Mover struct {
	Pivot  motion.Vec // the point that it spins about, at rest
	By     motion.Vec // it glides this far and back again
	Period float64    // seconds there and back; 0 if it only spins
	Phase  float64    // the share of a period that has passed at time 0
	Spin   float64    // radians per second about the vertical

	// A Driver may take it further, and the index of solids leaves room for that.
	Strays float64 // how far sideways
	Turns  bool
}

// Pose is where a Mover has taken its prop.
type Pose struct {
	Pivot   motion.Vec
	Offset  motion.Vec
	Heading motion.Vec // where +z has been turned to
}

// At returns the pose at a time since the level began.
func (m *Mover) At(time float64) Pose {
	pose := Pose{Pivot: m.Pivot, Heading: motion.Heading(m.Spin * time)}
	if m.Period > 0 {
		_, cos := motion.Sincos(motion.FullTurn * (time/m.Period + m.Phase))
		pose.Offset = m.By.Scale((1 - cos) / 2)
	}
	return pose
}

// Place returns where a point of the prop at rest is in this pose.
func (p Pose) Place(rest motion.Vec) motion.Vec {
	return rest.Sub(p.Pivot).Turn(p.Heading).Add(p.Pivot).Add(p.Offset)
}

// Unplace is the inverse of Place.
func (p Pose) Unplace(placed motion.Vec) motion.Vec {
	return placed.Sub(p.Offset).Sub(p.Pivot).Unturn(p.Heading).Add(p.Pivot)
}
