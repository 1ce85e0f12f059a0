package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// ornament is a few small pieces that touch each other, such as a torch or a clump of flowers. One that would stand
// between the eye and the dog shrinks to its foot, where fading would leave a ghost of it.
type ornament struct {
	low, high mgl32.Vec3 // the corners of its box
	row       int        // its number among the movers
	size      float32    // from 0 to 1, in the latest view
}

func (o *ornament) middle() mgl32.Vec3 { return o.low.Add(o.high).Mul(0.5) }

// box returns the corners of the piece's upright bounds, a little widened.
func (p *piece) box() (low, high mgl32.Vec3) {
	const gap = 0.1
	half := mgl32.Vec3{p.reach(mgl32.Vec3{0: 1}) + gap, p.halfHeight() + gap, p.reach(mgl32.Vec3{2: 1}) + gap}
	return p.center.Sub(half), p.center.Add(half)
}

// ornamental reports whether a piece stays still, stands up, and is no part of a wall or a building. A long rail
// counts, so that it joins its posts into something too large to shrink.
func (p *piece) ornamental() bool {
	const longest, longestRail, broadest, kerb = 9, 30, 7, 0.55
	breadth := float32(p.Breadth())
	low := p.halfHeight() < kerb && breadth > 4*p.halfHeight() && breadth > 1.2 // what is planted in it is not joined by it
	return p.role == prop && p.Mover == 0 && p.Crate == 0 && (p.radius < longest || p.radius < longestRail && breadth < 1) && breadth < broadest && !low
}

// findOrnaments joins the pieces that touch, and keeps those groups that are small.
func (s *Scenery) findOrnaments(pieces []piece) {
	const widest, tallest, lowest = 9, 18, 1.4
	leaders := groupTouching(pieces)
	whole := map[int]*ornament{}
	for i := range pieces {
		if pieces[i].ornamental() {
			low, high := pieces[i].box()
			if whole[leaders[i]] == nil {
				whole[leaders[i]] = &ornament{low: low, high: high, size: 1}
			}
			o := whole[leaders[i]]
			for axis := range low {
				o.low[axis], o.high[axis] = min(o.low[axis], low[axis]), max(o.high[axis], high[axis])
			}
		}
	}
	for i := range pieces {
		o := whole[leaders[i]]
		if o == nil || len(s.Movers) > math.MaxUint16 {
			continue
		}
		if x, y, z := o.high.Sub(o.low).Elem(); max(x, z) < widest && lowest < y && y < tallest {
			if pieces[i].ornament = o; o.row == 0 {
				o.row, s.ornaments, s.Movers = len(s.Movers)/2, append(s.ornaments, o), append(s.Movers, stillRows[:]...)
			}
		}
	}
}

// groupTouching returns, for each piece, one that stands for all the ornamental pieces that it is joined to.
func groupTouching(pieces []piece) []int {
	const cell, crowded = 4, 48 // world units; the most pieces in one that another is compared with
	leaders, grid := make([]int, len(pieces)), map[[2]int][]int{}
	boxes := make([][2]mgl32.Vec3, len(pieces))
	leader := func(i int) int {
		for leaders[i] != i {
			leaders[i] = leaders[leaders[i]]
			i = leaders[i]
		}
		return i
	}
	cellOf := func(v float32) int { return int(math.Floor(float64(v / cell))) }
	for i := range pieces {
		if leaders[i] = i; !pieces[i].ornamental() {
			continue
		}
		low, high := pieces[i].box()
		boxes[i] = [2]mgl32.Vec3{low, high}
		for x := cellOf(low.X()); x <= cellOf(high.X()); x++ {
			for z := cellOf(low.Z()); z <= cellOf(high.Z()); z++ {
				near := grid[[2]int{x, z}]
				for _, j := range near[max(0, len(near)-crowded):] {
					if overlap(boxes[i], boxes[j]) {
						leaders[leader(i)] = leader(j)
					}
				}
				grid[[2]int{x, z}] = append(near, i)
			}
		}
	}
	for i := range leaders {
		leaders[i] = leader(i)
	}
	return leaders
}

func overlap(a, b [2]mgl32.Vec3) bool {
	for axis := range a[0] {
		if a[0][axis] > b[1][axis] || b[0][axis] > a[1][axis] {
			return false
		}
	}
	return true
}

// MakeWay shrinks the ornaments that lie between an eye and a dog, and restores the rest. Those that he is running at
// stay, or he would bump into what cannot be seen.
func (s *Scenery) MakeWay(eye, feet, velocity mgl32.Vec3) {
	const seconds = 0.6
	toEye := eye.Sub(feet)
	soon := feet.Add(toEye.Mul(mgl32.Clamp(seconds*velocity.Dot(toEye)/toEye.LenSqr(), 0, 1)))
	for _, o := range s.ornaments {
		s.resize(o, o.sizeBetween(eye, soon)*o.sizeUnder(feet))
	}
}

// Restore gives every ornament its full size.
func (s *Scenery) Restore() {
	for _, o := range s.ornaments {
		s.resize(o, 1)
	}
}

func (s *Scenery) resize(o *ornament, size float32) {
	if size != o.size {
		foot := o.middle()
		foot[1] = o.low.Y()
		o.size, size = size, max(size, 1e-3)
		s.Movers[2*o.row][3] = float32(math.Sqrt(float64(size)))
		s.Movers[2*o.row+1] = foot.Mul(1 - size).Vec4(0)
	}
}

// sizeUnder has a low ornament duck while he is in it, as he can be only if it is not solid.
func (o *ornament) sizeUnder(feet mgl32.Vec3) float32 {
	const tallest, body, ducked = 3.5, 0.9, 0.35 // a height; less than a dog's radius; a share of its size
	if o.high.Y()-o.low.Y() > tallest || feet.Y() > o.middle().Y() || feet.Y() < o.low.Y()-1 {
		return 1
	}
	half, off := o.high.Sub(o.low).Mul(0.5), o.middle().Sub(feet)
	outward := mgl32.Clamp(mgl32.Vec2{off.X(), off.Z()}.Len()/(min(half.X(), half.Z())+body), 0, 1)
	return ducked + (1-ducked)*outward*outward*outward
}

// sizeBetween leaves alone what he could touch, what is low in the picture, and what is well to one side of it.
// From afar, as in a level's shot, it leaves all alone.
func (o *ornament) sizeBetween(eye, feet mgl32.Vec3) float32 {
	const touches, lane, ease, farthestEye = 1.8, 2.8, 1.3, 26 // world units
	toEye, middle := eye.Sub(feet), o.middle()
	off, half := middle.Sub(feet), o.high.Sub(middle)
	length := mgl32.Vec2{toEye.X(), toEye.Z()}.Len()
	if length < 1 || length > farthestEye || off.LenSqr() > 4*toEye.LenSqr() {
		return 1
	}
	before := (off.X()*toEye.X() + off.Z()*toEye.Z()) / length
	aside := mgl32.Abs(off.X()*toEye.Z()-off.Z()*toEye.X())/length - max(half.X(), half.Z())
	gap := mgl32.Vec2{max(mgl32.Abs(off.X())-half.X(), 0), max(mgl32.Abs(off.Z())-half.Z(), 0)}.Len()
	sightLine := toEye.Y() * before / length
	ramp := func(excess float32) float32 { return mgl32.Clamp(excess/ease, 0, 1) }
	inTheWay := min(
		ramp(gap-touches), ramp(before), ramp(length+4-before), ramp((farthestEye-length)/4), ramp(lane*(1+1.2*before/length)-aside),
		ramp(2*(off.Y()+half.Y()-0.62*sightLine-0.5)), ramp(sightLine+4-off.Y()+half.Y()),
	)
	return 1 - inTheWay*inTheWay*(3-2*inTheWay)
}
