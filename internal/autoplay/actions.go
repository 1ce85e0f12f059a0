package autoplay

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// press returns a button, unless he has pressed one so lately that he cannot have seen what came of it.
func (p *Pilot) press(button input.Buttons) input.Buttons {
	const seconds = 0.9
	if p.sincePress < seconds {
		return 0
	}
	p.sincePress = 0
	return button
}

var actionButtons = [level.Actions]input.Buttons{level.ActionBark: input.Bark, level.ActionNose: input.Nose, level.ActionSniff: input.Nose}

// keepUp repeats the action that keeps a group close by from vanishing.
func (p *Pilot) keepUp(w *scene.World) input.Buttons {
	const near, longest = 30, 1.5
	p.sinceRing += tick
	for _, u := range p.Atlas.script.upkeeps {
		bounds := w.Level.Groups[u.group].Bounds
		if p.sinceRing > min(u.seconds/2, longest) && bounds.Center().Distance(p.dog.Position) < near+bounds.Size().Len()/2 {
			p.sinceRing = 0
			return actionButtons[u.action]
		}
	}
	return 0
}

// show does an action for its own sake. For those that need him on the move, he runs in a circle.
func (p *Pilot) show(action level.Action) wish {
	p.dropRoute()
	r := &p.dog
	round := p.flee(r.Position, motion.Heading(2*p.seconds), wish{})
	switch action {
	case level.ActionJump, level.ActionGlide:
		return wish{hold: math.Mod(p.seconds, 2) < 1.6}
	case level.ActionBark, level.ActionNose, level.ActionSniff:
		if p.seconds < 1 {
			round = wish{}
		}
		round.press = p.press(actionButtons[action])
	case level.ActionZoomies:
		round.zoom = math.Mod(p.seconds, 1) < 0.5
	}
	return round
}
