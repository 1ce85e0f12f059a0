package ui

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/scene"
)

// advice is the hint on show: a moving picture of an action, its controls and a line.
type advice struct {
	lesson
	age, showing float64
	obeyed       lesson  // the last that he acted on
	rest         float64 // seconds before that may show again
}

var eventActions = map[scene.EventKind]level.Action{
	scene.Jumped: level.ActionJump, scene.Glided: level.ActionGlide, scene.ZoomBegan: level.ActionZoomies,
	scene.Barked: level.ActionBark, scene.Sniffed: level.ActionSniff,
}

// observe lets a hint go when he does what it says. If that did not help, it comes back.
func (v *advice) observe(event scene.Event) {
	const restSeconds = 8
	if action, is := eventActions[event.Kind]; is && action == v.action && (v.showing > 0 || v.rest > 0) {
		v.obeyed, v.rest = v.lesson, restSeconds
	}
}

type lesson struct {
	action level.Action
	text   text.Message
}

// teachesOther reports whether the hint on show is about another button than Nose.
func (v *advice) teachesOther() bool {
	return v.showing > 0 && controlsOf[v.action] != "" && controlsOf[v.action] != controlsOf[level.ActionNose]
}

// controlsOf names the control of each action, as in actionsOf.
var controlsOf = [level.Actions]string{
	level.ActionMove: "move", level.ActionCamera: "camera", level.ActionJump: "jump", level.ActionGlide: "jump",
	level.ActionZoomies: "zoomies", level.ActionBark: "bark", level.ActionNose: "nose", level.ActionSniff: "nose",
}

// animateAdvice lets one hint fade before the next comes. A hint waits while a line is said.
func (a *adventureHUD) animateAdvice(player *scene.Player, dt float64) {
	v, due := &a.advice, a.dueLesson(player)
	if v.showing == 0 {
		v.lesson, v.age = due, 0
	}
	v.rest = max(0, v.rest-dt)
	obeyed := v.rest > 0 && due == v.obeyed && a.world.Quest.Hint > 0 // a step may ask for an action many times
	v.age, v.showing = v.age+dt, fade(v.showing, due == v.lesson && due != lesson{} && !obeyed, dt)
	if a.speaking() {
		v.showing = 0
	}
}

// dueLesson has the level's hint, or else the action that the step asks for. A level from before jobs has only prompts.
func (a *adventureHUD) dueLesson(player *scene.Player) lesson {
	q, task := a.world.Quest, &a.signs[player.Seat].task
	switch {
	case q.Showing():
	case q.Hint > 0:
		hint := &a.level.Hints[q.Hint-1]
		action, _ := a.world.NoseTarget(player) // one button does both, so neither hint shows while it would do the other
		other := level.ActionSniff
		if action == moves.NoNose {
			other = level.ActionNose
		}
		if hint.Action != other {
			return lesson{hint.Action, text.InLevel(hint.Text)}
		}
	case task.Verb == job.Do:
		return lesson{action: task.Action}
	case len(a.level.Job)+len(a.level.Hints) == 0:
		for _, prompt := range a.level.Prompts {
			for action := range level.Actions {
				if prompt.Action == action.String() && prompt.At.Distance(player.Position) < prompt.Radius {
					return lesson{action, text.InLevel(prompt.Text)}
				}
			}
		}
	}
	return lesson{}
}

// controls returns the player's own controls for an action.
func (a *adventureHUD) controls(action level.Action, device input.Device) prompt {
	return hint{action: controlsOf[action]}.prompt(device, a.settings.Bindings(device.OnPad))
}

// drawAdvice puts the hint in its berth, and returns what it covers.
func (a *adventureHUD) drawAdvice(at berth) canvas.Rect {
	const padding, larger, widestText = 14, 1.1, 260
	v := &a.advice
	if v.showing == 0 {
		return canvas.Rect{}
	}
	controls, indent := a.controls(v.action, a.device), float64(padding)
	if v.action != level.ActionNone {
		indent = medallion + 12
	}
	keys := larger * a.promptIndent(controls)
	stick := (v.action == level.ActionMove || v.action == level.ActionCamera) && controls.caps[0].onPad && controls.caps[1] == (keycap{})
	if stick {
		keys = padWidth + promptGap
	}
	words := a.paragraph(v.text.Get(), min(widestText, at.area.W-indent-keys-padding))
	box := at.place(indent+keys+words.width+padding, max(44, words.height+10), a.arrive(v.showing))
	if middle := a.drawPanel(box, v.action != level.ActionNone); v.action != level.ActionNone {
		a.drawAction(v.action, middle, medallion, a.time)
	}
	press := max(0, math.Sin(5*a.time))
	if v.action == level.ActionGlide || v.action == level.ActionZoomies { // it stays down
		press = min(1, 3+3*math.Sin(2.5*a.time))
	}
	if stick {
		a.drawStick(box.FromLeft(indent+padWidth/2), controls.caps[0].label == text.GetIn("right stick", "RS"))
	} else {
		a.enlarged(box.FromLeft(indent).Moved(0, 3*press-1), larger, func(left canvas.Point) { a.prompt(controls, left, words.style) })
	}
	a.write(words, box.FromLeft(indent+keys))
	a.Opacity = 1
	return box.Inset(0, -6)
}

const padWidth = 70

// drawStick shows a pad with one stick going round, since a stick's name means nothing to a child.
func (a *adventureHUD) drawStick(middle canvas.Point, right bool) {
	const apart, knob, tilt = 15, 17, 4
	moving := middle.Moved(-apart, -4)
	if right {
		moving.X += 2 * apart
	}
	a.Icon(icons.Gamepad, middle.Moved(0, -1), padWidth, 0, flat(ink))
	a.Pill(middle.Moved(0, -5).Around(0.78*padWidth, 24), flat(ink))
	a.Disc(canvas.Point{X: 2*middle.X - moving.X, Y: moving.Y}, knob-4, flat(pencil))
	sin, cos := math.Sincos(4 * a.time)
	a.Disc(moving.Moved(tilt*sin, -tilt*cos), knob+5, flat(white))
	a.Disc(moving.Moved(tilt*sin, -tilt*cos), knob, glossy(orange))
}

// enlarged has something drawn so many times its size, about a point.
func (p painter) enlarged(at canvas.Point, times float64, draw func(at canvas.Point)) {
	scale := p.Scale
	p.Scale *= times
	draw(canvas.Point{X: at.X / times, Y: at.Y / times})
	p.Scale = scale
}

// drawAction shows a small dog doing something, within a circle of a diameter.
func (p painter) drawAction(action level.Action, middle canvas.Point, size, time float64) {
	const seconds = 1.3
	_, beat := math.Modf(time/seconds + 0.45) // with motion reduced, it stands at its most telling
	at := func(x, y float64) canvas.Point { return middle.Moved(x*size, y*size) }
	dog := func(x, y, angle float64) { p.dog(at(x, y), 0.58*size, angle) }
	trot := 0.03 * math.Abs(math.Sin(4*math.Pi*beat))
	if action != level.ActionCamera {
		p.Pill(at(0, 0.32).Around(0.62*size, 0.08*size), flat(green))
	}
	switch action {
	case level.ActionMove:
		dog(-0.1, 0.07-trot, 0)
		p.badge(icons.Pointer, at(0.28+0.06*beat, 0.08), 0.22*size, 0, orange)
	case level.ActionCamera:
		p.Icon(icons.Again, middle, 0.82*size, 2*math.Pi*beat, flat(orange))
		p.badge(icons.Eye, middle, 0.36*size, 0, white)
	case level.ActionJump:
		p.Panel(at(0, 0.22).Around(0.16*size, 0.16*size), 2, flat(orange))
		dog(0.2*(beat-0.5), 0.07-0.24*math.Sin(math.Pi*beat), 0.9*(beat-0.6))
	case level.ActionGlide:
		x, y := 0.16*(beat-0.5), 0.14*beat-0.12
		dog(x, y, 0.1)
		p.Pill(at(x+0.12, y-0.2).Around(0.52*size, 0.09*size), flat(ink))
	case level.ActionZoomies:
		for i := range 3 {
			_, gone := math.Modf(3*beat + 0.37*float64(i))
			p.Pill(at(-0.24-0.1*gone, 0.13*float64(i)-0.1).Around(0.2*size, 0.06*size), flat(orange))
		}
		dog(0.12, 0.06-trot, 0.12)
	case level.ActionBark:
		dog(-0.14, 0.07, -0.15)
		p.Icon(icons.Sound, at(0.27+0.04*beat, -0.1), (0.22+0.14*beat)*size, -0.2, flat(red))
	case level.ActionNose:
		p.Disc(at(0.25, 0.2), 0.22*size, flat(red))
		dog(-0.1, 0.05, 0.35+5*trot)
	case level.ActionSniff:
		dog(-0.14, 0.05, 0.35+3*trot)
		for i := range 3 {
			along := (float64(i) + beat) / 3
			p.Disc(at(0.24+0.1*math.Sin(5*along), 0.18-0.5*along), 0.13*size*math.Sin(math.Pi*along), flat(orange))
		}
	}
}

// dog draws Rudi from the side, facing right.
func (p painter) dog(at canvas.Point, size, angle float64) {
	p.Icon(icons.Dog, at, size, angle, canvas.Paint{Color: ink, Grow: size / 22})
	p.Icon(icons.Dog, at, size, angle, flat(white))
	p.Icon(icons.DogMarks, at, size, angle, flat(ink))
}
