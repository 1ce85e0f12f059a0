package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// dog is Rudi at his usual size, for whom scatters and checks leave room.
var dog = collide.Body{Radius: rules.DogRadius, Height: rules.DogHeight, Step: rules.DogStep}

var promptActions = []string{"none", "move", "camera", "jump", "zoomies", "heel", "shake", "home", "glide", "bark", "nose"}

// trail is one entry in a list of treats, power-ups or stars.
type trail struct {
	origin
	layout
	label
	kind   option[PowerUpKind]
	air    bool
	places []motion.Vec // once it is laid
}

// trails reads a list of treats or power-ups or, for SortNone, of stars.
func (r *reader) trails(v value, sort Sort) []*trail {
	var trails []*trail
	total := 0
	for _, entry := range v.list() {
		if is[float64](entry) {
			v.fail("must be a list of places, as in [[10, 20]]")
			return nil
		}
		t := entry.tableOr("at")
		next := &trail{origin: t.origin, layout: r.layout(t), air: t.get("air").flag(false)}
		if sort != SortNone {
			next.label = readLabel(t)
		}
		if sort == SortPowerUp {
			next.kind = optional(t.since2("kind"), PowerUpKind(t.since2("kind").choice("power-up", PowerUpNames[:])))
		}
		t.close()
		trails, total = append(trails, next), total+next.copies()
	}
	if total > maxSpots {
		v.fail("has %d places: the limit is %d", total, maxSpots)
	}
	return trails
}

// reserve keeps scattered props off a trail. A scattered trail keeps clear of the props instead.
func (b *builder) reserve(t *trail) {
	if t.scatter == nil {
		b.walk(t, func(p point, _ float64) { b.reserved = append(b.reserved, p.Vec) })
	}
}

func (b *builder) walk(t *trail, visit func(p point, lift float64)) {
	if !b.includes(t.label) {
		return
	}
	b.current = t.origin
	for _, signs := range t.mirrors {
		base := world.reflected(signs).moved(t.at.Vec)
		for _, spot := range b.spots(&t.layout, base, !t.at.raised) {
			visit(point{base.place(spot.Vec), t.at.raised || spot.raised}, spot.lift)
		}
	}
}

// lay returns the places of trails, once all the props stand.
func (b *builder) lay(trails []*trail, sort Sort) []motion.Vec {
	var all []motion.Vec
	for _, t := range trails {
		b.walk(t, func(p point, lift float64) {
			if !t.air && !b.failed {
				p.Vec = b.rest(p)
			}
			b.register(t.label, Ref{sort, len(all) + len(t.places)})
			t.places = append(t.places, p.Raised(lift).Snap())
		})
		all = append(all, t.places...)
	}
	return all
}

// rest lets a point down onto the first top below it or, if it has no height, onto the highest.
func (b *builder) rest(p point) motion.Vec {
	if !p.raised {
		return b.top(p.Vec)
	}
	p.Y = b.field().Ground(p.Vec).Height
	return p.Vec
}

// advice is a Prompt whose place has yet to come to rest.
type advice struct {
	Prompt
	at point
}

func readPrompts(v value) []advice {
	const usualRadius = 14
	entries := v.list()
	if len(entries) > maxPrompts {
		v.fail("has %d entries: the limit is %d", len(entries), maxPrompts)
	}
	var prompts []advice
	for _, entry := range entries {
		t := entry.table()
		prompts = append(prompts, advice{at: t.need("at").point(), Prompt: Prompt{
			Radius: t.get("radius").length(usualRadius), Text: t.need("text").shown(),
			Action: promptActions[t.get("action").choice("action", promptActions)],
		}})
		t.close()
	}
	return prompts
}
