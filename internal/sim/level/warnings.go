package level

import (
	"math"
	"slices"
	"strings"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// This file finds what a level loads without: whatever is dropped, ignored or cannot be seen.

// warnOfIdleKeys is for the keys of an item that its shape has no use for.
func (it *item) warnOfIdleKeys(t *table) {
	if it.form == nil {
		return
	}
	for _, own := range []struct {
		key, takers string
		shapes      []Shape
	}{
		{"round", "a box or a cylinder", []Shape{Box, Cylinder}},
		{"taper", "a box, a cylinder or a tube", []Shape{Box, Cylinder, Tube}},
		{"hole", "a tube, a torus or an arch", []Shape{Tube, Torus, Arch}},
	} {
		if v := t.fields[own.key]; v.given() && !slices.Contains(own.shapes, it.form.shape) {
			v.warnAt(v.node.Key, "does nothing to a %s: it is for %s", shapeNames[it.form.shape], own.takers)
		}
	}
}

// warnOfPropKeys is for the keys of a thing, a creature or a toy that only a prop has a use for.
func warnOfPropKeys(t *table) {
	for _, key := range []string{"move", "spin", "surface", "flow", "bounce", "crate"} {
		if v := t.fields[key]; v.given() {
			v.warnAt(v.node.Key, "does nothing here: it is only for props")
		}
	}
}

// warnOfCrowding is for a scatter that found room for fewer copies than it asked for. A few trees less go unnoticed.
func (b *builder) warnOfCrowding(placed, wanted int) {
	if placed < wanted && (!strings.HasPrefix(b.current.key, "props") || placed < wanted*3/4 || placed == 0) {
		b.current.warn("there is room for only %d of these %d: give the scatter more space, or a smaller clear", placed, wanted)
	}
}

// warnOfBurial is for a prop whose parts never show.
func (b *builder) warnOfBurial(parts []Part) {
	const sight = 850 // where the fog is whole
	var all Bounds
	for _, part := range parts {
		if part.Mover != 0 || part.Group != 0 {
			return
		}
		all = all.with(part)
	}
	switch nearest := max(all.Min.X, all.Min.Z, all.Min.Y, -all.Max.X, -all.Max.Z); {
	case len(parts) == 0:
	case all.Max.Y <= 0:
		b.current.warn("cannot be seen, as it is under the floor: a place is [x, z], or [x, height, z]")
	case nearest > b.level.Reach+sight:
		b.current.warn("cannot be seen, as it is more than %d beyond the walls, in the fog", sight)
	}
}

// warnOfUnusedModels is for a level's own models that nothing places. One may be a list that has strayed below [models].
func (p *plan) warnOfUnusedModels(all *table) {
	for _, name := range all.keys() {
		switch v := all.fields[name]; {
		case p.top.doc.uses(name):
		case all.strayed(name):
			origin{doc: v.doc}.warnAt(v.node.Key, "%s", all.strayAdvice(name))
		default:
			v.warnAt(v.node.Key, "is not used: to see it, add { model = %.40q } to the props", name)
		}
	}
}

// warnOfOutsiders is for what Rudi can never get to, because it is behind the walls.
func (p *plan) warnOfOutsiders() {
	outside := func(at motion.Vec) bool { return max(math.Abs(at.X), math.Abs(at.Z)) > p.level.Reach }
	for _, e := range p.things {
		if outside(e.at.Vec) && e.copies() == 1 {
			e.warn("is behind the walls: x and z must be within ±%v", p.level.Reach)
		}
	}
	for i, entry := range p.top.get("prompts").list() {
		if prompt := p.level.Prompts[i]; outside(prompt.At.Sub(prompt.At.Flat().Unit().Scale(prompt.Radius))) {
			entry.warn("never shows, as it is behind the walls: x and z must be within ±%v", p.level.Reach)
		}
	}
}

// warnOfLetters is for the texts with a letter that the game would show as a question mark.
func (d *document) warnOfLetters(draws func(rune) bool) {
	for _, v := range d.shown {
		text, _ := v.raw.(string)
		for _, letter := range text {
			if at := v.node.Value; !draws(letter) {
				if i := strings.IndexRune(v.written(), letter); i >= 0 {
					at.From += i
					at.To = at.From + len(string(letter))
				}
				v.warnAt(at, "the game cannot draw %q, and shows ? in its place", letter)
				break
			}
		}
	}
}

// warnOfSupplies is for a level whose number, and not its lists, says how much is laid out.
func (p *plan) warnOfSupplies(b *builder) {
	l, powerUps, stars := p.level, p.top.get("powerups"), p.top.get("stars")
	laid := len(l.PowerUpKinds)
	switch {
	case len(l.PowerUps) > laid:
		powerUps.warnAt(powerUps.node.Key, "only the first %d of these %d are laid out: with version = 2, all are", laid, len(l.PowerUps))
	case len(l.PowerUps) < laid && powerUps.given():
		powerUps.warnAt(powerUps.node.Key, "lists %d, so the game scatters %d more: with version = 2, a level has only what it lists", len(l.PowerUps), laid-len(l.PowerUps))
	}
	open := b.openGround()
	if short := max(l.TreatCount-len(l.Treats), 0) + max(laid-len(l.PowerUps), 0); len(open) == 0 && short > 0 {
		p.top.get("floor").warn("there is no open floor for the %d treats and power-ups that the game adds to those listed: "+
			"they are spread beside the start and the trails, and left out where there is no room", short)
	}
	switch {
	case len(l.Stars) > 0:
	case len(open) > 0 && !slices.ContainsFunc(open, l.HidesStar):
		stars.warn("the level may have no star, as no open floor is far enough from the start and the trails to hide one")
	case stars.given():
		stars.warnAt(stars.node.Key, "lists none, so the game hides one by itself: with version = 2, a level has only what it lists")
	}
}

// ScatterGap is how far from the walls the game keeps the pickups that it scatters by itself.
const ScatterGap = 8

// openGround samples the places at which the game would first try to scatter a pickup.
func (b *builder) openGround() (open []motion.Vec) {
	const steps, jumpable = 12, 2.5
	field, spread := b.field(), min(b.level.Reach-ScatterGap, TreatSpread)
	for x := -steps; x <= steps; x++ {
		for z := -steps; z <= steps; z++ {
			at := motion.Vec{X: float64(x), Z: float64(z)}.Scale(spread / steps)
			ground := field.Ground(at.Raised(jumpable))
			if at.Y = ground.Height; ground.Surface.Kind != collide.Hazard && field.Zone(at).Kind != collide.Hazard && field.Fits(at.Raised(dog.Step), dog) {
				open = append(open, at)
			}
		}
	}
	return open
}

// HidesStar reports whether a place is sure to be rules.StarBerth from the start, the power-ups and every trail.
func (l *Level) HidesStar(at motion.Vec) bool {
	// From both ends of the longest stride, this is a berth from its middle.
	const distance = 1.5 * rules.StarBerth
	near := func(other motion.Vec) bool { return other.Sub(at).Flat().Len() < distance }
	return !near(l.Start) && !slices.ContainsFunc(l.Treats, near) && !slices.ContainsFunc(l.PowerUps, near)
}
