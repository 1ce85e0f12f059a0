package things

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/wire"
)

const (
	mostWaypoints = 8

	// A guest's own dog is ahead of what he hears of the things, so the light ones give way to him in the picture.
	mostGiveWay = 8    // units
	giveWayKept = 0.93 // of that, after each tick
)

// Mirror makes a guest's World follow the Reports of a [Feed], in place of stepping it.
type Mirror struct {
	world  *World
	tracks []track
	moving []int32 // the things with a way still to go, or a last step to forget
	now    float64 // the host's tick that is being shown
}

type track struct {
	pose      Pose       // without aside
	aside     motion.Vec // how far it has given way
	waypoints []waypoint
	heard     int // the tick of its latest update
	listed    bool
}

// waypoint is a pose for a thing to glide to between two of the host's ticks.
type waypoint struct {
	Pose
	from, until float64
}

// NewMirror returns the Mirror of a World that is as New made it.
func NewMirror(w *World) *Mirror {
	m := &Mirror{world: w, tracks: make([]track, len(w.List))}
	for i := range w.List {
		m.tracks[i] = track{pose: w.List[i].Pose, heard: -1}
		if t := &w.List[i]; t.Loose() {
			t.State = Asleep
		}
	}
	return m
}

// Hear takes a Report. Its updates may have been heard before, or be older than others that have.
func (m *Mirror) Hear(report Report) error {
	for _, u := range report.updates {
		if u.thing >= len(m.tracks) {
			return wire.ErrMalformed
		}
		if track := &m.tracks[u.thing]; report.tick > track.heard {
			track.heard = report.tick
			m.follow(u, float64(report.tick))
		}
	}
	return nil
}

func (m *Mirror) follow(u update, tick float64) {
	w, t, track := m.world, &m.world.List[u.thing], &m.tracks[u.thing]
	if t.State == Carried {
		track.pose = t.Pose
	}
	switch t.State, t.Carrier = Asleep, 0; {
	case u.holder == absent:
		t.State = Absent
	case u.holder != loose:
		t.State, t.Carrier, w.mouths[u.holder] = Carried, u.holder, u.thing
	}
	if u.span == 0 || !t.Loose() {
		track.waypoints, track.aside = track.waypoints[:0], motion.Vec{}
	}
	if u.span == 0 {
		track.pose = u.pose()
		t.setPose(track.pose)
		t.Previous = t.Pose
	} else if t.Loose() {
		// One that is told of seldom is shown later, so that it is still on its way when the next word of it comes.
		until := max(tick, m.now+float64(u.span))
		keep := min(len(track.waypoints), mostWaypoints-1)
		track.waypoints = append(track.waypoints[:keep], waypoint{u.pose(), until - float64(u.span), until})
	}
	m.list(int32(u.thing))
}

func (m *Mirror) list(i int32) {
	if track := &m.tracks[i]; !track.listed {
		track.listed, m.moving = true, append(m.moving, i)
	}
}

// Show places the things as they were at one of the host's ticks, which goes up by about 1 from call to call.
func (m *Mirror) Show(tick float64, own ...Pusher) {
	w := m.world
	m.now = tick
	for i := range own {
		m.giveWay(&own[i])
	}
	still := m.moving[:0]
	for _, i := range m.moving {
		t, track := &w.List[i], &m.tracks[i]
		var bound sphere
		if t.Loose() {
			track.glide(tick)
			pose := track.pose
			pose.Position = pose.Position.Add(track.aside)
			t.Previous = t.Pose
			t.setPose(pose)
			bound = sphere{t.Position, t.radius + padding}
		}
		w.index.file(i, bound)
		w.changes++
		if track.listed = t.Loose() && (len(track.waypoints) > 0 || t.Previous != t.Pose); track.listed {
			still = append(still, i)
		}
	}
	m.moving = still
}

func (t *track) glide(now float64) {
	const negligible = 0.005
	if t.aside = t.aside.Scale(giveWayKept); t.aside.Len() < negligible {
		t.aside = motion.Vec{}
	}
	for from := now - 1; len(t.waypoints) > 0; t.waypoints = slices.Delete(t.waypoints, 0, 1) {
		next := &t.waypoints[0]
		if next.until > now {
			if from = max(from, next.from); from < now {
				t.pose = t.pose.Lerp(next.Pose, (now-from)/(next.until-from))
			}
			return
		}
		t.pose, from = next.Pose, max(from, next.until)
	}
}

func (m *Mirror) giveWay(own *Pusher) {
	w := m.world
	for _, i := range w.index.search(sphere{own.To, own.Radius + own.Height}) {
		t, track := &w.List[i], &m.tracks[i]
		if _, normal, gap := t.facing(own.To, own); gap < -margin && t.Weight <= own.Strength && t.Loose() {
			aside := track.aside.AddScaled(normal, -gap).Limit(mostGiveWay)
			if edge := track.pose.Position.Add(aside).AddScaled(normal, t.Extent(normal)); !w.room.Blocked(track.pose.Position, edge) {
				track.aside = aside.Scale(1 / giveWayKept)
				m.list(i)
			}
		}
	}
}
