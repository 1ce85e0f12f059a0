package pack

import (
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const (
	crumbSpacing = 0.8
	trailLength  = 160 // no clone falls further behind
)

// crumb is a place that the leader has passed.
type crumb struct {
	at, heading motion.Vec // the heading is flat, and of length 1
	along       float64    // how far he had gone by then
	mover       int        // that he stood on, and that the crumb rides
	grounded    bool
}

// trail is the leader's way, oldest first. Its last crumb is where he is now.
type trail []crumb

func (t trail) head() *crumb { return &t[len(t)-1] }

// extend returns the trail with its head moved to a new place.
func (t trail) extend(now crumb, field *collide.Field) trail {
	for i := range t {
		if t[i].mover != 0 {
			t[i].at = field.Carry(t[i].at, t[i].mover)
		}
	}
	head := *t.head()
	now.along = motion.Snap(head.along + now.at.Distance(head.at))
	if before := len(t) - 2; before >= 0 && head.along-t[before].along < crumbSpacing && head.grounded == now.grounded && t[before].grounded == now.grounded {
		*t.head() = now
		return t
	}
	if now.along-t[0].along > 2*trailLength {
		t = slices.Delete(t, 0, t.index(now.along-trailLength))
	}
	return append(t, now)
}

// index returns the last crumb that is no further along than some way, or the first.
func (t trail) index(along float64) int {
	i, _ := slices.BinarySearchFunc(t, along, func(c crumb, along float64) int {
		if c.along <= along {
			return -1
		}
		return 1
	})
	return max(i-1, 0)
}

// at returns the place some way along the trail.
func (t trail) at(along float64) crumb {
	i := t.index(along)
	found := t[i]
	if i+1 < len(t) && along > found.along {
		next := &t[i+1]
		found.at = found.at.Lerp(next.at, motion.Progress(along, found.along, next.along))
		found.grounded = found.grounded && next.grounded
	}
	return found
}
