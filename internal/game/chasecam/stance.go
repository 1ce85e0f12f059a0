package chasecam

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/internal/sim/motion"
)

// stance is a small departure from standing squarely behind the dog.
type stance struct {
	aside      float64 // to the right without turning, as a share of its distance
	lean, rise float64 // radians round him and over him
	room       float64 // from 0 to 1: its view widens
}

// stances begins with the usual one. None leans so far that the stick would seem to point wrong.
var stances = func() (all []stance) {
	for _, room := range [...]float64{0, 1} {
		for _, rise := range [...]float64{0, 0.13, -0.13} {
			for _, lean := range [...]float64{0, 0.17, -0.17} {
				for _, aside := range [...]float64{0.2, -0.2, 0.32, -0.32} {
					all = append(all, stance{aside, lean, rise, room})
				}
			}
		}
	}
	return all
}()

// mount is the framing on which a stance is taken.
type mount struct {
	target, back motion.Vec // the latter leads from there to the eye
	lead         motion.Vec // the room that is left ahead of him
	above, fov   float64    // how far above the target it looks
}

func (m mount) view(st stance) camera.View {
	const roomWide = 0.14
	back := tilted(m.back, max(st.rise, min(flattest-pitchOf(m.back), 0))).Turn(motion.Heading(st.lean))
	out := back.Flat().Unit()
	right, widest := motion.Vec{X: 1}.Turn(out), widestAside*back.Len()
	target := m.target.AddScaled(right, widest*math.Tanh((1.3*m.lead.Dot(right)+st.aside*back.Len())/widest))
	target = target.AddScaled(out, max(m.lead.Dot(out), 0)) // when he runs at it, it shows more of the ground between them
	return camera.View{Eye: target.Add(back), Target: target.Raised(m.above), FOV: m.fov * (1 + roomWide*st.room)}
}

// composer chooses the stance that makes the best picture, and moves to it slowly.
type composer struct {
	aside, lean, rise, room damped

	chosen     stance
	wait       float64 // seconds until it chooses again
	yaw, swing float64 // of the mount; radians per second
	begun      bool
}

func (c *composer) follow(s Scene, near *scenery, m mount, dt float64) stance {
	const chooseEvery, stanceHolds, slideSeconds, leanSeconds, roomSeconds = 0.2, 0.7, 0.7, 0.8, 1
	if c.begun && dt > 0 {
		c.swing = motion.Rate(6).Approach(c.swing, motion.WrapAngle(m.back.Yaw()-c.yaw)/dt, dt)
	}
	c.yaw = m.back.Yaw()
	if c.wait -= dt; s.Spread > 0 {
		c.chosen = stance{}
	} else if c.wait <= 0 {
		was := c.chosen
		if c.chosen, c.wait = c.best(s, near, m), chooseEvery; c.chosen != was {
			c.wait = stanceHolds
		}
	}
	if !c.begun {
		c.begun, c.aside.value, c.lean.value, c.rise.value, c.room.value = true, c.chosen.aside, c.chosen.lean, c.chosen.rise, c.chosen.room
	}
	return stance{
		c.aside.follow(c.chosen.aside, slideSeconds, dt), c.lean.follow(c.chosen.lean, leanSeconds, dt),
		c.rise.follow(c.chosen.rise, slideSeconds, dt), c.room.follow(c.chosen.room, roomSeconds, dt),
	}
}

// lookAhead has the moments for which a stance is chosen, and the share of the way to it that the camera has come by each.
var lookAhead = [...]struct{ seconds, reached float64 }{{0.35, 0.7}, {1, 1}}

func (c *composer) best(s Scene, near *scenery, m mount) (best stance) {
	const facingOutCost = 0.8
	var outlooks [len(lookAhead)]outlook
	for i, moment := range lookAhead {
		outlooks[i].foresee(s, m, c.swing, moment.seconds)
	}
	least, facing := math.Inf(1), motion.Heading(s.Dog.Heading).Dot(motion.Vec{X: 1}.Turn(m.back.Flat().Unit()))
	for _, st := range stances {
		if s.Steady && st != (stance{aside: st.aside}) {
			break
		}
		cost := st.effort()
		if c.begun {
			cost += st.changeFrom(c.chosen)
		}
		cost += facingOutCost * motion.Progress(math.Copysign(1, -st.aside)*facing, 0.1, 0.5)
		for i := 0; i < len(outlooks) && cost < least; i++ {
			cost += outlooks[i].muddle(c.toward(st, lookAhead[i].reached)) / float64(len(outlooks))
		}
		for i := 0; i < len(outlooks) && cost < least; i++ { // last, as rays are dear
			cost += outlooks[i].clutter(near, st) / float64(len(outlooks))
		}
		if cost < least {
			best, least = st, cost
		}
	}
	return best
}

// toward returns the stance that lies a share of the way from where it stands to another.
func (c *composer) toward(st stance, share float64) stance {
	return stance{
		motion.Lerp(c.aside.value, st.aside, share), motion.Lerp(c.lean.value, st.lean, share),
		motion.Lerp(c.rise.value, st.rise, share), motion.Lerp(c.room.value, st.room, share),
	}
}

// effort is the cost of standing so, against several for a flaw in the picture.
func (st stance) effort() float64 {
	const asideCost, leanCost, riseCost, roomCost = 1.5, 1.2, 2, 0.3
	return asideCost*(math.Abs(st.aside)-stances[0].aside) + leanCost*math.Abs(st.lean) + riseCost*math.Abs(st.rise) + roomCost*st.room
}

// changeFrom is the cost of moving from another stance, which keeps the camera calm.
func (st stance) changeFrom(old stance) float64 {
	const anyCost, moveCost = 0.15, 0.6
	if st == old {
		return 0
	}
	return anyCost + moveCost*math.Hypot(st.aside+st.lean-old.aside-old.lean, st.rise-old.rise)
}
