package observe

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/scene"
)

// Pushing reports whether a dog is moving, with his head against it, a loose thing that is too large to kick along.
func Pushing(w *scene.World, dog *scene.Player) bool {
	const nose, reach, smallest, slowest = 1.5, 1, 2, 0.3
	if !dog.Moves.Active || !dog.Grounded || dog.Speed() < slowest {
		return false
	}
	head := dog.Position.AddScaled(motion.Heading(dog.Heading), nose).Raised(1)
	for i := range w.Things.List {
		t := &w.Things.List[i]
		if t.Position == t.Previous.Position || !t.Present() || t.State == things.Carried {
			continue
		}
		half, to, axes := t.Size.Scale(t.Scale/2), head.Sub(t.Position), t.Rotation.Axes()
		gap := max(math.Abs(to.Dot(axes[0]))-half.X, math.Abs(to.Dot(axes[1]))-half.Y, math.Abs(to.Dot(axes[2]))-half.Z)
		if t.Ball {
			gap = to.Len() - half.X
		}
		if gap < reach && 2*min(half.X, half.Y, half.Z) >= smallest {
			return true
		}
	}
	return false
}
