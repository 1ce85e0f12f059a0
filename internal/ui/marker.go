package ui

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/scene"
)

// World units.
const (
	treatSight  = 130 // further off than this, a treat is a speck
	catcherNear = 45
	storey      = 12 // so far above or below, he is no threat
)

var markerRate = motion.RatePerSecond(0.2)

// viewCone is a camera, the shape of its picture and what may stand in its way.
type viewCone struct {
	camera.View
	aspect float64
	props  *collide.Field
}

// project returns where a place is in the picture, from −1 to 1 across and down, and whether it is in it.
func (s viewCone) project(at motion.Vec) (canvas.Point, bool) {
	forward := s.Target.Sub(s.Eye).Unit()
	offset := at.Sub(s.Eye).Unturn(forward.Flat().Unit())
	level := forward.Flat().Len()
	depth, height := offset.Z*level+offset.Y*forward.Y, offset.Y*level-offset.Z*forward.Y
	half := max(depth, 1e-3) * math.Tan(s.FOV/2)
	point := canvas.Point{X: -offset.X / (half * s.aspect), Y: -height / half}
	return point, depth > 0 && math.Abs(point.X) < 1 && math.Abs(point.Y) < 1
}

// shows reports whether a place lies in the picture, with nothing solid before it.
func (s viewCone) shows(at motion.Vec) bool {
	_, framed := s.project(at)
	return framed && !s.props.Blocked(s.Eye, at)
}

// bearing returns the way to steer from one place to another, as an angle on the screen: up is ahead.
func (s viewCone) bearing(from, to motion.Vec) float64 {
	way := to.Sub(from).Unturn(s.Target.Sub(s.Eye).Flat().Unit())
	return math.Atan2(-way.Z, -way.X)
}

// marker is a pointer near the edge of a view.
type marker struct {
	wanted         bool
	goal           float64
	angle, showing float64
}

func (m *marker) animate(dt float64) {
	m.showing = fade(m.showing, m.wanted, dt)
	m.angle = markerRate.ApproachAngle(m.angle, m.goal, dt)
}

func (m *marker) aim(wanted bool, angle float64) {
	m.wanted = wanted
	if wanted {
		m.goal = angle
	}
	if m.showing == 0 {
		m.angle = m.goal
	}
}

func (h *hud) aimMarkers(world *scene.World, player *scene.Player, s viewCone) {
	nearest, needed := world.Treats.Nearest(player.Position)
	for _, treat := range world.Treats.Items {
		needed = needed && (!treat.Present || treat.At.Distance(player.Position) > treatSight || !s.shows(treat.At))
	}
	h.treatMarker.aim(needed, s.bearing(player.Position, nearest))

	if catcher := world.Actors.First(actor.Catcher); catcher != nil {
		const chest = 3
		apart := catcher.Position.Sub(player.Position)
		unseen := apart.Len() < catcherNear && math.Abs(apart.Y) < storey && !s.shows(catcher.Position.Raised(chest))
		h.catcherMarker.aim(unseen, s.bearing(player.Position, catcher.Position))
	} else {
		h.catcherMarker.aim(false, 0)
	}
}

// drawMarkers keeps the markers clear of what is taken already, and of each other: the last box is for the first.
func (h *hud) drawMarkers(area canvas.Rect, taken [5]canvas.Rect) {
	taken[len(taken)-1] = h.drawCatcherMarker(area, taken[:])
	h.drawTreatMarker(area, taken[:])
}

func (h *hud) drawCatcherMarker(area canvas.Rect, taken []canvas.Rect) canvas.Rect {
	size := 62 + 3*math.Sin(h.time*9)
	return h.drawMarker(h.catcherMarker, red, size, area, taken, func(at canvas.Point) {
		h.sticker(at.Around(size, size), size, glossy(red))
		h.Icon(icons.Net, at, size*0.72, 0, flat(white))
		h.badge(icons.Alert, at.Moved(-size*0.4, -size*0.36), 30, -0.2, butter)
	})
}

func (h *hud) drawTreatMarker(area canvas.Rect, taken []canvas.Rect) {
	const size = 52
	h.drawMarker(h.treatMarker, gold, size, area, taken, func(at canvas.Point) {
		h.sticker(at.Around(size, size), size, flat(paper))
		h.badge(icons.Bone, at.Moved(0, -1), size*0.68, -0.6, gold)
	})
}

// drawMarker draws a marker's pointer, and has its face drawn. It returns what that covers.
func (h *hud) drawMarker(m marker, color canvas.Color, size float64, area canvas.Rect, taken []canvas.Rect, face func(canvas.Point)) canvas.Rect {
	const side, stride = 120, 2 // of the marker with its pointer
	if m.showing == 0 {
		return canvas.Rect{}
	}
	if h.docks {
		return h.drawDocked(m, color, size, area, taken, face)
	}
	sin, cos := math.Sincos(m.angle)
	reach := min((area.W-side)/2/math.Abs(cos), (area.H-side)/2/math.Abs(sin))
	at := func() canvas.Point { return area.Middle().Moved(cos*reach, sin*reach) }
	for reach > side/2 && overlapsAny(at().Around(side, side), taken) {
		reach -= stride
	}
	tip := size/2 + 13 + 3*math.Sin(h.time*6)
	h.enlarged(at(), math.Sqrt(m.showing), func(at canvas.Point) {
		h.badge(icons.Pointer, at.Moved(cos*tip, sin*tip), 28, m.angle, color)
		face(at)
	})
	return at().Around(size, size)
}

// drawDocked draws a marker as a pin whose tip all but touches the edge, so that it is not taken for part of the level.
func (h *hud) drawDocked(m marker, color canvas.Color, size float64, area canvas.Rect, taken []canvas.Rect, face func(canvas.Point)) canvas.Rect {
	const ring, tipSide = 4, 34
	box := dock(m.angle, size+tipSide+2*ring, area, taken)
	h.enlarged(box.Middle(), math.Sqrt(m.showing), func(at canvas.Point) {
		out := canvas.Point{X: size/2 + 9 + 1.5*math.Sin(h.time*6)}.Turned(m.angle)
		tip, edge := at.Moved(out.X, out.Y), white
		if !h.soft {
			edge = ink
		}
		h.Icon(icons.Play, tip, tipSide, m.angle, canvas.Paint{Color: shade, Grow: rim + 1})
		h.sticker(at.Around(size+2*ring, size+2*ring), size, flat(color))
		h.Icon(icons.Play, tip, tipSide, m.angle, canvas.Paint{Color: edge, Grow: rim})
		h.Icon(icons.Play, tip, tipSide, m.angle, flat(color))
		h.Disc(at, size+2*ring, flat(color))
		face(at)
	})
	return box
}

// dock returns the free square on an area's edge that is nearest to a direction from its middle.
func dock(angle, side float64, area canvas.Rect, taken []canvas.Rect) canvas.Rect {
	const stride, slack = 0.01, 10 // radians; the corners of the square are empty
	toward := func(angle float64) canvas.Rect {
		sin, cos := math.Sincos(angle)
		reach := min((area.W-side)/2/math.Abs(cos), (area.H-side)/2/math.Abs(sin))
		return area.Middle().Moved(cos*reach, sin*reach).Around(side, side)
	}
	for turn := 0.0; turn < math.Pi; turn += stride {
		for _, box := range [...]canvas.Rect{toward(angle + turn), toward(angle - turn)} {
			if !overlapsAny(box.Inset(slack, slack), taken) {
				return box
			}
		}
	}
	return toward(angle)
}

func overlapsAny(box canvas.Rect, others []canvas.Rect) bool {
	for _, other := range others {
		if box.Overlaps(other) {
			return true
		}
	}
	return false
}
