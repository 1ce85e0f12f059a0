package game

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game/chasecam"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/scene"
)

// figures finds what the camera composes its picture with: the creatures, the things that move or that a job needs,
// the landmarks and the faces in the scenery.
type figures struct {
	level   *level.Level
	extents []motion.Vec // of each of its models
	list    []chasecam.Figure
}

// around returns those near a dog. They are valid until the next call.
func (f *figures) around(world *scene.World, dog motion.Vec) []chasecam.Figure {
	const near, perHeight, fastest = 35, 6, 60 // a tall figure counts from further off
	const smallestThing, eyeToFace = 1.5, 2.6
	const most = 300 // each is weighed for every stance
	if f.list = f.list[:0]; f.level != world.Level {
		f.level, f.extents = world.Level, f.extents[:0]
		for i := range f.level.Models {
			f.extents = append(f.extents, extentOf(&f.level.Models[i]))
		}
	}
	add := func(middle, step motion.Vec, radius, height float64) {
		if off, reach := middle.Sub(dog), near+perHeight*height; off.Dot(off) < reach*reach {
			velocity := step.Flat().Scale(clock.StepsPerSecond).Limit(fastest)
			f.list = append(f.list, chasecam.Figure{Middle: middle, Velocity: velocity, Radius: radius, Height: height})
		}
	}
	for i := range world.Actors {
		if a := &world.Actors[i]; a.Kind == actor.Creature && !a.Absent {
			spec := &world.Level.Creatures[a.ID]
			size := f.extents[spec.Model].Scale(spec.Scale)
			add(a.Position.Raised(size.Y/2), a.Position.Sub(a.Previous), (size.X+size.Z)/4, size.Y)
		}
	}
	for i := range world.Things.List {
		t := &world.Things.List[i]
		if (t.State == things.Awake || t.State == things.Asleep && t.Needed) && t.Size.Y*t.Scale > smallestThing {
			add(t.Position, t.Position.Sub(t.Previous.Position), max(t.Size.X, t.Size.Z)*t.Scale/2, t.Size.Y*t.Scale)
		}
	}
	for _, eye := range world.Level.Eyes {
		add(eye.At, motion.Vec{}, eyeToFace*eye.Scale/2, eyeToFace*eye.Scale)
	}
	for _, bounds := range world.Level.Landmarks {
		if size := bounds.Size(); bounds.Center().Distance(dog) < perHeight*size.Y {
			f.list = append(f.list, chasecam.Figure{Middle: bounds.Center(), Radius: (size.X + size.Z) / 5, Height: size.Y, Scenery: true})
		}
	}
	return f.list[:min(len(f.list), most)]
}

// extentOf returns a model's width, its height above its feet and its length as it is drawn, with its hat and its wings.
func extentOf(model *level.Model) motion.Vec {
	var low, high motion.Vec
	for i := range model.Parts {
		part := &model.Parts[i]
		for axis, side := range [...]float64{part.Size.X, part.Size.Y, part.Size.Z} {
			for _, share := range [...]float64{-0.5, 0.5} {
				end := part.Center.AddScaled(part.Axes[axis], share*side)
				low = motion.Vec{X: min(low.X, end.X), Z: min(low.Z, end.Z)}
				high = motion.Vec{X: max(high.X, end.X), Y: max(high.Y, end.Y), Z: max(high.Z, end.Z)}
			}
		}
	}
	return high.Sub(low)
}
