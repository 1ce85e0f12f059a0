package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

// Two faces in one plane would flicker, so the later piece is drawn a little larger. These are in world units.
const (
	faceGap    = 0.005 // enough for the depth buffer
	mostMargin = 0.06  // too little to see. A longer chain of overlapping pieces starts again from 0.
	samePlane  = 0.001
)

// bounds is a box along the world's axes.
type bounds struct{ low, high mgl32.Vec3 }

func (p *piece) bounds() bounds {
	half := mgl32.Vec3{p.reach(mgl32.Vec3{1, 0, 0}), p.halfHeight(), p.reach(mgl32.Vec3{0, 0, 1})}
	return bounds{p.center.Sub(half), p.center.Add(half)}
}

// overlaps is false for boxes that only meet, such as tiles side by side.
func (b *bounds) overlaps(c *bounds) bool {
	for axis := range b.low {
		if b.low[axis] >= c.high[axis]-samePlane || c.low[axis] >= b.high[axis]-samePlane {
			return false
		}
	}
	return true
}

// separateFaces gives each piece the margin that lifts its faces clear of those of the earlier pieces that it overlaps.
// The margin depends on those alone, so a change to a level leaves the rest of it exactly as it was.
func separateFaces(pieces []piece) {
	const mostOverlaps = 200 // for each piece: it bounds the time that a heap of them takes
	boxes := make([]bounds, len(pieces))
	for i := range pieces {
		p := &pieces[i]
		if p.role != prop {
			continue
		}
		boxes[i] = p.bounds()
		if p.Mover != 0 {
			p.margin = 2.5 * faceGap // it may come to lie flush with anything
		}
		for j, overlaps := i-1, 0; j >= 0 && overlaps < mostOverlaps; j-- {
			if boxes[i].overlaps(&boxes[j]) {
				p.margin = max(p.margin, p.marginOver(&pieces[j]))
				overlaps++
			}
		}
		if p.margin > mostMargin {
			p.margin = 0
		}
	}
}

// marginOver returns the margin that the piece needs for none of its faces to be lost in one of an earlier piece's.
func (p *piece) marginOver(earlier *piece) (margin float32) {
	if p.Material == earlier.Material && p.Material.Pattern == level.Plain {
		return 0 // either will do
	}
	for axis, half := range p.half {
		normal := p.axes.Col(axis)
		extent, parallel := earlier.extentAlong(normal)
		if !parallel {
			continue
		}
		for _, out := range [...]mgl32.Vec3{normal, normal.Mul(-1)} {
			lead := p.center.Sub(earlier.center).Dot(out) + half - extent
			if onFloor := out.Y() < -0.99 && p.bottom() < samePlane; lead > -samePlane && !onFloor {
				margin = max(margin, earlier.margin+faceGap-lead)
			}
		}
	}
	return margin
}

// extentAlong returns how far the piece reaches from its middle in a direction, if it has a face that looks that way.
func (p *piece) extentAlong(direction mgl32.Vec3) (extent float32, hasFace bool) {
	const parallel = 0.9999
	local := p.axes.Transpose().Mul3x1(direction)
	for axis, half := range p.half {
		if mgl32.Abs(local[axis]) > parallel {
			return half, true
		}
	}
	if mgl32.Abs(local.Y()) < 1-parallel && p.half.X() == p.half.Z() && p.curve() >= p.half.X() {
		return p.half.X(), true // it is round, and so the same however it is turned
	}
	return 0, false
}
