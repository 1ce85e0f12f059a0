package pack

import (
	"rudi-foodi/clones"
	"rudi-foodi/internal/sim/motion"
)

// DashReach is how near to the leader a treat must lie for a clone to fetch it.
const DashReach = 12

const (
	dashSpeed   = 34  // per second, besides the leader's
	dashSeconds = 1.2 // after which it gives up
	dashRest    = 0.6 // seconds between two dashes
)

// dash is one clone's errand to a treat.
type dash struct {
	serial     int
	treat      motion.Vec
	left, rest float64 // seconds
}

func (d *dash) underWay() bool { return d.left > 0 }

func (d *dash) runTimers(dt float64) {
	d.left = motion.CountDown(d.left, dt)
	if !d.underWay() {
		d.rest = motion.CountDown(d.rest, dt)
	}
}

// Idle reports whether the pack would send a clone for a treat.
func (r *Runners) Idle() bool { return len(r.runners) > 0 && !r.dash.underWay() && r.dash.rest == 0 }

// Fetch sends the nearest clone for a treat.
func (r *Runners) Fetch(pack *clones.Pack, treat motion.Vec) {
	ring := pack.Ring()
	nearest := &ring[0]
	for i := range ring {
		if ring[i].Position.Distance(treat) < nearest.Position.Distance(treat) {
			nearest = &ring[i]
		}
	}
	r.dash = dash{serial: nearest.Serial, treat: treat, left: dashSeconds, rest: dashRest}
}

// Fetching returns the clone that is after a treat and where that lies, or nil.
func (r *Runners) Fetching(pack *clones.Pack) (*clones.Clone, motion.Vec) {
	ring := pack.Ring()
	for i := 0; i < len(ring) && r.dash.underWay(); i++ {
		if ring[i].Serial == r.dash.serial {
			return &ring[i], r.dash.treat
		}
	}
	return nil, motion.Vec{}
}

// Recall ends the errand, and the clone comes back.
func (r *Runners) Recall() { r.dash.left = 0 }
