package level

import "slices"

// plan is a level file that has been read and found within the limits, but not yet expanded.
type plan struct {
	edition
	top   *table
	level *Level
	props []*item
	course
	goal     value
	byNumber bool // its number sets how much is laid out, as in version 1
	models   library

	things    []thingEntry
	creatures creaturePlan
	zones     []zoneEntry
	gates     []gateEntry
	script    scriptPlan
	figures   []*item
}

// course is the places that a file can give apart for Classic.
type course struct {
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
	ownModels, _ := top.fields["models"].raw.(map[string]value)
	top.doc.hasModel = func(name string) bool { return shared[name] != nil || ownModels[name].given() }
	level := &Level{
		Version: top.doc.version,
		Number:  top.get("number").levelNumber(),
		Name:    top.need("name").shown(),
		Motto:   top.get("motto").shown(),
		Par:     top.get("par").number(usualPar, 1, longestPar),
		Reach:   top.get("reach").number(MaxReach, smallestReach, MaxReach),
		Gravity: top.get("gravity").number(defaultGravity, lightest, heaviest),
	}
	level.Tune, level.OwnTune = e.readTune(top.get("tune"))
	if jobPar := top.since2("job_par").number(level.Par, 1, longestPar); e.rules.Jobs {
		level.Par = jobPar
	}
	level.Translations = readTranslations(top)
	level.NoCatcher = !top.since2("catcher").flag(true) && e.rules.Jobs
	if name := top.get("name"); is[string](name) && level.Name == "" {
		name.fail("must not be empty")
	}
	r := reader{colors: readPalette(top.get("palette")), charts: readCharts(top.get("maps"))}
	level.Look, level.Floor = readLook(top, r.colors)
	p := &plan{
		edition: e, top: top, level: level, props: r.items(top.get("props")), course: r.course(top, course{}),
		goal: top.since2("goal"), byNumber: top.doc.version == 1,
		things: r.things(top), creatures: r.creatures(top), zones: r.zones(top), gates: r.gates(top),
		script: scriptPlan{
			rules: entries(top, "rules"), job: entries(top, "job"), hints: entries(top, "hints"),
			mounds: r.mounds(top), toys: r.toys(top),
		},
	}
	p.figures = r.figures
	if classic := top.since2("classic"); classic.given() {
		t := classic.table()
		if own := r.course(t, p.course); e.rules.ClassicCourse {
			p.course, p.byNumber = own, true
		}
		t.close()
	}
	own := library{}
	models := r.models(top.get("models"), own)
	top.close()

	p.models = shared.under(own)
	p.models.link(slices.Concat(models, p.props, p.figures))
	surveyed := survey{}
	for _, model := range models {
		surveyed.of(model)
	}
	surveyed.withinLimits(p.props, p.figures)
	return p, top.doc.err()
}

// course reads the places that a table gives, and keeps the others.
func (r *reader) course(t *table, c course) course {
	if start := t.get("start"); start.given() || c.start == nil {
		c.start = &trail{origin: start.origin, layout: single(start.point())}
	}
	if v := t.get("treats"); v.given() {
		c.treats = r.trails(v, SortTreat)
	}
	if v := t.get("powerups"); v.given() {
		c.powerUps = r.trails(v, SortPowerUp)
	}
	if v := t.get("stars"); v.given() {
		c.stars = r.trails(v, SortNone)
	}
	if v := t.get("prompts"); v.given() {
		c.prompts = readPrompts(v)
	}
	return c
}
