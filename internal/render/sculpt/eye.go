package sculpt

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Eye takes the place of the discs and balls on an eye's joint. Its joints are numbered as a level.Part's are.
type Eye struct {
	Open, Iris, Shut int

	center, right, up, out vec     // of the plane that its rim lies in
	width, height          float32 // from its middle to its rim
	iris                   float32 // as a share of those
	color                  level.Color
	skin                   level.Material
}

const brown level.Color = 0x9a5428

// curvature is the radius of an eye's ball, in its widths.
const curvature = 2.1

// openEyes replaces what is on each eye's joint, unless that is no round eye.
func (f *Figure) openEyes() {
	for i, joint := range f.Joints {
		if joint.Kind != level.Eye {
			continue
		}
		eye, front, found := f.takeEye(i + 1)
		if !found {
			continue
		}
		eye.seat(f, joint.Parent, front)
		f.Parts = slices.DeleteFunc(f.Parts, eye.hoods)
		middle := eye.at(0, 0, 0)
		f.Joints[i].Pivot = wide(middle)
		f.Joints = append(f.Joints,
			level.Joint{Kind: level.Eye, Parent: eye.Open, Pivot: wide(middle.Sub(eye.out.Mul(curvature * eye.width)))},
			level.Joint{Kind: level.Eye, Parent: joint.Parent, Pivot: wide(middle)},
		)
		eye.Iris, eye.Shut = len(f.Joints)-1, len(f.Joints)
		f.Eyes = append(f.Eyes, eye)
	}
}

func wide(v vec) motion.Vec { return motion.Vec{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])} }

// tones returns a colour's weakest and strongest channels.
func tones(c level.Color) (least, most uint8) {
	r, g, b := c.RGB()
	return min(r, g, b), max(r, g, b)
}

func white(c level.Color) bool {
	least, _ := tones(c)
	return least > 0xd8
}

// takeEye measures the eye on a joint, and removes its parts. It also returns how far they stood out from its center.
func (f *Figure) takeEye(joint int) (e Eye, front float32, found bool) {
	var ball lump
	for i := range f.Parts {
		if part := &f.Parts[i]; part.Joint == joint && (ball.Part == nil || part.Breadth() > ball.Breadth()) {
			ball = lumpOf(part)
		}
	}
	if ball.Part == nil || ball.Shape != level.Sphere && ball.Shape != level.Dome {
		return e, 0, false
	}
	e = Eye{Open: joint, color: brown, iris: 0.78}
	e.measure(&ball)
	bead, parent := !white(ball.Material.Color), f.Joints[joint-1].Parent
	var backing *level.Part
	if bead {
		backing = e.growToWhite(f, parent)
		bead = backing == nil
	}
	var kept []level.Part
	for i := range f.Parts {
		part := &f.Parts[i]
		l := lumpOf(part)
		offset := l.center.Sub(e.center)
		switch {
		case part == backing || part.Joint == joint && mgl32.Abs(offset.Dot(e.up)) < 0.85*e.height:
			if part.Breadth() <= float64(e.width) { // a glint
				continue
			}
			if least, most := tones(part.Material.Color); most-least > 0x38 {
				e.color = part.Material.Color
			}
			front, bead = max(front, offset.Dot(e.out)+l.reach(e.out)), bead && !white(part.Material.Color)
		case part.Joint == joint: // a brow
			kept = append(kept, *part)
			kept[len(kept)-1].Joint = parent
		default:
			kept = append(kept, *part)
		}
	}
	f.Parts = kept
	if bead && e.color == brown { // it needs room for a white
		room := mgl32.Clamp(0.7*mgl32.Abs(e.center.X())/e.width, 1, 1.2)
		e.width, e.height, e.iris = room*e.width, room*e.height, 0.8
	} else {
		e.width, e.height = 0.94*e.width, 0.94*e.height
	}
	return e, front, true
}

// growToWhite looks on a joint for a flat white that the eye lies on. If there is one, the eye takes its size.
func (e *Eye) growToWhite(f *Figure, joint int) *level.Part {
	for i := range f.Parts {
		l := lumpOf(&f.Parts[i])
		breadth := float32(l.Breadth())
		flat, fits := min(l.half[0], l.half[1], l.half[2]) < 0.4*breadth, breadth > 2*e.width && breadth < 5*e.width
		behind := l.solid && l.distance(e.center) < e.width/2 && l.center.Sub(e.center).Len() < 1.2*e.width
		if l.Joint == joint && flat && fits && behind && white(l.Material.Color) {
			e.measure(&l)
			return l.Part
		}
	}
	return nil
}

// hoods reports whether a part is a lid over the eye. It would droop over the eye's own, and stay when that shuts.
func (e *Eye) hoods(part level.Part) bool {
	const alike = 0x24
	offset := scenery.Vec(part.Center).Sub(e.center)
	least, most := tones(part.Material.Color)
	skinLeast, skinMost := tones(e.skin.Color)
	skin := math.Abs(float64(least)-float64(skinLeast)) < alike && math.Abs(float64(most)-float64(skinMost)) < alike
	above := offset.Dot(e.up) > 0.5*e.height && offset.Len() < 1.4*e.height && mgl32.Abs(offset.Dot(e.right)) < 0.4*e.width
	return part.Shape == level.Dome && skin && above && float32(part.Size.Len()) < 3.5*e.width
}

// measure takes the eye's place, bearing and size from a part.
func (e *Eye) measure(l *lump) {
	thin := 2
	for axis, half := range l.half {
		if half < 0.95*l.half[thin] {
			thin = axis
		}
	}
	e.center, e.out = l.center, l.axes.Col(thin)
	if l.Shape == level.Dome {
		e.out = l.axes.Col(1)
	} else if thin != 2 && e.out.Z() < 0 {
		e.out = e.out.Mul(-1)
	}
	e.face(e.out)
	e.width = l.reach(e.right)
	e.height = mgl32.Clamp(l.reach(e.up), 0.9*e.width, 1.25*e.width)
}

func (e *Eye) face(out vec) {
	e.out = unit(out)
	e.right = unit(vec{0, 1, -0.01}.Cross(e.out))
	e.up = e.out.Cross(e.right)
}

// reach returns how far an ellipsoid in the lump's box extends along a direction.
func (l *lump) reach(along vec) float32 {
	p := l.local(l.center.Add(along))
	return vec{p[0] * l.half[0], p[1] * l.half[1], p[2] * l.half[2]}.Len()
}

// seat lays the eye against the head that is on a joint, no further out than front, and takes its lids' colour from it.
func (e *Eye) seat(f *Figure, joint int, front float32) {
	var under []lump
	for i := range f.Parts {
		if l := lumpOf(&f.Parts[i]); l.solid && l.Joint == joint && float32(l.Breadth()) > 1.6*e.width && l.distance(e.center) < 1.5*e.width {
			under = append(under, l)
		}
	}
	e.skin = level.Material{Color: brown}
	highest := front - 0.6*e.bulge(0, 0)
	if len(under) == 0 {
		e.center = e.center.Add(e.out.Mul(highest))
		return
	}
	head := slices.MinFunc(under, func(a, b lump) int {
		return cmp.Compare(a.distance(e.at(0, 0.5, 1)), b.distance(e.at(0, 0.5, 1)))
	})
	e.skin = level.Material{Color: head.Material.Color, Glow: head.Material.Glow}
	if normal := head.normal(e.at(0, 0, 0)); normal.Dot(e.out) > 0.75 {
		e.face(lerp(e.out, normal, 0.8))
	}
	// It sinks until the head is about to show through it.
	const steps, clearance = 24, 0.03
	e.center = e.center.Add(e.out.Mul(highest + 0.15*e.width))
	for range steps {
		for i := range 9 {
			sin, cos := sincos(float32(i) / 8)
			at := e.at(cos, sin, 0)
			if i == 8 {
				at = e.at(0, 0, 0)
			}
			for j := range under {
				// A muzzle or a cheek may cover its lower rim.
				if l := &under[j]; (l.Part == head.Part || sin > -0.1) && l.distance(at) < clearance*e.width {
					return
				}
			}
		}
		e.center = e.center.Sub(e.out.Mul(clearance * e.width))
	}
}

// bulge returns how far the eye's ball stands out of its plane, at a place in widths and heights.
func (e *Eye) bulge(x, y float32) float32 {
	radius := curvature * e.width
	x, y = x*e.width, y*e.height
	return sqrt(max(radius*radius-x*x-y*y, 0)) - sqrt(radius*radius-e.width*e.height)
}

// at returns a point of the ball, lifted by so many widths.
func (e *Eye) at(x, y, lift float32) vec {
	return e.center.Add(e.right.Mul(x * e.width)).Add(e.up.Mul(y * e.height)).Add(e.out.Mul(e.bulge(x, y) + lift*e.width))
}

func sincos(turn float32) (sin, cos float32) {
	s, c := math.Sincos(motion.FullTurn * float64(turn))
	return float32(s), float32(c)
}

// corner returns a painted vertex of the eye.
func corner(paint level.Material, at, normal vec, shade float32) scenery.Vertex {
	v := scenery.PaintOf(paint)
	v.Position = at
	v.Light(unit(normal), shade)
	return v
}
