package ui

import (
	"math"
	"strconv"

	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
)

// stepCard shows the step in hand: what it is about, what to do with that, where it goes, and how far it has come.
type stepCard struct {
	step       int // that is on show
	say        text.Message
	task       job.Task
	what       level.Ref
	have       counter
	age        float64 // seconds on show
	read       float64 // seconds for which its words have shown
	chosen     float64 // its age when what last changed
	doneFor    float64 // seconds since it was done, or 0
	shake      float64 // from 1, at a mistake, to 0
	showing    float64
	open       float64 // from 0, with its words folded away, to 1
	everShowed bool
}

var verbIcons = [job.Verbs]icons.Icon{
	job.Go: icons.Paw, job.Stand: icons.Paw, job.Bark: icons.Sound, job.Dig: icons.Spade, job.Greet: icons.Heart,
	job.Take: icons.Swell, job.Carry: icons.Swell, job.Push: icons.Arrow, job.Herd: icons.Sound, job.Lead: icons.Heart,
	job.Hit: icons.Bang, job.Collect: icons.Sparkle, job.Wait: icons.Clock,
}

func (c *stepCard) observe(signal quest.Signal) {
	if signal.Kind == quest.StepFailed || signal.Kind == quest.OrderBroken {
		c.shake = 1
	}
}

// animateStep leaves a finished step up for a moment, with its tick, before it turns to the next.
func (a *adventureHUD) animateStep(task *job.Task, dt float64) {
	const admired, shakeSeconds, steady = 1.1, 0.5, 2
	c, status := &a.step, a.world.Quest.Job
	c.age, c.shake = c.age+dt, max(0, c.shake-dt/shakeSeconds)
	done := c.everShowed && (status.Step > c.step || status.Done)
	switch {
	case done && (c.doneFor < admired || !status.Active):
		c.doneFor, c.task.Have, c.task.TimeLeft = c.doneFor+dt, c.task.Need, 0
	case status.Active:
		if done || !c.everShowed {
			*c = stepCard{step: status.Step, say: text.InLevel(a.level.Job[status.Step].Say), showing: c.showing, everShowed: true}
		}
		c.task = *task
		// Among blocks of many colours, the nearest changes with every stride.
		if what := a.subjectOf(&a.level.Job[c.step], task, c.what); what != c.what && (what.Sort != c.what.Sort || c.age > c.chosen+steady) {
			c.what, c.chosen = what, c.age
		}
	case status.Steps == 0 && !status.Done && a.level.Number != level.Home: // dinner is the job
		c.say, c.what, c.everShowed = text.Mark("Dinner is all over the place."), level.Ref{Sort: level.SortTreat}, true
		c.task = job.Task{Verb: job.Collect}
	}
	c.have.update(c.task.Have, dt)
	// Its words wait while somebody speaks, so that there is one thing to read.
	c.open = fade(c.open, !a.speaking() && c.doneFor == 0 && (c.read < readingSeconds || a.attention.idle()), dt)
	c.read += c.open * dt
	c.showing = fade(c.showing, c.everShowed && !(status.Done && c.doneFor > 2*admired), dt)
}

// subjectOf chooses the picture of a step. While its task is about nothing, that stays what it was.
func (a *adventureHUD) subjectOf(step *level.Step, task *job.Task, was level.Ref) level.Ref {
	for _, ref := range [...]level.Ref{step.Picture, task.What, task.Marked} {
		if a.hasPicture(ref) && ref != task.Where { // which stands beside it
			return ref
		}
	}
	switch {
	case task.Verb == job.Collect:
		return level.Ref{Sort: level.SortPowerUp}
	case task.Verb == job.Wait && was.Sort == level.SortNone:
		return level.Ref{Sort: level.SortRudi}
	case task.Verb == job.Wait:
		return was
	}
	return level.Ref{}
}

const (
	destinationRoom = 0.92 // of the portrait's width
	widestStep      = 400
	pipSide         = 21
	mostPips        = 8
	clockWidth      = 66
	countWidth      = 58
	meterWidth      = 140
	sky             = canvas.Color(0xa8e0ffff) // behind a portrait
)

// drawStep draws the card in the top left of room. Among several views it is as near to middle as it can be.
func (a *adventureHUD) drawStep(room canvas.Rect, split bool, middle float64) canvas.Rect {
	const side, padding, gap = 78.0, 12, 10
	c := &a.step
	if c.showing == 0 {
		return canvas.Rect{}
	}
	strip, progress := canvas.Rect{W: side, H: 34}, a.progressWidth() // which holds the destination and the progress
	if c.task.Where.Sort != level.SortNone {
		strip.W, strip.H = strip.W+destinationRoom*side+padding/2, 48
	}
	if progress > 0 {
		strip.W += progress + padding*48/strip.H
	}
	say := a.paragraph(c.say.Get(), min(widestStep, room.W)-side-gap-2*padding)
	tag := canvas.Rect{W: say.width + 2*padding, H: say.height + 10}
	box := canvas.Rect{X: room.X, Y: room.Y - 4, W: max(strip.W, side+min(1, 3*c.open)*(gap+tag.W)), H: side}
	if split {
		box.X = max(room.X, min(middle-strip.W/2, room.Right()-max(strip.W, side+gap+tag.W)))
	}
	at := box.FromLeft(side/2).Moved(a.bounce*9*c.shake*math.Sin(16*c.shake), -18*a.unsettled(c.age)-1.5*side*a.slide(c.showing))
	tag.X, tag.Y = at.X+side/2+gap, max(box.Y, at.Y-tag.H/2)
	if strip.W > side {
		strip = canvas.Rect{X: at.X, Y: at.Y - strip.H/2, W: strip.W - side/2, H: strip.H}
		a.sticker(strip, strip.H, flat(paper))
		a.drawProgress(strip.FromRight(progress + 0.75*padding))
		tag.Y = strip.Bottom() + gap
	}
	a.drawSubject(at, side)
	if c.open > 0 {
		tag.X -= a.arrive(min(c.open, c.showing))
		a.sticker(tag, 17, flat(paper))
		a.write(say, tag.FromLeft(padding))
		if a.attention.resting() {
			a.drawSteps(canvas.Point{X: tag.X + padding + 4, Y: tag.Bottom() + 14})
		}
		box.H = max(box.H, tag.Bottom()-box.Y)
	}
	a.Opacity = 1
	return box
}

func (a *adventureHUD) drawSubject(at canvas.Point, side float64) {
	c := &a.step
	if c.task.Where.Sort != level.SortNone {
		a.picture(c.task.Where, at.Moved((0.2+destinationRoom)*side, 0), 0.72*side, 0)
		a.Icon(icons.Chevron, at.Moved(0.66*side+1.5*math.Sin(5*a.time), 0), 0.26*side, 0, flat(orange))
	}
	a.sticker(at.Around(side, side), side, glossy(sky))
	if c.task.Verb == job.Do && a.level.Job[c.step].Picture.Sort == level.SortNone {
		a.drawAction(c.task.Action, at, side, a.time)
	} else {
		a.picture(c.what, at, (side-2)*(1-0.5*a.unsettled(c.age)), 0)
	}
	if c.task.Dogs > 1 && c.task.Dogs != c.task.Need { // it takes a pack, which the pips do not count
		tag := at.Moved(-0.3*side, 0.46*side).Around(56, 24)
		a.sticker(tag, tag.H, flat(paper))
		a.face(tag.FromLeft(14), 23, 0)
		a.Text(strconv.Itoa(c.task.Dogs), tag.FromRight(15), plain(smallText, ink, canvas.Centre, 0))
	}
	corner := at.Moved(side*0.3, side*0.38)
	if c.doneFor > 0 {
		size := 0.46 * side * (1 - a.unsettled(c.doneFor))
		a.sticker(corner.Around(size, size), size, glossy(green))
		a.Icon(icons.Check, corner, 0.66*size, 0, flat(white))
	} else if icon := verbIcons[c.task.Verb]; icon != icons.None {
		a.sticker(corner.Around(0.35*side, 0.35*side), side, selectedFill)
		a.Icon(icon, corner, 0.25*side, 0, flat(ink))
	}
}

func (a *adventureHUD) progressWidth() (width float64) {
	task := &a.step.task
	if task.Need > mostPips {
		width = meterWidth
	} else if task.Need > 1 {
		width = pipSide * float64(task.Need)
	}
	if task.TimeLeft > 0 {
		width += clockWidth
	}
	return width
}

// drawProgress shows a few parts as pips and many as a meter, and then the clock.
func (a *adventureHUD) drawProgress(left canvas.Point) {
	c, width := &a.step, a.progressWidth()
	if c.task.TimeLeft > 0 {
		const hurry = 5 // seconds
		width -= clockWidth
		color := ink
		if c.task.TimeLeft < hurry {
			color = red
		}
		a.Icon(icons.Clock, left.Moved(width+16, 0), 24, 0.2*math.Sin(7*a.time), flat(color))
		a.Text(strconv.Itoa(int(math.Ceil(c.task.TimeLeft))), left.Moved(width+32, 0), tabular(plain(normalText, color, canvas.Left, 0)))
	}
	if c.task.Need > mostPips {
		meter, share := left.Moved((width-countWidth)/2, 0).Around(width-countWidth-22, 10), float64(c.task.Have)/float64(c.task.Need)
		a.Meter(meter, share, groove, glossy(green))
		a.badge(icons.Star, meter.FromLeft(share*meter.W), pipSide-3, 0, gold)
		a.Text(strconv.Itoa(c.task.Have)+"/"+strconv.Itoa(c.task.Need), left.Moved(width, 0), tabular(plain(smallText, ink, canvas.Right, countWidth)))
		return
	}
	for i := range int(width / pipSide) {
		at, size := left.Moved(pipSide*(float64(i)+0.5), 0), pipSide-5.0
		if i >= c.task.Have {
			a.Icon(icons.Star, at, size+2, 0, flat(unwon))
			continue
		}
		if i == c.task.Have-1 {
			size *= 1 + a.bounce*0.7*c.have.jump
		}
		a.badge(icons.Star, at, size+2, 0, gold)
	}
}

// drawSteps hangs a bead for each step under the line, if there are several.
func (a *adventureHUD) drawSteps(left canvas.Point) {
	const side, row = 12, 170
	status := a.world.Quest.Job
	if status.Steps < 2 {
		return
	}
	apart := min(side+9, row/float64(status.Steps))
	for i := range status.Steps {
		at, fill := left.Moved(apart*float64(i), 0), flat(sand)
		if i < status.Step {
			fill = flat(green)
		}
		a.sticker(at.Around(side, side), side, fill)
		if i < status.Step {
			a.Icon(icons.Check, at, side-3, 0, flat(white))
		} else if i == a.step.step {
			a.Disc(at, side, flat(orange))
		}
	}
}
