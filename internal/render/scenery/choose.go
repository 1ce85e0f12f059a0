package scenery

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Ranges collects the stretches of a Geometry's indices that are to be drawn.
type Ranges interface{ Add(first, count int32) }

// Choice is where the pieces of a view go: to the list for their use, and within that for their family.
type Choice struct {
	Fading  [Families]Ranges // those that may hide the dog
	Distant Ranges           // those that are small on the screen, and show no pattern there
	Solid   [Families]Ranges
	Floor   [Families]Ranges

	Mirrors bool // some near ground is water, or glossy

	// These have some of the pieces once more.
	Ghosts    Ranges // all that are fading
	Occluders Ranges // solid ones that are large on the screen, whose depth is drawn first to spare shading what they hide
}

// Sight is what matters of a view when choosing.
type Sight struct {
	Frustum Frustum
	Eye     mgl32.Vec3
	Pixel   float32 // the smallest thing worth drawing, one unit in front of the eye
	Small   float32 // likewise, the widest that counts as distant
	Fine    float32 // and the longest repeat of a pattern that such a piece can do without
	Fog     bool
	Focus   float32 // the distance beyond which the picture grows soft, and can do with less detail; or 0

	// Whatever comes between the eye and the dog fades, in a window around him.
	Feet   mgl32.Vec3
	Window float32 // its radius where he stands, or 0 for none
	Open   bool    // he is hidden, or lately was. Otherwise only what is at the eye fades
}

// Burst reports whether the crate that a level.Part names is gone.
type Burst func(crate int) bool

func (p *piece) gone(burst Burst) bool {
	return p.hidden || p.Crate != 0 && burst(p.Crate) || p.ornament != nil && p.ornament.size == 0
}

// Choose adds what can be seen, near before far.
func (s *Scenery) Choose(sight *Sight, burst Burst, into *Choice) {
	for i := range s.areas {
		a := &s.areas[i]
		if a.distance = a.center.Sub(sight.Eye).Len(); a.broad {
			a.distance = math.MaxFloat32
		}
	}
	slices.SortFunc(s.areas, func(a, b area) int { return cmp.Compare(a.distance, b.distance) })
	for _, a := range s.areas {
		if !a.broad && !sight.Frustum.Touches(a.center, a.radius) {
			continue
		}
		for i := range a.pieces {
			p := &a.pieces[i]
			distance := p.center.Sub(sight.Eye).Len() - p.radius
			if !sight.shows(p, distance) || p.gone(burst) {
				continue
			}
			into.add(p, sight, distance)
		}
	}
}

func (c *Choice) add(p *piece, sight *Sight, distance float32) {
	const farthestMirror = 45
	c.Mirrors = c.Mirrors || p.mirrors() && distance < farthestMirror
	apparent := distance * sight.coarseness(distance)
	d, list := p.at(apparent*sight.Pixel/referencePixel), c.Solid[p.family]
	switch {
	case sight.blockedBy(p, distance):
		list = c.Fading[p.family]
		c.Ghosts.Add(d.first, d.count)
	case p.role == floor:
		list = c.Floor[p.family]
	case p.facet() < sight.Small*apparent && p.repeat <= sight.Fine*max(distance, 0):
		list = c.Distant
	case p.occludes(d, distance):
		c.Occluders.Add(d.first, d.count)
	}
	list.Add(d.first, d.count)
}

// coarseness returns how many times further off a piece may be taken to be. The eye is on what is in focus.
func (s *Sight) coarseness(distance float32) float32 {
	const sharpest, softest, softFrom, softAt = 0.6, 1.5, 1.5, 9 // the last two times the focus
	if s.Focus == 0 {
		return 1
	}
	return sharpest + (softest-sharpest)*mgl32.Clamp((distance/s.Focus-softFrom)/(softAt-softFrom), 0, 1)
}

// occludes reports whether a piece covers enough pixels for each of its triangles to be worth drawing twice.
func (p *piece) occludes(d detail, distance float32) bool {
	const leastAngle, trianglesPerSquareRadian = 0.3, 400
	angle := p.width / max(distance+p.width/2, 1)
	return angle > leastAngle && float32(d.count/3) < trianglesPerSquareRadian*angle*angle
}

func (s *Sight) shows(p *piece, distance float32) bool {
	const (
		smallest = 2.5 // pixels of radius
		fogEnds  = 850
		skyline  = 0.012 // radians above the horizon, below which something lost in fog has the colour of the sky
	)
	least := smallest * s.Pixel * distance * s.coarseness(distance)
	if p.Material.Glow > 0 { // a lit sign must keep its strokes
		least /= 4
	}
	switch {
	case p.radius < least, !s.Frustum.Touches(p.center, p.radius):
		return false
	case s.Fog && distance > fogEnds && p.top() < s.Eye.Y()+skyline*distance:
		return false
	}
	return p.role != wall || s.Eye.Sub(p.center).Dot(p.axes.Col(2)) < 0
}

// AtTheEye is the distance within which a piece fades whether or not it hides the dog.
const AtTheEye = 2.6

// blockedBy errs toward yes: the shader works out how much of the piece really fades.
func (s *Sight) blockedBy(p *piece, distance float32) bool {
	const step = 0.3 // what rises no higher than this above his feet cannot hide him, unless the eye is lower
	if s.Window == 0 || distance >= s.Feet.Sub(s.Eye).Len() || p.top() <= min(s.Feet.Y()+step, s.Eye.Y()) {
		return false
	}
	toward, margin := s.Feet.Add(mgl32.Vec3{0, s.Window / 2, 0}), s.Window*1.8
	if !s.Open {
		if p.rolls() { // its box holds much air, and it has too many triangles to draw twice for nothing
			_, top := p.column(s.Eye.X(), s.Eye.Z())
			outline := p.footprint()
			return s.Eye.Y()-top < AtTheEye && outline.outside(s.Eye.X(), s.Eye.Z()) < AtTheEye
		}
		toward, margin = s.Eye.Add(toward.Sub(s.Eye).Mul(0.01)), AtTheEye
	}
	enter, leave := p.span(s.Eye, toward, margin)
	return enter <= leave
}
