package sculpt

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
)

// neighbour is a lump that is near enough to change another, and how it does.
type neighbour struct {
	*lump
	blend  float32 // the distance over which the two melt together, or 0
	yields float32 // how far the other's normal turns to its own, where they meet
	fillet bool    // whether the crease between them is filled. That would fray a border between two colours
	marked bool    // the other may be a stripe on it
	shades float32 // the distance within which it keeps light off, or 0
	hides  bool    // the two move as one
}

func (f *Figure) findNeighbours() {
	const most = 64 // one for each bit of knead's answer
	for i := range f.lumps {
		own := &f.lumps[i]
		for j := range f.lumps {
			other := &f.lumps[j]
			if i == j || !other.solid || other.distance(own.center) > own.half.Len()+other.girth || other.girth < own.girth/5 {
				continue
			}
			if n := f.meet(own, other); n.blend > 0 || n.shades > 0 || n.hides {
				own.neighbours = append(own.neighbours, n)
			}
		}
		// The largest has the last word.
		slices.SortStableFunc(own.neighbours, func(a, b neighbour) int { return cmp.Compare(a.girth, b.girth) })
		own.neighbours = own.neighbours[max(len(own.neighbours)-most, 0):]
	}
}

func (f *Figure) meet(own, other *lump) neighbour {
	const shiny = 0.45 // a nose or a button stands out
	n := neighbour{lump: other, hides: own.Joint == other.Joint}
	grows := f.growsFrom(own.Joint, other.Joint)
	carriesHead := f.growsFrom(other.Joint, own.Joint) && f.Joints[other.Joint-1].Kind == level.Head
	if (n.hides || grows || carriesHead) && other.girth > own.girth/3 {
		n.shades = 0.9 * other.girth
	}
	trinket := own.Material.Gloss > other.Material.Gloss+shiny || other.Material.Gloss > own.Material.Gloss+shiny
	if !own.soft() || !other.soft() || trinket || !n.hides && !grows {
		return n
	}
	// The smaller gives way, as the larger has too few corners to follow it.
	mine, theirs := own.girth*own.girth*own.girth, other.girth*other.girth*other.girth
	n.blend, n.yields = 0.9*min(own.girth, other.girth), theirs/(mine+theirs)
	if grows {
		n.yields = min(1.5*n.yields, 0.85)
	}
	if own.Material.Color == other.Material.Color {
		n.fillet, n.blend = n.hides, 1.2*n.blend
	} else {
		n.marked = n.hides && other.girth > 1.3*own.girth && own.band()
	}
	return n
}

// growsFrom reports whether a joint is flesh that hangs from another.
func (f *Figure) growsFrom(joint, parent int) bool {
	return joint > 0 && f.Joints[joint-1].Parent == parent && f.Joints[joint-1].Kind != level.Wheel
}

// knead moves, turns and shades a corner as its neighbours ask. It returns a bit for each one that buries it.
func (f *Figure) knead(own *lump, v *scenery.Vertex, normal vec, shade, distance float32) (buried uint64) {
	const filled, deepest, topLight, bellyShade = 0.15, 0.25, 0.07, 0.1
	var swell, occluded float32
	turned := normal
	for i := range own.neighbours {
		n := &own.neighbours[i]
		d := n.distance(v.Position)
		facets := 1.6 * pixel * (distance + n.curve()) // how deep they cut into a true curve, at most
		if n.hides && d < -2*facets {
			buried |= 1 << i
		}
		if d > max(n.blend, n.shades) {
			continue
		}
		away := n.normal(v.Position)
		facing := normal.Dot(away)
		if n.shades > 0 {
			occluded += fade(d, n.shades) * mgl32.Clamp(0.75-facing, 0, 1)
		}
		if n.blend == 0 {
			continue
		}
		// Two faces that look at each other across a gap stay apart.
		share := n.yields * fade(d, n.blend) * mgl32.Clamp(2+2*facing, 0, 1)
		if n.marked && facing > 0.8 && d > -2*facets { // it lies just clear, or the facets of the two would fray its edge
			swell, share = max(swell, 0.7*facets-d), max(share, fade(d, 3*n.blend))
		}
		turned = lerp(turned, away, share)
		if n.fillet {
			swell = max(swell, filled*n.blend*fade(mgl32.Abs(d), n.blend)*mgl32.Clamp(1-facing, 0, 1)*min(2*n.yields, 1))
		}
	}
	turned = unit(turned)
	for i := range f.Eyes { // they were seated on the head as it was
		swell *= mgl32.Clamp(v.Position.Sub(f.Eyes[i].center).Len()/f.Eyes[i].height-1.5, 0, 1)
	}
	v.Position = v.Position.Add(normal.Mul(swell))
	low := 1 - mgl32.Clamp(v.Position.Y()/float32(max(f.Bounds.Max.Y, 0.1)), 0, 1)
	v.Light(turned, shade+topLight*turned.Y()-bellyShade*low*low-deepest*min(occluded, 1)*float32(1-own.Material.Glow))
	return buried
}
