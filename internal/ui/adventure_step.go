package ui

import (
	"math"
	"strconv"

	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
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
			*c = stepCard{step: status.Step, say: text.InLevel(a.level.Job[status.Step].Say), showing: c.showing, open: c.open, everShowed: true}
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
	c.open = fade(c.open, c.age < readingSeconds || a.attention.idle(), 2*dt)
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
	destinationRoom = 0.95 // of the portrait's width
	pipSide         = 28
	mostPips        = 8
	clockWidth      = 66
	countWidth      = 62
	sky             = canvas.Color(0xa8e0ffff) // behind a portrait
)

// drawStep draws the card in the top left of room. Among several views it is smaller, and as near to middle as it can be.
func (a *adventureHUD) drawStep(room canvas.Rect, split bool, middle float64) canvas.Rect {
	const padding, roomy = 14, 640
	side, widestText := 84.0, 280.0
	if !split && room.W > roomy {
		side, widestText = 100, 330
	}
	c := &a.step
	if c.showing == 0 {
		return canvas.Rect{}
	}
	indent := side + padding
	if c.task.Where.Sort != level.SortNone {
		indent += destinationRoom * side
	}
	say, progress, open := a.paragraph(c.say.Get(), min(widestText, room.W-indent-padding)), a.progressWidth(), c.open
	box := canvas.Rect{X: room.X, W: indent + max(say.width, progress) + padding + 4, H: say.height + 18}
	folded := canvas.Rect{W: indent - padding + 2, H: 0.6 * side}
	if progress > 0 {
		box.H, folded.W = box.H+pipSide, indent+progress+padding
	}
	tall := motion.Progress(open, 0, 0.1) // it has the height for its words first
	box.W, box.H = motion.Lerp(folded.W, box.W, open), motion.Lerp(folded.H, max(box.H, 0.7*side), tall)
	box.Y = room.Y + max(0, side-box.H)/2 - 6
	if split {
		box.X = min(middle-box.W/2, room.Right()-box.W)
	}
	box = box.Moved(a.bounce*9*c.shake*math.Sin(16*c.shake), -18*a.unsettled(c.age)-1.5*side*a.slide(c.showing))
	defer func() { a.Opacity = 1 }()

	if box.W > side+padding {
		a.sticker(canvas.Rect{X: box.X + side/2, Y: box.Y, W: box.W - side/2, H: box.H}, 24, flat(paper))
	}
	words := box.FromLeft(indent)
	if progress > 0 {
		a.drawProgress(words.Moved(0, tall*(say.height/2+1)))
		words.Y -= pipSide / 2
	}
	a.drawSubject(box.FromLeft(side/2), side)
	if tall == 1 {
		a.write(a.cutTo(say, box.W-indent-padding), words)
	}
	if c.open == 1 && a.attention.idle() {
		a.drawSteps(canvas.Point{X: box.X + indent + 8, Y: box.Bottom() + 5})
	}
	return canvas.Rect{X: box.X, Y: room.Y, W: box.W, H: max(box.H+14, side)}
}

func (a *adventureHUD) drawSubject(at canvas.Point, side float64) {
	c := &a.step
	if c.task.Where.Sort != level.SortNone {
		a.picture(c.task.Where, at.Moved((0.16+destinationRoom)*side, 0), 0.72*side, 0)
		a.Icon(icons.Chevron, at.Moved(0.66*side+2*math.Sin(5*a.time), 0), 0.25*side, 0, flat(orange))
	}
	a.sticker(at.Around(side, side), side, glossy(sky))
	if c.task.Verb == job.Do && a.level.Job[c.step].Picture.Sort == level.SortNone {
		a.drawAction(c.task.Action, at, side, a.time)
	} else {
		a.picture(c.what, at, (side-2)*(1-0.5*a.unsettled(c.age)), 0)
	}
	if c.task.Dogs > 1 && c.task.Dogs != c.task.Need { // it takes a pack, which the pips do not count
		tag := at.Moved(-0.2*side, 0.44*side).Around(60, 28)
		a.sticker(tag, tag.H, flat(paper))
		a.face(tag.FromLeft(16), 28, 0)
		a.Text(strconv.Itoa(c.task.Dogs), tag.FromRight(17), plain(smallText, ink, canvas.Centre, 0))
	}
	corner := at.Moved(side*0.36, side*0.36)
	if c.doneFor > 0 {
		size := 0.55 * side * (1 - a.unsettled(c.doneFor))
		a.sticker(corner.Around(size, size), size, glossy(green))
		a.Icon(icons.Check, corner, 0.66*size, 0, flat(white))
	} else if icon := verbIcons[c.task.Verb]; icon != icons.None {
		a.sticker(corner.Around(0.38*side, 0.38*side), side, selectedFill)
		a.Icon(icon, corner, 0.26*side, 0, flat(ink))
	}
}

func (a *adventureHUD) progressWidth() (width float64) {
	task := &a.step.task
	if task.Need > 1 {
		width = pipSide * float64(min(task.Need, mostPips-1))
	}
	if task.Need == mostPips {
		width += pipSide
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
		meter, share := left.Moved((width-countWidth)/2, 0).Around(width-countWidth-20, 14), float64(c.task.Have)/float64(c.task.Need)
		a.Meter(meter, share, groove, glossy(green))
		a.badge(icons.Star, meter.FromLeft(share*meter.W), pipSide-4, 0, gold)
		a.Text(strconv.Itoa(c.task.Have)+"/"+strconv.Itoa(c.task.Need), left.Moved(width, 0), tabular(plain(smallText, ink, canvas.Right, countWidth)))
		return
	}
	for i := range int(width / pipSide) {
		at, size := left.Moved(pipSide*(float64(i)+0.5)-2, 0), pipSide-6.0
		if i >= c.task.Have {
			a.Icon(icons.Star, at, size+2, 0, flat(groove))
			continue
		}
		if i == c.task.Have-1 {
			size *= 1 + a.bounce*0.7*c.have.jump
		}
		a.badge(icons.Star, at, size+2, 0, gold)
	}
}

// drawSteps hangs a bead for each step on the card's lower edge, if there are several.
func (a *adventureHUD) drawSteps(left canvas.Point) {
	const side, row = 15, 170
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
		a.Disc(at, side+2*rim, flat(ink))
		a.Disc(at, side, fill)
		if i < status.Step {
			a.Icon(icons.Check, at, side-3, 0, flat(white))
		} else if i == a.step.step {
			a.Disc(at, side-5, flat(orange))
		}
	}
}
