package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// item is a level's prop or a model's part: a shape, a model or a group, with all its copies.
type item struct {
	origin
	layout
	label
	drop bool

	form  *form   // a shape,
	use   value   // or the name of a model,
	model *item   // which linking finds,
	parts []*item // or a group

	scale, turn, tiltZ, tiltX float64
	vary                      variation
	paint                     paint

	solid, hidden, bare, crate bool
	surface                    option[collide.Surface]
	mover                      collide.Mover // in the item's own terms
	stagger                    float64       // the phase that each copy adds
	stopped                    bool
	hinge                      hinge
	joint                      option[JointKind]
}

// reader holds the names that a file has defined.
type reader struct {
	colors    palette
	charts    map[string]chart
	chartUses int
	figures   []*item // the things, creatures and toys read so far
}

func (r *reader) items(v value) []*item {
	var items []*item
	for _, entry := range v.list() {
		items = append(items, r.item(entry.table()))
	}
	return items
}

func (r *reader) item(t *table) *item {
	const smallest, largest = 0.01, 100
	failures := t.doc.failures
	it := &item{
		origin: t.origin, layout: r.layout(t), label: readLabel(t), drop: t.get("drop").flag(false),
		form: readForm(t), use: t.get("model"), parts: r.items(t.get("parts")),
		scale: t.get("scale").number(1, smallest, largest), turn: t.get("turn").angle(0),
		vary: readVariation(t.get("vary")), paint: r.colors.paint(t),
		solid: t.get("solid").flag(true), hidden: t.get("hidden").flag(false), crate: t.get("crate").flag(false),
		bare: t.get("bare").flag(false), surface: readSurface(t),
	}
	var tilt [2]float64 // what is left out is 0
	copy(tilt[:], t.get("tilt").numbers(len(tilt), -maxAngle, maxAngle))
	it.tiltZ, it.tiltX = motion.Mul(tilt[0], degree), motion.Mul(tilt[1], degree)
	it.readMover(t)
	it.warnOfIdleKeys(t)
	it.stopped, it.hinge = t.since2("stopped").flag(false), hinge(t.since2("hinge").choice("hinge", hingeNames))
	it.joint = optional(t.since2("joint"), JointKind(t.since2("joint").choice("joint", jointNames)))
	it.solid = it.solid && it.hinge == hingeY // solids are upright
	kinds := 0
	for _, given := range []bool{it.form != nil, it.use.given(), len(it.parts) > 0} {
		if given {
			kinds++
		}
	}
	if t.close(); kinds > 1 || kinds == 0 && t.doc.failures == failures { // or else that mistake is the likely cause
		t.fail("needs exactly one of shape, model and parts")
	}
	return it
}

func (it *item) readMover(t *table) {
	const usualPeriod, shortest, longest = 6, 0.5, 3600 // seconds
	it.mover.Spin = t.get("spin").angle(0)
	if !t.get("move").given() {
		return
	}
	move := t.get("move").tableOr("by")
	defer move.close()
	it.mover.By = move.need("by").point().Vec
	it.mover.Period = move.get("period").number(usualPeriod, shortest, longest)
	it.mover.Phase, it.stagger = move.get("phase").share(0), move.get("stagger").number(0, -1, 1)
}

func (it *item) moves() bool { return it.mover != collide.Mover{} }
