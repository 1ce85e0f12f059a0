package level

import (
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// Zone is an unseen box or cylinder, for conditions and for the camera.
type Zone struct {
	Name    string
	Shape   collide.Solid
	Framing Framing
}

// Framing is how the camera looks at whoever is in a Zone. Its zero value leaves everything to the camera.
type Framing struct {
	Yaw, Pitch       float64 // where it looks, and how far down
	HasYaw, HasPitch bool
	Distance         float64 // 0 for the usual
}

// FramingAt returns the framing of the last zone that has one and holds a pair of feet. Zones that are gone, by
// their index, do not count.
func (l *Level) FramingAt(feet motion.Vec, gone []bool) Framing {
	for i, zone := range slices.Backward(l.Zones) {
		if zone.Framing != (Framing{}) && !gone[i] && zone.Shape.Holds(feet) {
			return zone.Framing
		}
	}
	return Framing{}
}

type zoneEntry struct {
	*item
	Zone
}

// marker reads an entry that has copies and a name, but no shape of its own.
func (r *reader) marker(t *table) *item {
	return &item{origin: t.origin, layout: r.layout(t), label: readLabel(t), turn: t.get("turn").angle(0), drop: t.get("drop").flag(false)}
}

func (r *reader) zones(top *table) []zoneEntry {
	var all []zoneEntry
	total := limited{what: "zones", most: maxZones}
	for _, t := range entries(top, "zones") {
		shape := collide.Solid{Size: t.need("size").size(), Round: t.get("round").flag(false), Zone: true}
		e := zoneEntry{r.marker(t), Zone{Shape: shape, Framing: readFraming(t.get("camera"))}}
		e.Name, e.at.raised = e.name, true // it stands on the floor, and so holds whatever is built there
		t.close()
		total.add(e.item)
		all = append(all, e)
	}
	return all
}

func readFraming(v value) Framing {
	const flattest, steepest, nearest, furthest = -20, 85, 6, 150
	t := v.table()
	defer t.close()
	turn, tilt := t.get("turn"), t.get("tilt")
	return Framing{
		Yaw: turn.angle(0), HasYaw: turn.given(),
		Pitch: motion.Mul(tilt.number(0, flattest, steepest), degree), HasPitch: tilt.given(),
		Distance: t.get("distance").number(0, nearest, furthest),
	}
}

func (b *builder) addZones(all []zoneEntry) {
	for _, e := range all {
		b.stand(e.item, func(at frame, _ int) {
			e.Shape.Base, e.Shape.Heading = at.origin.Snap(), headingOf(at.turned(motion.Heading(e.turn)).z)
			b.register(e.label, Ref{SortZone, len(b.level.Zones)})
			b.level.Zones = append(b.level.Zones, e.Zone)
		})
	}
}
