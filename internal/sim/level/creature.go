package level

// Creature is an animal or a person in a level.
type Creature struct {
	Figure
	Mind int // the one that it begins in: an index into Level.Minds
}

// Mind is a way for a creature to behave.
type Mind struct {
	Name string
}

var plainMinds = []string{"stand", "wander", "walk", "sleep", "watch", "flee", "follow", "chase"}

// creaturePlan is what a file says about creatures.
type creaturePlan struct {
	entries []creatureEntry
	minds   []Mind
}

type creatureEntry struct {
	figure
	Creature
}

func (r *reader) creatures(top *table) creaturePlan {
	var p creaturePlan
	for _, name := range plainMinds {
		p.minds = append(p.minds, Mind{Name: name})
	}
	total := limited{what: "creatures", most: MaxCreatures}
	for _, t := range entries(top, "creatures") {
		e := creatureEntry{Creature: Creature{Mind: t.get("mind").choice("mind", plainMinds)}}
		e.figure = r.figure(t)
		total.add(e.item)
		p.entries = append(p.entries, e)
	}
	return p
}

func (b *builder) addCreatures(p creaturePlan) {
	if len(p.entries) > 0 {
		b.level.Minds = p.minds
	}
	for _, e := range p.entries {
		for _, f := range b.figures(e.figure, Ref{SortCreature, len(b.level.Creatures)}) {
			e.Creature.Figure = f
			b.level.Creatures = append(b.level.Creatures, e.Creature)
		}
	}
}
