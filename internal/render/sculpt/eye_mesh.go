package sculpt

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

const ink level.Color = 0x22141c

// spot is a place on an eye, in its widths and heights, and how much lighter it is there.
type spot struct{ x, y, lift, shade float32 }

// loop is a closed line, as a function of the direction from its middle.
type loop func(sin, cos float32) spot

func circle(x, y, radius, lift float32) loop {
	return func(sin, cos float32) spot { return spot{x + radius*cos, y + radius*sin, lift, 0} }
}

// shaded returns the loop so much lighter at its top and at its bottom.
func (l loop) shaded(top, bottom float32) loop {
	return func(sin, cos float32) spot {
		s := l(sin, cos)
		s.shade = (top+bottom)/2 + sin*(top-bottom)/2
		return s
	}
}

// rim is the edge of the lids, moved out by so much above and below. The lower lid is flatter, as in a smile.
func rim(above, below, lift float32) loop {
	return func(sin, cos float32) spot {
		out := 1 + below + (above-below)*mgl32.Clamp(0.35+0.75*sin, 0, 1)
		return spot{out * cos, out * sin * (0.88 + 0.08*sin*sin*sin), lift, 0}
	}
}

// pieces builds the eye in layers: the white, the iris, the glints, and the lids over their edges.
func (e *Eye) pieces(distance float32) []Piece {
	const layer, fewest, most = 0.022, 6, 28
	pixels := e.width / (distance * pixel)
	if pixels < 0.7 {
		return nil
	}
	segments := min(max(segmentsFor(1.6*e.width, distance)+2, 10), most)
	open, iris, shut := Piece{Joint: e.Open}, Piece{Joint: e.Iris}, Piece{Joint: e.Shut}
	dark, sclera, glint := level.Material{Color: ink}, level.Material{Color: 0xfffaf2, Glow: 0.1}, level.Material{Color: 0xffffff, Glow: 0.55}
	// Both irises look ahead, however far round the head they are. They touch the upper lid, or the eye would stare.
	x, y, radius := mgl32.Clamp(-0.4*e.out.X()*e.out.Z(), -0.1, 0.1), float32(0.09), e.iris
	radius += 0.08 * mgl32.Clamp(pixels/12-1, 0, 1) // a small eye needs more white to be read
	line := dark
	if _, strongest := tones(e.skin.Color); strongest < 0x48 { // as on a raccoon's mask
		line = sclera
	}
	if pixels < 3.2 {
		const few = 8
		if pixels > 1.6 || line == sclera {
			e.fill(&open, sclera, few, circle(0, 0, 0, 2*layer), rim(0.06, 0.06, 2*layer))
		}
		e.fill(&open, dark, few, circle(x, y, 0, 5*layer), circle(x, y, radius, 5*layer))
		if pixels > 1.6 {
			e.fill(&open, glint, 4, circle(x+0.25, 0.33, 0, 8*layer), circle(x+0.25, 0.33, 0.32, 8*layer))
		}
		return []Piece{open, e.shutLine(shut, line, 3)}
	}
	e.fill(&open, sclera, segments, circle(0, 0, 0, -layer), rim(0.02, 0.02, 0).shaded(-0.14, 0.08))
	pupil, edge := circle(x, y+0.03, 0.7*radius, 2*layer), circle(x, y, radius, layer)
	e.fill(&iris, dark, segments, circle(x, y, 0, 2*layer), pupil)
	e.fill(&iris, level.Material{Color: e.color, Glow: 0.05}, segments, pupil.shaded(-0.4, 0.45), edge.shaded(-0.49, -0.12))
	e.fill(&open, glint, max(segments/2, fewest), circle(x+0.26, 0.36, 0, 4*layer), circle(x+0.26, 0.36, 0.24, 4*layer))
	e.fill(&open, dark, segments, rim(-0.02, 0, 2.5*layer), rim(0.17, 0.045, 4*layer))
	if pixels > 6 {
		e.fill(&open, glint, fewest, circle(x-0.27, -0.25, 0, 4*layer), circle(x-0.27, -0.25, 0.1, 4*layer))
	}
	lids := Piece{Joint: e.Open, Fur: 1}
	e.fill(&lids, e.skin, segments, rim(0.17, 0.045, 4*layer).shaded(-0.12, 0), rim(0.42, 0.24, -0.22).shaded(0.02, -0.04))
	return []Piece{open, iris, lids, e.shutLine(shut, line, segments/2)}
}

// fill adds the bands between loops, from the innermost out.
func (e *Eye) fill(p *Piece, paint level.Material, segments int, loops ...loop) {
	first, count := uint32(len(p.Vertices)), uint32(segments)
	for _, l := range loops {
		for i := range segments {
			s := l(sincos(float32(i) / float32(segments)))
			normal := e.out.Add(e.right.Mul(0.3 * s.x)).Add(e.up.Mul(0.3 * s.y))
			p.Vertices = append(p.Vertices, corner(paint, e.at(s.x, s.y, s.lift), normal, s.shade))
		}
	}
	for band := range uint32(len(loops) - 1) {
		for i := range count {
			a, b := first+band*count+i, first+band*count+(i+1)%count
			p.Indices = append(p.Indices, a, a+count, b+count)
			if p.Vertices[a].Position != p.Vertices[b].Position {
				p.Indices = append(p.Indices, a, b+count, b)
			}
		}
	}
}

// shutLine is the arch of a laughing eye. It has two sides, as it is turned upside down for a sleeping one.
func (e *Eye) shutLine(p Piece, paint level.Material, steps int) Piece {
	for i := range steps + 1 {
		angle := math.Pi * (0.08 + 0.84*float64(i)/float64(steps))
		sin, cos := float32(math.Sin(angle)), float32(math.Cos(angle))
		for _, side := range [...]float32{-1, 1} {
			out := side * (0.07 + 0.09*sin)
			p.Vertices = append(p.Vertices, corner(paint, e.at((0.95+out)*cos, (0.62+out)*sin-0.35, 0.1), e.out, 0))
		}
	}
	for i := range uint32(steps) {
		p.Indices = append(p.Indices, 2*i, 2*i+1, 2*i+3, 2*i, 2*i+3, 2*i+2)
	}
	back := uint32(len(p.Vertices))
	p.Vertices = append(p.Vertices, p.Vertices...)
	for i := len(p.Indices) - 1; i >= 0; i-- {
		p.Indices = append(p.Indices, back+p.Indices[i])
	}
	return p
}
