package things

import "rudi-foodi/internal/sim/motion"

const barkSpeed = 12 // per second, of a thing right beside a Nudge

// remove takes a thing out of the simulation. What it held wakes in the next step.
func (w *World) remove(i int32, state State) {
	t := &w.List[i]
	t.State, t.Carrier, w.bodies[i], w.neighbors.was[i] = state, 0, body{}, sphere{}
	w.refile(i, sphere{})
	w.changes++
}

// place sets a thing down at rest, without a way there.
func (w *World) place(i int32, pose Pose) {
	w.remove(i, Asleep)
	t := &w.List[i]
	t.setPose(pose)
	t.Previous, t.anchor, t.watch = pose, pose, watch{reached: t.Base().Y}
	w.refile(i, sphere{t.Position, t.radius + padding})
	w.wakeFully(i)
}

// SetPresent shows a thing where it last was, or hides it.
func (w *World) SetPresent(i int, present bool) {
	if t := &w.List[i]; !present {
		w.remove(int32(i), Absent)
	} else if !t.Present() {
		w.place(int32(i), t.Pose)
	}
}

// Put stands a thing on a place, as it was turned at first, out of any mouth. One that is absent stays so.
func (w *World) Put(i int, base motion.Vec) {
	t := &w.List[i]
	t.setPose(Pose{Position: base, Rotation: t.Turned, Scale: t.Scale})
	w.moveTo(int32(i), Pose{Position: base.Raised(t.Extent(motion.Up)), Rotation: t.Turned, Scale: t.Scale})
}

// SendHome puts a thing back as it began, out of any mouth. One that is absent stays so.
func (w *World) SendHome(i int) {
	t := &w.List[i]
	t.refuge = t.home()
	w.moveTo(int32(i), t.refuge)
}

// SetRefuge makes a thing that is lost come back to stand on a place, as large as it is now.
func (w *World) SetRefuge(i int, base motion.Vec) {
	t := w.List[i]
	t.setPose(Pose{Position: base, Rotation: t.Turned, Scale: t.Scale})
	w.List[i].refuge = Pose{Position: base.Raised(t.Extent(motion.Up)), Rotation: t.Turned, Scale: t.Scale}
}

func (w *World) moveTo(i int32, pose Pose) {
	w.List[i].puts++
	if t := &w.List[i]; t.Present() {
		w.place(i, pose)
	} else {
		t.setPose(pose)
		w.changes++
	}
}

// Launch throws a thing from where it is, tumbling forward. It shows one that is absent, and takes one out of a mouth.
func (w *World) Launch(i int, velocity motion.Vec) {
	const tumble = 0.2 // of the spin with which it would roll
	t := &w.List[i]
	if !t.Loose() {
		w.place(int32(i), t.Pose)
	}
	w.wakeFully(int32(i))
	t.watch.idle = 0
	w.bodies[i].velocity, w.bodies[i].spin = velocity, motion.Up.Cross(velocity).Scale(tumble/t.radius)
}

// NearestPortable returns the thing that so many dogs can carry whose surface is nearest to a point, within reach and in sight.
// One that is Needed comes before any that is not.
func (w *World) NearestPortable(to motion.Vec, reach, dogs float64) (thing int, distance float64) {
	thing, distance = NoThing, reach
	least := reach + reach
	for _, i := range w.index.search(sphere{to, reach}) {
		if t := &w.List[i]; t.Portable && t.Weight <= dogs {
			apart := t.Nearest(to).Distance(to)
			rank := apart
			if !t.Needed {
				rank += reach
			}
			if apart < reach && rank < least && !w.room.Blocked(to, t.Position) {
				thing, distance, least = int(i), apart, rank
			}
		}
	}
	return thing, distance
}

// Carry has a carrier hold a thing in a pose. Call it in every tick until the thing is dropped.
func (w *World) Carry(i, carrier int, position motion.Vec, rotation motion.Rotation) {
	t := &w.List[i]
	if t.State != Carried {
		w.remove(int32(i), Carried)
	}
	t.Carrier, t.Previous, w.mouths[carrier] = carrier, t.Pose, i
	t.setPose(Pose{Position: position, Rotation: rotation, Scale: t.Scale})
	w.changes++
}

// CarriedBy returns the thing that a carrier holds, or NoThing.
func (w *World) CarriedBy(carrier int) int {
	if i := w.mouths[carrier]; i < len(w.List) && w.List[i].State == Carried && w.List[i].Carrier == carrier {
		return i
	}
	return NoThing
}

// Drop lets go of a carried thing. If a solid lies between it and its carrier's middle, it falls from there instead.
func (w *World) Drop(i int, carrier, velocity motion.Vec) {
	t := &w.List[i]
	if t.State != Carried {
		return
	}
	pose := t.Pose
	if w.room.Blocked(carrier, pose.Position) {
		pose.Position = carrier
	}
	w.place(int32(i), pose)
	w.bodies[i].velocity = velocity
}

// Nudge makes the things within a radius hop away from a point, as far as so many dogs can move them.
func (w *World) Nudge(from motion.Vec, radius, dogs float64) {
	w.scatter(from, radius, dogs, barkSpeed)
}

func (w *World) scatter(from motion.Vec, radius, dogs, speed float64) {
	const upward, tumble, atRim = 0.8, 0.35, 0.6
	for _, i := range w.index.search(sphere{from, radius}) {
		t, b := &w.List[i], &w.bodies[i]
		distance := t.Nearest(from).Distance(from)
		if t.Weight > dogs || distance > radius || b.velocity.Y > speed {
			continue
		}
		w.wakeFully(i)
		away := t.Position.Sub(from).Flat().Unit().Scale(speed)
		share := motion.Lerp(1, atRim, distance/radius)
		b.velocity = b.velocity.AddScaled(away.Raised(motion.Mul(speed, upward)), share)
		b.spin = b.spin.AddScaled(motion.Up.Cross(away), motion.Mul(share, tumble)/t.radius)
	}
}

// HoldStill makes every thing's last step nothing, so that none is drawn moving while the World is not stepped.
func (w *World) HoldStill() {
	for i := range w.List {
		w.List[i].Previous = w.List[i].Pose
	}
}
