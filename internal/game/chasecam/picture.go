package chasecam

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
)

// Figure is a creature, a thing, a landmark or a face in the scenery, taken as an upright egg.
type Figure struct {
	Middle, Velocity motion.Vec
	Radius, Height   float64
	Scenery          bool // he may stand before it, and it matters less than a face
}

// wide is the shape of the usual screen.
const wide = 16.0 / 9

// picture is a view as it shows on the usual screen. Places in it are measured one unit from the eye.
type picture struct {
	eye, forward, right, up motion.Vec
	half                    float64 // of its height
}

func pictureOf(view camera.View) picture {
	forward := view.Target.Sub(view.Eye).Unit()
	right := motion.Vec{X: -forward.Z, Z: forward.X}.Unit()
	return picture{view.Eye, forward, right, right.Cross(forward), math.Tan(view.FOV / 2)}
}

// place returns where a point shows, and how far ahead it is. One behind the eye lies far outside.
func (p *picture) place(point motion.Vec) (x, y, depth float64) {
	to := point.Sub(p.eye)
	depth = max(to.Dot(p.forward), 0.1)
	return to.Dot(p.right) / depth, to.Dot(p.up) / depth, depth
}

// tangle returns how badly the dog's head overlaps a figure at a place, from 0 to 1. A speck does not count, nor a
// giant, who is only a backdrop.
func (p *picture) tangle(dog *entities.Dog, f *Figure, at motion.Vec) float64 {
	const apart, merged, nearBehind, farBehind = 1.1, 0.2, 25, 50
	if f.Scenery {
		return 0
	}
	x, y, depth := p.place(Head(dog).AddScaled(motion.Heading(dog.Heading), 0.25*dog.Height))
	fx, fy, fDepth := p.place(at)
	head, across, up := 0.36*dog.Height/depth, f.Radius/fDepth, f.Height/2/fDepth
	gap, size := math.Hypot((fx-x)/(head+across), (fy-y)/(head+up)), math.Sqrt(across*up)/head
	return motion.Progress(gap, apart, merged) * motion.Progress(size, 0.25, 0.55) * motion.Progress(size, 4, 2.5) *
		motion.Progress(fDepth-depth, farBehind, nearBehind)
}

// grandeur returns how much it matters that a figure is seen whole, from 0 to 1.
func (f *Figure) grandeur(from motion.Vec) float64 {
	size := f.Height / f.Middle.Distance(from)
	if f.Scenery { // from its foot, no picture holds it
		return 0.7 * motion.Progress(size, 0.15, 0.27) * motion.Progress(size, 1, 0.75)
	}
	return motion.Progress(f.Height, 4, 7) * motion.Progress(size, 0.1, 0.22)
}

// shown returns the share of a figure's top, where its face is, that lies in the picture.
func (p *picture) shown(f *Figure, at motion.Vec) float64 {
	within := func(low, high, edge float64) float64 { return max(min(high, edge)-max(low, -edge), 0) / (high - low) }
	x, y, depth := p.place(at)
	across, up := math.Hypot(1, x)*f.Radius/depth, f.Height/2/depth
	return within(x-across, x+across, wide*p.half) * within(y+up/4, y+up, p.half)
}

// looming returns how much stands close before the lens, across the picture, from 0 to 1.
func (p *picture) looming(s Scene, near *scenery) (share float64) {
	bearings := [...]float64{-0.85, -0.55, -0.25, 0.25, 0.55, 0.85} // as shares of half the width
	_, y, depth := p.place(Head(s.Dog))
	for _, x := range bearings {
		to := p.eye.AddScaled(p.forward.AddScaled(p.up, y).AddScaled(p.right, x*wide*p.half), depth)
		share += motion.Progress(near.openWay(s, p.eye, to), 1, 0.4)
	}
	return share / float64(len(bearings))
}

// belly returns the lowest point of a dog that should be seen.
func belly(dog *entities.Dog) motion.Vec { return dog.Position.Raised(0.3 * dog.Height) }

// Flaws is what is wrong with a picture of the dog.
type Flaws struct {
	Tangled bool // his head overlaps a figure
	Cropped bool // the picture's edge cuts a large one
	Sunk    bool // something hides his body
	Hemmed  bool // much stands close before the lens
}

// Flaws judges a view of the scene that was refined last.
func (c *Camera) Flaws(view camera.View) (flaws Flaws) {
	p, s := pictureOf(view), c.scene
	for i := range s.Figures {
		f := &s.Figures[i]
		shown := p.shown(f, f.Middle)
		flaws.Tangled = flaws.Tangled || p.tangle(s.Dog, f, f.Middle) > 0.5
		flaws.Cropped = flaws.Cropped || f.grandeur(view.Eye) > 0.5 && 0.15 < shown && shown < 0.8
	}
	flaws.Sunk, flaws.Hemmed = c.scenery.openWay(s, belly(s.Dog), view.Eye) < 1, p.looming(s, &c.scenery) > 0.15
	return flaws
}
