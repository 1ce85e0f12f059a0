package level

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/userfile"
)

// How far from the middle each kind of pickup may lie, along x and along z.
const (
	TreatSpread   = 310
	PowerUpSpread = 300
	StarSpread    = 325
)

// Inspector reads a level as Load does, and also reports whatever lies where it would spoil the game.
// Its zero value is ready to use.
type Inspector struct {
	Draws  func(rune) bool // if set, it says which letters the game can show
	shared library         // if set, in place of the game's own models
}

// With returns an Inspector for the levels of a pack, which has these models beside the game's own.
func (c Inspector) With(models []Source) (Inspector, error) {
	var err error
	c.shared, err = current.readLibrary(slices.Concat(BuiltIn().models, models))
	return c, err
}

// Checked is a level that has no mistakes.
type Checked struct {
	*Level                      // as Adventure has it, which is the whole of it
	Warnings []userfile.Mistake // of what is dropped, ignored or cannot be seen
}

// File checks a level file.
func (c Inspector) File(file string) (Checked, error) {
	text, err := userfile.Read(file, maxFileSize)
	if err != nil {
		return Checked{}, err
	}
	return c.Source(Source{file, text})
}

// Source checks the text of a level file.
func (c Inspector) Source(source Source) (Checked, error) {
	shared := c.shared
	if shared == nil {
		shared = builtInModels()
	}
	p, err := current.under(rules.Adventure).check(source, shared)
	if err == nil && p.level.Version > 1 {
		_, err = current.check(source, shared)
	}
	if err != nil {
		return Checked{}, err
	}
	doc := p.top.doc
	p.warnOfOutsiders()
	if c.Draws != nil {
		doc.warnOfLetters(c.Draws)
	}
	p.warnOfUnusedModels(p.top.get("models").table())
	return Checked{p.level, doc.place(doc.warnings)}, nil
}

func (e edition) check(source Source, shared library) (*plan, error) {
	p, err := e.readPlan(source, shared)
	if err != nil {
		return nil, err
	}
	if s := p.expand(); p.top.doc.failures == 0 {
		p.checkPlaces(s.builder)
		if p.level.Version == 1 {
			p.warnOfSupplies(s.builder)
		}
		if e.rules.Jobs {
			s.checkLoops()
			s.checkJob(p)
		}
	}
	return p, p.top.doc.err()
}

func (p *plan) checkPlaces(b *builder) {
	pickup := collide.Body{Radius: 0.4, Height: 1.4, Step: 0.5}
	ways := p.ways()
	b.solids.index = nil // groups have been given movers since it was made
	b.keepLasting()
	p.checkFixtures(b, pickup)
	for _, kind := range []struct {
		name   string
		trails []*trail
		body   collide.Body
		reach  float64
	}{
		{"start", []*trail{p.start}, dog, MaxReach}, {"treat", p.treats, pickup, TreatSpread},
		{"power-up", p.powerUps, pickup, PowerUpSpread}, {"star", p.stars, pickup, StarSpread},
	} {
		if p.level.Exact {
			kind.reach = MaxReach
		}
		for _, t := range kind.trails {
			for _, at := range t.places {
				fault := b.fault(at, kind.body, min(kind.reach, p.level.Reach))
				if fault == nil && kind.name == "star" && slices.ContainsFunc(ways, func(w way) bool { return collide.Passes(w.from, w.to, at, rules.StarBerth) }) {
					fault = fmt.Errorf("is within %d of the start, a trail or a power-up, where it would be hit by accident", rules.StarBerth)
				}
				if fault != nil {
					t.fail("the %s at [%.1f, %.1f, %.1f] %v", kind.name, at.X, at.Y, at.Z, fault)
				}
			}
		}
	}
}

// checkFixtures is checkPlaces for toys and mounds.
func (p *plan) checkFixtures(b *builder, body collide.Body) {
	note := func(e origin, what string, at motion.Vec) {
		if fault := b.fault(at, body, p.level.Reach); fault != nil {
			e.fail("the %s at [%.1f, %.1f, %.1f] %v", what, at.X, at.Y, at.Z, fault)
		}
	}
	for _, e := range p.script.toys {
		for _, toy := range e.copies {
			note(e.origin, "toy", p.level.Toys[toy.Index].At)
		}
	}
	for _, e := range p.script.mounds {
		for _, mound := range e.copies {
			note(e.origin, "mound", p.level.Mounds[mound.Index].At)
		}
	}
}

// keepLasting makes the builder's questions pass over the groups that effects move, hide or switch: a chest may open.
func (b *builder) keepLasting() {
	for _, group := range b.level.Groups {
		if len(group.Solids) > 0 && b.level.Solids[group.Solids[0]].Mover != 0 {
			b.field().Show(group.Solids, false)
		}
	}
}

// fault returns what is wrong with a place for a body, if anything.
func (b *builder) fault(at motion.Vec, body collide.Body, reach float64) error {
	switch {
	case max(math.Abs(at.X), math.Abs(at.Z)) > reach:
		return fmt.Errorf("is out of bounds: x and z must be within ±%v", reach)
	case !b.field().Fits(at.Raised(body.Step), collide.Body{Radius: body.Radius, Height: body.Height - body.Step}):
		return errors.New("is inside a solid")
	case b.hazardous(at):
		return errors.New("is on a hazard")
	}
	return nil
}

// way is a stretch that players will run along.
type way struct{ from, to motion.Vec }

func (p *plan) ways() []way {
	const longestStride = 30 // treats further apart than this are not one trail
	var ways []way
	for _, t := range slices.Concat([]*trail{p.start}, p.treats, p.powerUps) {
		for i, at := range t.places {
			from := t.places[max(i-1, 0)]
			if from.Distance(at) > longestStride {
				from = at
			}
			ways = append(ways, way{from, at})
		}
	}
	return ways
}
