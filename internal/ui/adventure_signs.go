package ui

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// signs is what stands over places in one player's view.
type signs struct {
	task    job.Task
	waited  float64 // seconds for which the true task has been to wait
	unseen  float64 // seconds for which the target has been out of view
	target  actors.Spot
	pointer marker // at the view's edge, while the target is outside it

	onPad         bool // he cannot have the keyboard, whichever device was used last
	button        button
	buttonShowing float64
	gate          int
	gateShowing   float64
	gatePicture   menu.Picture
	boost         float64 // seconds for which the boost meter goes on showing
}

// button is an offer to press something.
type button struct {
	action level.Action
	icon   icons.Icon
	over   motion.Vec
}

var noseIcons = map[moves.NoseAction]icons.Icon{moves.Digging: icons.Spade, moves.Grabbing: icons.Swell, moves.Greeting: icons.Heart}

func (a *adventureHUD) animateSigns(player *scene.Player, view viewCone, dt float64) {
	const patience, boostSeconds = 0.3, 1.5
	s, q := &a.signs[player.Seat], a.world.Quest
	var task job.Task
	if q.Job.Active {
		task = actors.TaskShown(a.world, player.Seat)
	}
	// Between an effect and the step's seeing it, the task can be to wait for a tick.
	if s.waited += dt; task.Verb != job.Wait || s.task.Verb == job.None {
		s.task, s.waited = task, 0
	} else if s.waited > patience {
		s.task = task
	}
	target, marked := actors.Marked(a.world, &s.task)
	if marked = marked && !q.Showing(); marked {
		s.target = target
	}
	if s.unseen += dt; !marked || s.inView(player, view) {
		s.unseen = 0
	}
	s.pointer.aim(s.unseen > patience, view.bearing(player.Position, s.target.Ground))
	if s.pointer.animate(dt); !s.pointer.wanted { // it goes sooner than it comes, so as not to linger beside the arrow
		s.pointer.showing = fade(s.pointer.showing, false, 3*dt)
	}

	a.animateButton(s, player, view, dt)
	if s.boost = max(0, s.boost-dt); player.Boost < entities.FullBoost {
		s.boost = boostSeconds
	}
}

// inView reports whether the target's arrow shows, or else the target itself.
func (s *signs) inView(player *scene.Player, view viewCone) bool {
	const underTheHUD, betweenItsPanels = -0.72, 0.5 // in the picture, from −1 to 1
	target := &s.target
	if tip, framed := view.project(target.Top()); framed && (tip.Y > underTheHUD || tip.Y > -0.92 && math.Abs(tip.X) < betweenItsPanels) {
		return true
	}
	if _, framed := view.project(target.Ground); framed && target.Ground.Distance(player.Position) < target.Radius+actors.BarkOffered {
		return true
	}
	middle := target.Ground.Raised(target.Height / 2)
	return view.shows(middle.AddScaled(view.Eye.Sub(middle).Unit(), target.Radius))
}

// marks reports whether a place is at the task's target.
func (s *signs) marks(place motion.Vec) bool {
	return s.task.HasMark() && place.Sub(s.target.Ground).Flat().Len() < s.target.Radius
}

// animateButton offers what Nose would do or, where the task is to bark at something in reach, Bark. What has nothing
// to do with the job is not offered to a dog who runs past it, nor beside a hint about another button.
func (a *adventureHUD) animateButton(s *signs, player *scene.Player, view viewCone, dt float64) {
	const rate, strolling = motion.Rate(18), 7 // per second
	var offer button
	action, over := a.world.NoseTarget(player)
	barks := s.task.Verb == job.Bark || s.task.Verb == job.Herd
	switch gap := s.target.Ground.Distance(player.Position) - s.target.Radius; {
	case a.world.Quest.Showing() || player.Moves.Nose > moves.Sniffing:
	case action == moves.Greeting && s.task.Verb == job.Lead: // it is at his heels all the way
	case barks && gap < actors.BarkOffered:
		offer = button{level.ActionBark, icons.Sound, s.target.Top()}
	case action != moves.NoNose && (action == moves.Digging || s.marks(over) || player.Speed() < strolling && !a.advice.teachesOther()):
		offer = button{level.ActionNose, noseIcons[action], over}
	}
	offer.over.Y = max(offer.over.Y+a.bubbleRoom(offer.over), player.Position.Y+0.85*player.Height) // or it would cover his head
	if offer.icon != icons.None {
		offer.over = a.overFaces(offer.over, view)
	}
	if s.buttonShowing == 0 {
		s.button = offer
	}
	same := offer.icon == s.button.icon && offer.icon != icons.None
	if s.buttonShowing = fade(s.buttonShowing, same, 2*dt); same {
		s.button.over = s.button.over.Lerp(offer.over, rate.Approach(0, 1, dt))
	}
}

// bubbleRoom returns the height of the bubble over the creature under a place, if there is one.
func (a *adventureHUD) bubbleRoom(over motion.Vec) float64 {
	const near = 1
	if c, _ := actors.CreatureAt(a.world, over, near); c != nil && (c.Bubble != level.NoBubble || a.level.Minds[c.Mind].Bubble != level.NoBubble) {
		return actors.BubbleHeight
	}
	return 0
}

// overFaces raises the place of a button until that covers no creature nearby.
func (a *adventureHUD) overFaces(over motion.Vec, view viewCone) motion.Vec {
	const near, halfWidth, height, step, steps = 16, 0.12, 0.2, 0.4, 14 // the second and third in the picture
	covers := func(c *actor.Actor) bool {
		tall := actors.CreatureHeight(a.world, c.ID)
		at, _ := view.project(over)
		top, _ := view.project(c.Position.Raised(1.15 * tall)) // it may be hopping
		chest, framed := view.project(c.Position.Raised(tall / 2))
		return framed && math.Abs(at.X-top.X) < halfWidth+(chest.Y-top.Y)/view.aspect && at.Y > top.Y && at.Y-height < chest.Y
	}
	highest := over.Y + step*steps
	for i := range a.world.Actors {
		c := &a.world.Actors[i]
		for c.Kind == actor.Creature && !c.Absent && c.Position.Distance(over) < near && over.Y < highest && covers(c) {
			over.Y += step
		}
	}
	return over
}

// lens is a view and the part of the screen that it fills.
type lens struct {
	viewCone
	area canvas.Rect
}

// find returns where a place is on the screen, and whether that is in the view.
func (l lens) find(place motion.Vec) (canvas.Point, bool) {
	at, framed := l.project(place)
	return l.area.Middle().Moved(at.X*l.area.W/2, at.Y*l.area.H/2), framed
}

// dogBox returns the part of the screen that a dog takes, or nothing if he is out of the view.
func (l lens) dogBox(player *scene.Player) canvas.Rect {
	head, framed := l.find(player.Position.Raised(player.Height))
	feet, _ := l.find(player.Position)
	if tall := feet.Y - head.Y; framed && tall > 0 {
		return head.Moved(0, tall/2).Around(tall, tall)
	}
	return canvas.Rect{}
}

// drawSigns keeps the pointers clear of what is taken. The last box is for its own use.
func (a *adventureHUD) drawSigns(h *hud, player *scene.Player, eye lens, taken [6]canvas.Rect) {
	const size = 48
	s := &a.signs[player.Seat]
	a.drawGateSign(s, eye, taken[:4])
	a.drawOffer(s, eye, eye.dogBox(player), taken[:2], taken[4])
	taken[5] = h.drawCatcherMarker(eye.area, taken[:5])
	if status := a.world.Quest.Job; status.Steps == 0 && !status.Done && a.level.Number != level.Home {
		h.drawTreatMarker(eye.area, taken[:])
	}
	h.drawMarker(s.pointer, orange, size, eye.area, taken[:], func(at canvas.Point) { a.drawTarget(s, at, size) })
}

// drawTarget draws a round picture of what is marked.
func (a *adventureHUD) drawTarget(s *signs, at canvas.Point, size float64) {
	ref := s.target.Ref
	if ref.Sort == level.SortNone || ref.Sort == level.SortZone && ref != s.task.Where { // a place on the way says nothing
		ref = a.step.what
	}
	a.Disc(at, size, glossy(sky))
	a.picture(ref, at, size-2, 0)
}

// drawOffer draws the button, if one is on offer. It keeps above the dog and below the cards at the top, and steps to the
// side of a line that is said in the same place.
func (a *adventureHUD) drawOffer(s *signs, eye lens, dog canvas.Rect, cards []canvas.Rect, speech canvas.Rect) {
	const margin, roomyHeight, width, height = 54, 660, 130, 70
	if at, framed := eye.find(s.button.over); framed && s.buttonShowing > 0 {
		at.X = motion.Clamp(at.X, eye.area.X+margin, eye.area.Right()-margin)
		at = below(cards, above(dog, at, width), width, height)
		aside := speech.W > 0 && at.Moved(0, -height/2).Around(width, height).Overlaps(speech)
		if aside {
			if at = speech.FromRight(-width/2).Moved(0, height/2+6); speech.Middle().X > eye.area.Middle().X {
				at.X = speech.X - width/2
			}
		}
		size := (1 - 0.6*a.slide(s.buttonShowing)) * motion.Clamp(eye.area.H/roomyHeight, 1, 1.1)
		a.enlarged(at, size, func(at canvas.Point) { a.drawButton(s, at, !aside) })
	}
	a.Opacity = 1
}

// above raises the foot of a box that would cover a dog's head. It rises as it nears him, and so never jumps.
func above(dog canvas.Rect, foot canvas.Point, width float64) canvas.Point {
	const ears = 0.2 // of his height
	if top := dog.Y - ears*dog.H; foot.Y > top && dog.W > 0 {
		room := (dog.W + width) / 2
		near := motion.Progress(math.Abs(foot.X-dog.Middle().X), 1.4*room, room) * motion.Progress(foot.Y, dog.Bottom()+dog.H/2, dog.Bottom())
		foot.Y = motion.Lerp(foot.Y, top, near)
	}
	return foot
}

// below lowers the foot of a box until that overlaps none of some others.
func below(others []canvas.Rect, foot canvas.Point, width, height float64) canvas.Point {
	for _, other := range others {
		if other.W > 0 && foot.Moved(0, -height/2).Around(width, height).Overlaps(other) {
			foot.Y = other.Bottom() + height
		}
	}
	return foot
}

// drawButton stands a control and what it does over a point.
func (a *adventureHUD) drawButton(s *signs, over canvas.Point, tailed bool) {
	const height, iconSide, padding = 42, 24, 5
	b, device := s.button, a.device
	if s.onPad {
		device.OnPad, device.Pad = true, max(device.Pad, input.Xbox)
	}
	key := a.controls(b.action, device).caps[0]
	box := over.Moved(0, 2*math.Sin(5*a.time)-height/2-16).Around(a.capWidth(key)+iconSide+4*padding, height)
	if tailed {
		a.balloon(box, height, over.X)
	} else {
		a.sticker(box, height, flat(paper))
	}
	a.keycap(key, box.FromLeft(padding))
	a.Icon(b.icon, box.FromRight(iconSide/2+2*padding), iconSide, 0, flat(ink))
}

// balloon is a sticker with a tail, which points down at x.
func (p painter) balloon(box canvas.Rect, radius, x float64) {
	const tail, corner = 24, 24
	at := canvas.Point{X: motion.Clamp(x, box.X+corner, box.Right()-corner), Y: box.Bottom() + 2}
	edge, fill := canvas.Paint{Color: ink, Grow: rim}, paper
	if p.soft {
		edge.Color, fill = white, sand
		p.Icon(icons.Play, at.Moved(0, 2), tail, south, canvas.Paint{Color: shade, Grow: rim + 1})
	}
	p.Icon(icons.Play, at.Moved(0, 2), tail, south, edge)
	p.sticker(box, radius, flat(paper))
	p.Icon(icons.Play, at, tail, south, flat(fill))
}

func keptInside(box, area canvas.Rect) canvas.Rect {
	box.X, box.Y = motion.Clamp(box.X, area.X, area.Right()-box.W), motion.Clamp(box.Y, area.Y, area.Bottom()-box.H)
	return box
}
