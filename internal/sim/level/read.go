package level

import (
	"io/fs"
	"slices"
	"strings"

	"rudi-foodi/assets"
)

// plan is a level file that has been read and found within the limits, but not yet expanded.
type plan struct {
	top                     *table
	level                   *Level
	props                   []*item
	start                   *trail
	treats, powerUps, stars []*trail
	prompts                 []advice
}

// read returns the level in a file.
func (e edition) read(source Source, shared library) (*Level, error) {
	p, err := e.readPlan(source, shared)
	if err != nil {
		return nil, err
	}
	p.expand()
	return p.level, p.top.doc.err()
}

func (e edition) readPlan(source Source, shared library) (*plan, error) {
	const (
		usualPar, longestPar = 60, 3600 // seconds
		smallestReach        = 20
		lightest, heaviest   = 2, 100 // gravity
	)
	top, err := e.open(source)
	if err != nil {
		return nil, err
	}
	level := &Level{
		Number:  top.get("number").whole(1, 1, Count),
		Name:    top.need("name").text(""),
		Motto:   top.get("motto").text(""),
		Tune:    e.readTune(top.get("tune")),
		Par:     top.get("par").number(usualPar, 1, longestPar),
		Reach:   top.get("reach").number(MaxReach, smallestReach, MaxReach),
		Gravity: top.get("gravity").number(defaultGravity, lightest, heaviest),
	}
	level.Supplies = suppliesByNumber(level.Number)
	if name := top.get("name"); is[string](name) && level.Name == "" {
		name.fail("must not be empty")
	}
	r := reader{colors: readPalette(top.get("palette")), charts: readCharts(top.get("maps"))}
	level.Look, level.Floor = readLook(top, r.colors)
	start := top.get("start")
	p := &plan{
		top: top, level: level, props: r.items(top.get("props")), prompts: readPrompts(top.get("prompts")),
		start:  &trail{origin: start.origin, layout: single(start.point())},
		treats: r.trails(top.get("treats")), powerUps: r.trails(top.get("powerups")), stars: r.trails(top.get("stars")),
	}
	own := library{}
	models := r.models(top.get("models"), own)
	top.close()

	shared.under(own).link(slices.Concat(models, p.props))
	surveyed := survey{}
	for _, model := range models {
		surveyed.of(model)
	}
	surveyed.withinLimits(p.props)
	return p, top.doc.err()
}

// readTune returns the name of one of the game's tunes: the title's, for a level that names none.
func (e edition) readTune(v value) string {
	if !v.given() {
		return "title"
	}
	var names []string
	for _, file := range must(fs.ReadDir(assets.Files, "tunes")) {
		names = append(names, strings.TrimSuffix(file.Name(), ".toml"))
	}
	if e.recorded && !slices.Contains(names, strings.ToLower(v.text(""))) {
		return "title"
	}
	return names[v.choice("tune", names)]
}

// expand fills in the level, and returns the builder so that more can be asked about its solids.
func (p *plan) expand() *builder {
	l := p.level
	b := &builder{level: l}
	start := []*trail{p.start}
	for _, t := range slices.Concat(start, p.treats, p.powerUps, p.stars) {
		b.reserve(t)
	}
	b.build(p.props)
	l.Start, l.Treats, l.PowerUps, l.Stars = b.lay(start)[0], b.lay(p.treats), b.lay(p.powerUps), b.lay(p.stars)
	for _, prompt := range p.prompts {
		prompt.At = b.rest(prompt.at)
		l.Prompts = append(l.Prompts, prompt.Prompt)
	}
	return b
}
