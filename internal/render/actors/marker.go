package actors

import (
	"math"

	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/scene"
)

// Spot is a place that a task points at.
type Spot struct {
	Ref            level.Ref
	Ground         motion.Vec
	Height, Radius float64 // of what is there
}

// Top returns where a marker's tip goes.
func (s Spot) Top() motion.Vec { return s.Ground.Raised(s.Height) }

// Marked returns the place that a task marks, if it has one.
func Marked(w *scene.World, task *job.Task) (Spot, bool) {
	return spotOf(w, task.Marked, task.Mark), task.HasMark()
}

// TaskShown returns a seat's task or, while that marks nothing because a partner has it in hand, the partner's.
func TaskShown(w *scene.World, seat int) job.Task {
	task := w.Quest.TaskFor(seat)
	for _, partner := range w.Players {
		if !task.HasMark() && partner.Seat != seat {
			task = w.Quest.TaskFor(partner.Seat)
		}
	}
	return task
}

// BarkOffered is how near to its target a task that takes a bark shows the button for that.
const BarkOffered = 0.8 * moves.BarkReach

// spotOf follows what moves, since a guest is told his task only a few times a second.
func spotOf(w *scene.World, ref level.Ref, at motion.Vec) Spot {
	const least, tallest, near = 2.5, 24, 6
	spot, body := Spot{Ref: ref, Ground: at, Height: least}, w.Quest.Locate(ref)
	switch ref.Sort {
	case level.SortThing, level.SortCreature:
		spot.Ground, spot.Height = body.Base, DrawnHeight(w, ref, body.Height)
	case level.SortGroup, level.SortGate:
		spot.Height = max(least, body.Base.Y+body.Height-at.Y)
	default:
		if standing, height := CreatureAt(w, at, near); standing != nil {
			spot.Height = height + BubbleHeight
		}
	}
	if ref.Sort != level.SortThing {
		spot.Height = overPerched(w, spot)
	}
	spot.Height, spot.Radius = min(spot.Height, tallest), max(least, body.Radius+min(body.Half.X, body.Half.Z))
	return spot
}

// overPerched returns a spot's height with whatever loose thing sits where its marker would be.
func overPerched(w *scene.World, spot Spot) float64 {
	const near = 3
	height := spot.Height
	for i := range w.Things.List {
		thing := &w.Things.List[i]
		half, off := thing.Size.Y*thing.Scale/2, thing.Position.Sub(spot.Top())
		if thing.Present() && thing.State != things.Carried && math.Abs(off.Y) < half+near && off.Flat().Len() < near {
			height = max(height, spot.Height+off.Y+half)
		}
	}
	return height
}

// BubbleHeight is the room that a creature's bubble takes over its head.
const BubbleHeight = 2.6

// CreatureAt returns the tallest creature that stands within a distance of a place, and how tall it looks.
func CreatureAt(w *scene.World, at motion.Vec, within float64) (found *actor.Actor, height float64) {
	for i := range w.Actors {
		a := &w.Actors[i]
		off := at.Sub(a.Position)
		if a.Kind != actor.Creature || a.Absent || off.Flat().Len() >= within {
			continue
		}
		if tall := CreatureHeight(w, a.ID); tall > height && off.Y > -within && off.Y < tall+within {
			found, height = a, tall
		}
	}
	return found, height
}

// CreatureHeight returns how tall a creature looks. Its ears and hat stand above the body that is bumped into.
func CreatureHeight(w *scene.World, index int) float64 {
	spec := &w.Level.Creatures[index]
	return max(spec.Height, models.TopOf(&w.Level.Models[spec.Model])*spec.Scale)
}

// DrawnHeight returns how tall something looks, whose body is of a height.
func DrawnHeight(w *scene.World, ref level.Ref, body float64) float64 {
	switch ref.Sort {
	case level.SortCreature:
		return CreatureHeight(w, ref.Index)
	case level.SortThing:
		figure := &w.Level.Things[ref.Index]
		model := &w.Level.Models[figure.Model]
		return max(body, (models.TopOf(model)-model.Bounds.Min.Y)*figure.Scale)
	}
	return body
}

// marker is the animation of a sign over a Spot.
type marker struct {
	Spot
	showing float64 // from 0 to 1
}

// animate glides to a spot that is near, and for any other shrinks away and comes up again there.
func (m *marker) animate(to Spot, wanted bool, dt float64) {
	const seconds, near, rate = 0.25, 25, motion.Rate(14)
	if m.showing == 0 {
		m.Spot = to
	}
	if !wanted || to.Ground.Distance(m.Ground) > near {
		m.showing = max(0, m.showing-dt/seconds)
		return
	}
	share := rate.Approach(0, 1, dt)
	m.Spot = Spot{to.Ref, m.Ground.Lerp(to.Ground, share), motion.Lerp(m.Height, to.Height, share), motion.Lerp(m.Radius, to.Radius, share)}
	m.showing = min(1, m.showing+dt/seconds)
}

// guidance is what shows one player the way.
type guidance struct {
	target, destination marker
	reach               float64 // within which he is offered a button for the target
	scent               scent
}

// animateGuidance marks only the steps of a job. Toys stay hidden from all but the nose.
func (c *Cast) animateGuidance(player *scene.Player, marking bool, dt float64) {
	w, g := c.world, &c.guidance[player.Seat]
	var task job.Task
	if w.Mode == scene.ModePlay && w.Quest.Job.Active && !w.Quest.Showing() && marking {
		task = TaskShown(w, player.Seat)
	}
	target, marked := Marked(w, &task)
	switch task.Verb {
	case job.Bark, job.Herd:
		g.reach = BarkOffered
	case job.None: // it fades as it was
	default:
		g.reach = moves.NoseReach
	}
	if marked && lostBelow(w, player, target.Ground) {
		g.scent.left = max(g.scent.left, 1)
	}
	if player.Moves.Nose == moves.Greeting { // he may have meant to sniff
		g.scent.left = sniffLasts
	}
	if c.closeCamera() {
		c.hushChorus(player, dt)
	}
	g.scent.animate(w, dt)
	g.target.animate(target, marked, dt)
	g.destination.animate(spotOf(w, task.Where, task.To), task.Where.Sort != level.SortNone && task.Where != task.Marked, dt)
}

// The signs, which shaders/bubble.frag draws in place of a bubble.
const (
	arrowSign particles.Shape = 32 + iota
	flagSign
)

func (c *Cast) composeGuidance(p *Picture, player *scene.Player) {
	g := &c.guidance[player.Seat]
	c.composeScent(p, &g.scent, &g.target)
	var arrow ball
	if m := &g.target; m.showing > 0 {
		// It makes way for the button that shows over what is within his reach, and for a creature's bubble.
		gap, lift := m.Ground.Distance(player.Position)-m.Radius, 0.6+0.5*math.Abs(math.Sin(3.2*c.time))
		lift += 2 * motion.Progress(gap, 40, 100) // from afar, it would sit on whatever stands before the horizon
		if m.Ref.Sort == level.SortCreature && m.Ref.Index < len(c.creatures) {
			_, size, _ := c.creatures[m.Ref.Index].Bubble()
			lift += BubbleHeight * size
		}
		arrow = p.addSign(arrowSign, m.Top(), motion.EaseOutBack(m.showing)*motion.Progress(gap, g.reach-1.5, g.reach+1.5), lift, 0, ball{})
		c.addRipples(p, m, m.showing*motion.Lerp(0.3, 1, motion.Progress(gap, 2, 10)))
	}
	if m := &g.destination; m.showing > 0 {
		// The flag makes way for whoever is arriving, and leaves its rings to mark the place.
		gap := m.Ground.Distance(player.Position)
		if g.target.showing > 0 {
			gap = min(gap, m.Ground.Distance(g.target.Ground))
		}
		p.addSign(flagSign, m.Top(), motion.EaseOutBack(m.showing)*motion.Progress(gap, 8, 13), 0.6, 0.08*math.Sin(2.6*c.time), arrow)
		c.addRipples(p, m, m.showing)
	}
}

// addSign stands a sign over a place, lifted by so many of its radii. It keeps much the same size on the screen,
// and rises over an earlier sign. It returns the room that it takes.
func (p *Picture) addSign(sign particles.Shape, over motion.Vec, size, lift, tilt float64, earlier ball) ball {
	const least, ofView = 0.62, 0.027 // its radius, and that as a share of the view's height
	radius := size * max(least, ofView*2*p.halfHeight*over.Distance(p.lens.Eye))
	at := over.Add(p.up.Scale((1 + lift) * radius)).Sub(p.lens.Forward.Scale(radius))
	hop := p.overFigures(ball{at, radius}) // nothing hides a sign, so it hops over them
	at = at.AddScaled(p.up, max(-lift*radius, min(hop, p.headroom(ball{at, radius}))))
	at = at.AddScaled(p.up, p.over(ball{at, radius}, earlier))
	p.insertBubble(particles.Sprite{Shape: sign, Radius: radius, Angle: tilt, Opacity: 1, At: at})
	return ball{at, radius}
}

// addRipples lays a ring round a marked spot, and another that closes on it.
func (c *Cast) addRipples(p *Picture, m *marker, opacity float64) {
	const seconds, widest = 1.5, 14
	radius, closed := min(m.Radius+0.8, widest), fraction(c.time/seconds)
	ring := particles.Sprite{Shape: particles.Ring, At: m.Ground.Raised(0.3), Flat: true, Radius: radius, Color: 0xffb02e, Opacity: 0.9 * opacity}
	if c.settings.Outlines {
		p.addBoldRing(ring)
	}
	p.addSprite(ring)
	ring.Radius, ring.Color, ring.Opacity = radius+2.5*(1-closed), models.White, 0.6*opacity*math.Sin(math.Pi*closed)
	p.addSprite(ring)
}

// One or the other of these stands out on any ground.
const boldDark, boldBright = 0x000000, 0xffee00

// addBoldRing lays a dark ring and a bright one round another.
func (p *Picture) addBoldRing(ring particles.Sprite) {
	const wider = 1.1
	for _, color := range [...]level.Color{boldDark, boldDark, boldBright, boldBright} {
		ring.Radius, ring.Color = wider*ring.Radius, color
		p.addSprite(ring)
	}
}
