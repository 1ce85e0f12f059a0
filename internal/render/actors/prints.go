package actors

import (
	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// printShades is the colour of a paw print, in each stuff that takes one.
var printShades = [observe.Stuffs]level.Color{observe.Sand: 0x4a2418, observe.Snow: 0x2c48a8}

// prints are the last paw prints that a dog has left.
type prints struct {
	ring [64]particles.Sprite
	made int
	last motion.Vec // where he stood for the latest
}

// leavePrints adds a print for each stride that a dog takes over snow or sand.
func (c *Cast) leavePrints(player *scene.Player) {
	const stride, straddle, radius, lift, darkness = 1.15, 0.5, 0.4, 0.07, 0.36
	s := &c.seats[player.Seat]
	bulk, shade := s.dog.Bulk(), printShades[s.ground.Stuff]
	if shade == 0 || !player.Grounded || player.Footing.Mover != 0 || player.Position.Distance(s.prints.last) < stride*bulk {
		return
	}
	facing, side := motion.Heading(s.dog.Heading()), float64(s.prints.made%2*2-1)
	at := c.groundUnder(player.Position.AddScaled(motion.Vec{X: side * straddle}.Turn(facing), bulk))
	toes := c.groundUnder(at.AddScaled(facing, radius*bulk))
	if s.prints.last = player.Position; at.Distance(player.Position) > bulk || toes.Distance(at) > 2*radius*bulk {
		return // it would hang over an edge
	}
	s.prints.ring[s.prints.made%len(s.prints.ring)] = particles.Sprite{
		Shape: particles.Paw, At: at.Raised(lift), Radius: radius * bulk, Stretch: toes.Sub(at), Flat: true, Color: shade, Opacity: darkness,
	}
	s.prints.made++
}

// compose draws the prints, of which the oldest fade.
func (t *prints) compose(p *Picture) {
	for age := range min(t.made, len(t.ring)) {
		mark := t.ring[(t.made-1-age)%len(t.ring)]
		if mark.Opacity *= motion.Progress(float64(age), float64(len(t.ring)), float64(len(t.ring))/2); p.sees(mark.At, mark.Radius) {
			p.addSprite(mark)
		}
	}
}
