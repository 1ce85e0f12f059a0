package entities

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// The heights of a dog's body.
const (
	SmallHeight  = rules.SmallDogHeight
	NormalHeight = rules.DogHeight
	BigHeight    = rules.BigDogHeight
)

const (
	// stride is the longest move between two tests for walls. Twice it is less than rules.DogRadius: see collide.Settle.
	stride     = 0.7
	burstReach = 1.5 // how far beyond his body a big dog bursts crates
)

// DogBody returns the body of a dog of some height.
func DogBody(height float64) collide.Body {
	return collide.Body{Radius: rules.DogRadius, Height: height, Step: rules.DogStep}
}

// Cramped reports whether something overhead keeps him from standing at his normal height.
func (d *Dog) Cramped(terrain Terrain) bool { return !terrain.Fits(d.Position, DogBody(NormalHeight)) }

// Body returns his body as it is now. On a ramp he meets the platform at its end a radius early, while still below it.
func (d *Dog) Body() collide.Body {
	body := DogBody(d.Height)
	if d.Grounded {
		body.Step += motion.Mul(min(d.Footing.Slope, 1), rules.DogRadius)
	}
	return body
}

// travel moves him by his velocity and whatever carries him, in strides too short to pass through a wall.
func (d *Dog) travel(drive Drive, terrain Terrain, dt float64, trip *Trip) {
	unharmed := d.yieldToMovers(terrain)
	d.resize(drive.Height, terrain)
	way := d.drift(terrain, dt)

	strides := 1
	if !terrain.Open(d.Position, d.Position.Add(way), rules.DogRadius+burstReach) {
		way = way.Limit(4 * terrain.Reach) // no room is longer, and more would only cost time
		strides = max(1, int(math.Ceil(way.Flat().Len()/stride)))
	}
	step := way.Scale(1 / float64(strides))
	for i := 0; i < strides && unharmed; i++ {
		if drive.Bursts {
			d.burstCrates(terrain, trip)
		}
		wasLimited := d.Footing.Limited()
		step = d.slide(step, terrain, trip)
		step.Y = d.fall(step.Y, terrain, trip)
		unharmed = d.touchSurface(terrain, wasLimited, trip)
	}
	trip.Path = append(trip.Path, d.Position)
	if !unharmed {
		d.rescue(terrain)
		trip.Rescued = true
	}
}

// yieldToMovers lets moving solids carry and push him. It reports false if they leave him no room.
func (d *Dog) yieldToMovers(terrain Terrain) bool {
	carried := d.Position
	if d.Grounded && d.Footing.Mover != 0 {
		carried = terrain.Carry(d.Position, d.Footing.Mover)
		carried.Y = max(carried.Y, 0)
	}
	for _, place := range [...]motion.Vec{carried, d.Position} {
		if settled, _, ok := terrain.Settle(place, d.Body(), rules.DogRadius); ok && terrain.holds(settled) {
			d.Position = settled
			return true
		}
	}
	return false
}

func (d *Dog) resize(height float64, terrain Terrain) {
	for _, tried := range [...]float64{height, min(height, NormalHeight)} {
		if tried <= d.Height || terrain.Fits(d.Position, DogBody(tried)) {
			d.Height = tried
			return
		}
	}
}

func (d *Dog) burstCrates(terrain Terrain, trip *Trip) {
	const underfoot = 0.1 // so that the crate he stands on goes too
	reach := collide.Body{Radius: rules.DogRadius + burstReach, Height: BigHeight, Step: -underfoot}
	for crate := terrain.CrateAt(d.Position, reach); crate != 0; crate = terrain.CrateAt(d.Position, reach) {
		terrain.Burst(crate)
		trip.Crates = append(trip.Crates, crate)
	}
}

// slide takes one flat step, and returns the step with which to go on along any wall that he met.
func (d *Dog) slide(step motion.Vec, terrain Terrain, trip *Trip) motion.Vec {
	wanted := terrain.confine(d.Position.Add(step.Flat()))
	settled, wall, ok := terrain.Settle(wanted, d.Body(), min(step.Flat().Len(), stride))
	if ok && terrain.holds(settled) {
		d.Position = settled
	}
	into := -step.Dot(wall.Normal)
	if into <= 0 {
		return step
	}
	trip.Path = append(trip.Path, d.Position)
	impact := max(-d.Velocity.Dot(wall.Normal), 0)
	trip.Bump = max(trip.Bump, impact)
	d.Velocity = d.Velocity.Add(wall.Normal.Scale(impact))
	if wall.Surface.Kind == collide.Spring {
		d.Knock, trip.Sprang = wall.Normal.Scale(wall.Surface.Bounce), true
	}
	return step.Add(wall.Normal.Scale(into))
}

// fall takes one vertical step, and returns the step with which to go on.
func (d *Dog) fall(rise float64, terrain Terrain, trip *Trip) float64 {
	body := d.Body()
	if rise > 0 {
		highest := max(terrain.Ceiling(d.Position, body)-body.Height, d.Position.Y)
		d.Position.Y = motion.Snap(min(d.Position.Y+rise, highest))
		if d.Position.Y >= motion.Snap(highest) {
			d.Velocity.Y = min(d.Velocity.Y, 0)
		}
		return rise
	}
	below := terrain.Support(d.Position, body)
	drop := d.Position.Y - below.Height
	// A dog who was standing keeps to a slope, and walks down what he could walk up.
	if drop > -rise && (!d.Grounded || drop > body.Step) {
		d.Position.Y, d.Grounded = motion.Snap(d.Position.Y+rise), false
		return rise
	}
	if !d.Grounded {
		trip.Landing = max(-d.Velocity.Y, 0)
	}
	d.Position.Y, d.Velocity.Y = min(below.Height, d.Position.Y), 0
	d.Grounded, d.Footing = true, below
	return 0
}
