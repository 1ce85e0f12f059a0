package level

import "rudi-foodi/internal/sim/motion"

// Figure is one copy of a thing, a creature or a toy, as it stands when the level begins.
type Figure struct {
	Name   string
	Model  int        // an index into Level.Models
	At     motion.Vec // where the Model's origin is
	Yaw    float64
	Scale  float64 // of the Model: 1 unless the copies vary
	Absent bool    // until an effect shows it
}

// figure is an entry in a list of things, creatures or toys.
type figure struct{ *item }

// figure reads the keys that such an entry shares with a prop, and closes the table. Read the others first.
func (r *reader) figure(t *table) figure {
	f := figure{r.item(t)}
	warnOfPropKeys(t)
	r.figures = append(r.figures, f.item)
	return f
}

// figures expands an entry, once all the props stand, and files its copies under its name.
// The first of them will have the given Ref.
func (b *builder) figures(f figure, first Ref) []Figure {
	var all []Figure
	models := map[int]int{} // by the colour that a copy takes
	b.stand(f.item, func(at frame, nth int) {
		color := nth % max(1, len(f.paint.colors))
		if _, made := models[color]; !made {
			models[color] = b.addModel(f.item, color)
		}
		varied, _ := f.vary.apply(at.turned(motion.Heading(f.turn)))
		b.register(f.label, Ref{first.Sort, first.Index + len(all)})
		all = append(all, Figure{
			Name: f.name, Model: models[color], Absent: f.absent,
			At: at.origin.Snap(), Yaw: headingOf(varied.z).Yaw(), Scale: motion.Snap(varied.scale),
		})
	})
	return all
}

// stand visits the frame of each copy of an item. A place without a height is on the highest top there.
func (b *builder) stand(it *item, visit func(at frame, nth int)) {
	if !b.includes(it.label) {
		return
	}
	b.current = it.origin
	for _, signs := range it.mirrors {
		base := world.reflected(signs).moved(it.at.Vec)
		for nth, spot := range b.spots(&it.layout, base, it.drop || !it.at.raised) {
			if b.failed {
				return
			}
			at := base.moved(spot.Raised(spot.lift)).turned(spot.heading)
			if it.drop || !it.at.raised && !spot.raised {
				at.origin.Y += b.top(at.origin).Y
			}
			b.refuseFar(at.origin)
			visit(at, nth)
		}
	}
}

// entries returns the tables of one of version 2's lists.
func entries(top *table, key string) []*table {
	var tables []*table
	for _, entry := range top.since2(key).list() {
		tables = append(tables, entry.table())
	}
	return tables
}

// limited counts the copies in a list as it is read, and notes the entry that takes it over its limit.
type limited struct {
	what        string
	count, most int
}

func (l *limited) add(it *item) {
	before := l.count
	if l.count += min(it.count, maxCopies) * len(it.mirrors); before <= l.most && l.count > l.most {
		it.fail("this brings the level to %d %s: the limit is %d", l.count, l.what, l.most)
	}
}
