package level

import "slices"

// expand fills in the level. It returns the script's reader, so that more can be asked about the solids and the script.
func (p *plan) expand() *scriptReader {
	l := p.level
	b := &builder{edition: p.edition, level: l, names: newNames(), nameOf: map[Ref]string{}}
	start := []*trail{p.start}
	for _, t := range slices.Concat(start, p.treats, p.powerUps, p.stars, p.standing()) {
		b.reserve(t)
	}
	b.build(p.props)
	l.Start, l.Stars = b.lay(start, SortNone)[0], b.lay(p.stars, SortNone)
	l.Treats, l.PowerUps = b.lay(p.treats, SortTreat), b.lay(p.powerUps, SortPowerUp)
	if l.Supplies = p.exactSupplies(); p.byNumber {
		l.Supplies = suppliesByNumber(l.Number)
	}
	for _, prompt := range p.prompts {
		prompt.At = b.rest(prompt.at)
		l.Prompts = append(l.Prompts, prompt.Prompt)
	}
	b.addThings(p.things)
	b.addCreatures(p.creatures)

	s := &scriptReader{builder: b, models: p.models}
	if p.rules.Jobs {
		b.addZones(p.zones)
		b.addMounds(p.script.mounds)
		b.addToys(p.script.toys)
		b.addGates(p.gates)
		if !b.failed {
			s.read(p.script)
		}
	}
	if len(l.Groups) > 0 && !b.failed {
		l.finishGroups()
		var swept stock
		for _, solid := range l.Solids {
			swept.add(solid, l.Movers)
		}
		b.current = p.top.origin
		b.refuseCover(swept.cover)
	}
	return s
}

// standing returns the places of things, creatures, toys, mounds and gates, which scattered props keep off.
// Classic's props pay them no heed, so that adding one to a level moves none of its trees.
func (p *plan) standing() []*trail {
	if !p.rules.Jobs {
		return nil
	}
	items := slices.Clone(p.figures)
	for _, e := range p.script.mounds {
		items = append(items, e.item)
	}
	for _, e := range p.gates {
		items = append(items, e.item)
	}
	var trails []*trail
	for _, it := range items {
		trails = append(trails, &trail{origin: it.origin, layout: it.layout, label: it.label})
	}
	return trails
}
