package level

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// creaturePlan is what a file says about creatures.
type creaturePlan struct {
	entries []creatureEntry
	minds   []mindEntry
}

// creatureEntry is an entry in the list of creatures.
type creatureEntry struct {
	figure
	Creature
	heavy option[bool]
	route []point
	goal  point
}

func (r *reader) creatures(top *table) creaturePlan {
	var p creaturePlan
	var names []string
	p.minds, names = readMinds(top.since2("minds"))
	total := limited{what: "creatures", most: MaxCreatures}
	for _, t := range entries(top, "creatures") {
		e := readCreature(t, names)
		if mind := &p.minds[e.Mind]; mind.Does == Walk && len(mind.route)+len(e.route) == 0 && !t.get("route").given() {
			t.fail("walks, so it or its mind needs a route")
		}
		e.figure = r.figure(t)
		total.add(e.item)
		p.entries = append(p.entries, e)
	}
	return p
}

func readCreature(t *table, minds []string) creatureEntry {
	const widestPitch, swimmersRoam, usualGoalRadius = 24, 20, 8
	e := creatureEntry{
		Creature: Creature{
			Mind:  t.get("mind").choice("mind", minds),
			Moves: Locomotion(t.get("moves").choice("way of moving", locomotionNames)),
			Gait:  Gait(t.get("gait").choice("gait", gaitNames)),
			Voice: Voice(t.get("voice").choice("voice", voiceNames)),
			Pitch: t.get("pitch").number(0, -widestPitch, widestPitch),
			Roam:  t.get("roam").number(0, 1, maxDistance),
		},
		heavy: optional(t.get("heavy"), t.get("heavy").flag(false)), route: readRoute(t.get("route")),
	}
	if e.Moves == Swims && e.Roam == 0 {
		e.Roam = swimmersRoam
	}
	if t.get("goal").given() {
		goal := t.get("goal").tableOr("at")
		e.goal, e.GoalRadius = goal.need("at").point(), goal.get("within").number(usualGoalRadius, 1, maxDistance)
		goal.close()
	}
	return e
}

func (b *builder) addCreatures(p creaturePlan) {
	if len(p.entries) == 0 {
		return
	}
	for _, e := range p.minds {
		e.Route = b.places(e.route)
		b.level.Minds = append(b.level.Minds, e.Mind)
	}
	for _, e := range p.entries {
		e.Flock = len(b.level.Creatures)
		figures := b.figures(e.figure, Ref{SortCreature, e.Flock})
		e.FlockSize, e.Route, e.Goal = len(figures), b.places(e.route), e.goal.Vec
		for _, f := range figures {
			b.level.Creatures = append(b.level.Creatures, b.creature(&e, f))
		}
	}
}

// creature gives one copy of an entry a body of its size.
func (b *builder) creature(e *creatureEntry, f Figure) Creature {
	const (
		thinnest, lowest, widest = 0.5, 1, 40 // a body's radius, height and radius
		heavyRadius              = 3.5
		deepening                = 5 // semitones, for a copy twice the size
	)
	c, bounds := e.Creature, b.level.Models[f.Model].Bounds
	size := bounds.Size().Scale(f.Scale)
	c.Figure = f
	c.Radius = motion.Snap(max(motion.Mul(size.X+size.Z, 0.25), thinnest))
	c.Height = motion.Snap(max(bounds.Max.Y*f.Scale, lowest))
	c.Heavy = e.heavy.or(c.Moves == Rooted || c.Radius > heavyRadius)
	c.Pitch = motion.Snap(c.Pitch - motion.Mul(deepening, math.Log2(f.Scale*e.scale)))
	if c.Radius > widest {
		b.refuse("is wider than a creature's limit of %d", 2*widest)
	}
	if max(math.Abs(f.At.X), math.Abs(f.At.Z)) > b.level.Reach && c.Moves == Walks {
		c.Moves = Rooted // it is part of the view beyond the walls
	}
	return c
}

// places puts each point that has no height on the highest top there.
func (b *builder) places(points []point) []motion.Vec {
	var places []motion.Vec
	for _, p := range points {
		if !p.raised {
			p.Vec = b.top(p.Vec)
		}
		places = append(places, p.Snap())
	}
	return places
}
