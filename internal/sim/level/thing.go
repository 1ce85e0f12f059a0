package level

import "rudi-foodi/internal/sim/motion"

// largestGrowth is how many times its first size a ball can become.
const largestGrowth = 10

// Thing is a loose thing: a ball that rolls, or a box that slides, stacks and topples.
type Thing struct {
	Figure
	Ball   bool
	Size   motion.Vec // of its body, with Scale applied; a ball's is the same along every axis
	Center motion.Vec // of its body, from At and before Yaw, with Scale applied
	Weight float64    // a dog's is 1
	Bouncy float64    // the share of its speed that a bounce leaves it
	Grows  float64    // it grows to this many times its size as it rolls; 1 if it does not
	Dogs   int        // it takes so many to push or carry it
	Carry  bool       // a dog can pick it up
	Needed bool       // a condition names it, so it must never be lost
}

// thingEntry is an entry in the list of things.
type thingEntry struct {
	figure
	Thing
}

func (r *reader) things(top *table) []thingEntry {
	const lightest, heaviest, ballBounce, boxBounce = 0.01, 1000, 0.6, 0.1
	var all []thingEntry
	total := limited{what: "things", most: MaxThings}
	for _, t := range entries(top, "things") {
		body, bouncy := t.get("body"), t.get("bouncy")
		e := thingEntry{Thing: Thing{
			Weight: t.get("weight").number(0, lightest, heaviest), Grows: t.get("grows").number(1, 1, largestGrowth),
			Dogs: t.get("dogs").whole(1, 1, maxDogs), Carry: t.get("carry").flag(false),
		}}
		e.figure = r.figure(t)
		e.Ball = e.form != nil && e.form.shape.Ball()
		if body.given() {
			e.Ball = body.choice("body", []string{"box", "ball"}) == 1
		}
		if e.Bouncy = bouncy.share(boxBounce); e.Ball {
			e.Bouncy = bouncy.share(ballBounce)
		}
		total.add(e.item)
		all = append(all, e)
	}
	return all
}

func (b *builder) addThings(all []thingEntry) {
	const (
		smallest, largest = 0.3, 60 // any side of a body
		volumeOfUnit      = 100     // a thing of this volume weighs as much as a dog, and only its `weight` makes one heavier
		lightest          = 0.05
	)
	for _, e := range all {
		for _, f := range b.figures(e.figure, Ref{SortThing, len(b.level.Things)}) {
			thing, bounds := e.Thing, b.level.Models[f.Model].Bounds
			size := bounds.Size().Scale(f.Scale)
			if side := max(size.X, size.Y, size.Z); thing.Ball {
				size = motion.Vec{X: side, Y: side, Z: side}
			}
			if max(size.X, size.Y, size.Z) > largest {
				b.refuse("is larger than a thing's limit of %d", largest)
			}
			thing.Figure, thing.Center = f, bounds.Center().Scale(f.Scale).Snap()
			thing.Size = motion.Vec{X: max(size.X, smallest), Y: max(size.Y, smallest), Z: max(size.Z, smallest)}.Snap()
			if thing.Weight == 0 {
				thing.Weight = motion.Snap(motion.Clamp(size.X*size.Y*size.Z/volumeOfUnit, lightest, 1))
			}
			b.level.Things = append(b.level.Things, thing)
		}
	}
}
