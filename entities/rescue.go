package entities

import (
	"rudi-foodi/internal/sim/motion"
)

const (
	dazeSeconds = 0.35 // after a rescue, so that a held stick does not run him straight back in
	safeInset   = 1    // safe ground is at least this far from a rim
	safeLag     = 4    // and this far back along his way
)

func (d *Dog) noteSafeGround(landed bool) {
	switch {
	case d.Footing.Mover != 0 || d.Footing.Crate != 0 || d.Footing.Inset < safeInset:
	case landed:
		d.Safe, d.NextSafe = d.Position, d.Position
	case d.Position.Distance(d.NextSafe) >= safeLag:
		d.Safe, d.NextSafe = d.NextSafe, d.Position
	}
}

// rescue pops him back to safe ground.
func (d *Dog) rescue(terrain Terrain) {
	d.Height = SmallHeight // he may have been small there; he grows again at once if there is room
	d.PutAt(terrain.refuge(d.Safe))
	d.Daze = dazeSeconds
	d.Zooming = d.Zooming && !d.Moves.Active
}

// Rest stops him on the ground below, or on safe ground if that would not do to stand on.
func (d *Dog) Rest(terrain Terrain) {
	below := terrain.Support(d.Position, DogBody(d.Height))
	d.Zooming = false
	at := motion.Vec{X: d.Position.X, Y: below.Height, Z: d.Position.Z}
	if !terrain.harmless(at, below.Surface) || below.Mover != 0 {
		at = d.Safe
	}
	d.PutAt(at)
}
