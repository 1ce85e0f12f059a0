package actors

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// ball is the room that something takes up.
type ball struct {
	centre motion.Vec
	radius float64
}

// over returns how far to raise a ball for daylight to show between it and another, as the eye sees them.
func (p *Picture) over(raised, other ball) float64 {
	magnified := raised.centre.Sub(p.lens.Eye).Dot(p.lens.Forward) / other.centre.Sub(p.lens.Eye).Dot(p.lens.Forward)
	if other.radius == 0 || magnified <= 0.5 {
		return 0
	}
	off, room := raised.centre.Sub(p.lens.Eye.Lerp(other.centre, magnified)), raised.radius+other.radius*magnified
	inLine := motion.Progress(math.Abs(off.Dot(p.right)), room, room/2) * motion.Progress(off.Dot(p.up), -room, -room/2)
	return max(0, 1.2*room-off.Dot(p.up)) * inLine
}

// overDog returns how far to raise a ball that would seem to touch the dog.
func (p *Picture) overDog(at motion.Vec, radius float64) float64 {
	return p.over(ball{at, radius}, ball{p.lens.Dog.Raised(0.4 * p.lens.DogSize), 1.15 * p.lens.DogSize}) // with his ears up
}

// figure is the room that somebody takes up, with his hat and his hands.
type figure struct {
	feet           motion.Vec
	height, radius float64
}

// overFigure returns how far to raise a ball to stand above a figure that is in line with it. It starts to rise before
// they touch, so that it is never halfway up his side. It also returns how many times as far away as he it is.
func (p *Picture) overFigure(raised ball, f figure) (lift, magnified float64) {
	top := f.feet.Raised(f.height)
	depth := top.Sub(p.lens.Eye).Dot(p.lens.Forward)
	if f.radius == 0 || depth <= 0 {
		return 0, 0
	}
	magnified = raised.centre.Sub(p.lens.Eye).Dot(p.lens.Forward) / depth
	off, room := raised.centre.Sub(p.lens.Eye.Lerp(top, magnified)), raised.radius+f.radius*magnified
	below, tall := -off.Dot(p.up), f.height*magnified
	inLine := motion.Progress(math.Abs(off.Dot(p.right)), room+raised.radius, room) * motion.Progress(below, tall+raised.radius, tall)
	return max(0, below+1.2*raised.radius) * inLine, magnified
}

// overFigures returns how far to raise a ball to clear the dog and the creatures near the eye.
func (p *Picture) overFigures(raised ball) float64 {
	dog := figure{p.lens.Dog.Raised(-0.8 * p.lens.DogSize), 2 * p.lens.DogSize, 0.8 * p.lens.DogSize}
	over := func(f figure) float64 {
		lift, magnified := p.overFigure(raised, f)
		return lift * motion.Progress(magnified, 0.75, 0.85) // one who is well behind it is only background
	}
	highest := over(dog)
	for _, f := range p.standing {
		highest = max(highest, over(f))
	}
	return highest
}

// headroom returns how far a ball can rise before it comes to the top of the picture.
func (p *Picture) headroom(b ball) float64 {
	to := b.centre.Sub(p.lens.Eye)
	return to.Dot(p.lens.Forward)*p.halfHeight - to.Dot(p.up) - 1.2*b.radius
}

// offTheEdge returns a sideways move for a ball near the lens, which keeps it inside the picture for longer and then
// takes it out quickly, so that it is seldom cut in half.
func (p *Picture) offTheEdge(centre motion.Vec, radius float64) motion.Vec {
	const near, far, slips = 1.2, 1.7, 0.2 // times the dog's distance; the share of its crossing in which it leaves
	if p.lens.DogSize == 0 || radius > widestTurner {
		return motion.Vec{}
	}
	to := centre.Sub(p.lens.Eye)
	depth, aside := to.Dot(p.lens.Forward), to.Dot(p.right)
	reach := radius * math.Hypot(1, p.halfWidth)
	crossed := (math.Abs(aside) - depth*p.halfWidth) / reach // from −1, just inside, to 1
	if math.Abs(crossed) >= 1 || depth <= 0 {
		return motion.Vec{}
	}
	drawn := 2*motion.EaseInOut(motion.Progress(crossed, -0.3-slips, -0.3+slips)) - 1
	return p.right.Scale(math.Copysign(1, aside) * (drawn - crossed) * reach * motion.Progress(depth/p.lens.Dog.Distance(p.lens.Eye), far, near))
}
