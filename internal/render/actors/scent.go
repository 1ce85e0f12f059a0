package actors

import (
	"math"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const (
	sniffLasts = 7  // seconds
	stuckAfter = 20 // seconds without progress, after which the trail shows by itself
	scentReach = 90 // how much of a longer way shows
)

// scent is one dog's scent trail.
type scent struct {
	finder  autoplay.Scent
	way     []motion.Vec // from his feet
	left    float64      // seconds that his last sniff still lasts
	showing float64      // from 0 to 1
	reach   float64      // how far it has run out from his nose
}

// wanted reports whether the trail is to show.
func (s *scent) wanted(w *scene.World) bool {
	job := &w.Quest.Job
	return w.Mode == scene.ModePlay && !w.Quest.Showing() && (s.left > 0 || job.Active && w.LevelTime-job.Progressed > stuckAfter)
}

// lostBelow reports whether a dog has followed the arrow to the foot of something high, whose way up it does not show.
func lostBelow(w *scene.World, player *scene.Player, target motion.Vec) bool {
	const high, near, patience = 8, 80, 1.5 // the last in seconds without progress
	to := target.Sub(player.Position)
	return player.Grounded && to.Y > high && to.Flat().Len() < near && w.LevelTime-w.Quest.Job.Progressed > patience
}

// findScents looks for the ways of the dogs who are played here. Each tick does a small share of a search.
func (c *Cast) findScents() {
	for _, player := range c.world.Players {
		if s := &c.guidance[player.Seat].scent; c.local[player.Seat] && (s.wanted(c.world) || s.showing > 0) {
			s.way = s.finder.Way(c.world, player.Seat)
		}
	}
}

func (s *scent) animate(w *scene.World, dt float64) {
	const fadeSeconds, speed = 0.6, 55
	if len(s.way) > 0 || !s.finder.Searching() { // a sniff waits for its answer
		s.left = max(0, s.left-dt)
	}
	if s.wanted(w) && len(s.way) > 0 {
		s.showing, s.reach = min(1, s.showing+3*dt/fadeSeconds), min(scentReach, s.reach+speed*dt)
	} else if s.showing = max(0, s.showing-dt/fadeSeconds); s.showing == 0 {
		s.reach = 0
	}
}

// composeScent draws paws that float along the way, over paw prints. Both are measured from the way's far end, so
// that they stay where they are as he follows them.
func (c *Cast) composeScent(p *Picture, s *scent, target *marker) {
	const apart = 2.8
	if s.showing == 0 || len(s.way) < 2 {
		return
	}
	length := 0.0
	for i := 1; i < len(s.way); i++ {
		length += s.way[i].Distance(s.way[i-1])
	}
	berth := target.showing * 0.05 * target.Ground.Distance(p.lens.Eye) // round the target and its arrow
	walk, goal := walker{way: s.way}, figure{target.Ground, target.Height + 4*berth, target.showing*target.Radius + berth}
	for n := int(length / apart); n > 0 && length-apart*float64(n) < s.reach; n-- {
		toGo := apart * float64(n)
		along := length - toGo
		ground := walk.to(along)
		ahead := walk
		heading := ahead.to(along + 3).Sub(ground).Unit()
		strength := s.showing * motion.Progress(along, 3.5, 7) * motion.Progress(along, s.reach, s.reach-8) * motion.Progress(toGo, 2, 7)
		if strength == 0 || !p.sees(ground, 4) {
			continue
		}
		c.addPrint(p, ground, heading, float64(n%2)-0.5, strength)
		if n%2 == 1 { // far off they would crowd together
			strength *= motion.Progress(along, 24, 18)
		}
		c.addFloatingPaw(p, ground, heading, along, toGo, strength, goal)
	}
}

// scentColor is that of no treat, toy or marker.
const scentColor = 0xff5fb8

// addFloatingPaw hangs a paw over the way. They swing from side to side, or he would hide a trail that leads straight ahead.
func (c *Cast) addFloatingPaw(p *Picture, ground, heading motion.Vec, along, toGo, strength float64, goal figure) {
	const flow = 9 // per second
	spread := motion.Progress(along, 0, 14) * motion.Progress(toGo, 0, 10)
	sin, cos := math.Sincos(0.22 * (toGo + flow*c.time))
	at := ground.AddScaled(motion.Vec{X: heading.Z, Z: -heading.X}, (0.9+1.3*spread)*sin).Raised(1 + spread + 0.3*cos)
	paw := ball{at, 0.5}
	strength *= motion.Progress(p.overDog(at, 0.6), 0.6, 0) // or he would seem to wear it
	if lift, _ := p.overFigure(paw, goal); lift > 0 {       // the far ones would hide what they lead to
		strength *= 1 - motion.Progress(lift, 0, 0.6)*motion.Progress(along, 18, 26)
	}
	if strength == 0 {
		return
	}
	p.addSprite(particles.Sprite{
		Shape: particles.Pad, At: at,
		Radius: (0.36 + 0.2*spread) * strength, Angle: 0.3 * cos, Color: scentColor, Opacity: 1,
	})
}

// addPrint lays a paw print to one side of the way, unless that is in the air there.
func (c *Cast) addPrint(p *Picture, at, heading motion.Vec, side, strength float64) {
	const radius = 0.8
	at = at.Add(motion.Vec{X: heading.Z, Z: -heading.X}.Scale(1.3 * side))
	if ground := c.groundUnder(at); at.Y-ground.Y < 1 && heading.Flat().Len() > 0.5 {
		paw := particles.Sprite{
			Shape: particles.Paw, At: ground.Raised(0.25), Flat: true, Radius: radius, Stretch: heading.Scale(radius),
			Color: scentColor, Opacity: 0.9 * strength,
		}
		if c.settings.Outlines { // to a colour-blind eye, the pink is that of much pale ground
			if paw.Color = boldDark; side > 0 {
				paw.Color = boldBright
			}
		}
		p.addSprite(paw)
	}
}

// walker goes forward along a line of points.
type walker struct {
	way    []motion.Vec
	behind float64 // the distance to the first of them
}

// to returns the place so far from where the line began, or its end.
func (w *walker) to(distance float64) motion.Vec {
	for ; len(w.way) > 1; w.way = w.way[1:] {
		leg := w.way[0].Distance(w.way[1])
		if distance < w.behind+leg {
			return w.way[0].Lerp(w.way[1], (distance-w.behind)/leg)
		}
		w.behind += leg
	}
	return w.way[0]
}
