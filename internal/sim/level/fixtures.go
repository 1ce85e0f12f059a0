package level

import (
	"strings"

	"rudi-foodi/internal/sim/motion"
)

// Mound is a heap of earth to dig up. What comes out of it is one of the level's Rules.
type Mound struct {
	At     motion.Vec
	Color  Color
	Tunnel Ref // where it leads once it is dug, if anywhere
}

// Toy is one of a level's hidden prizes.
type Toy struct {
	Figure
	Title string
	How   *Condition // what to do before going for it; nil to go straight there, or by the rule that shows it
}

// Gate leads to another level.
type Gate struct {
	At  motion.Vec
	Yaw float64
	To  int // a level's number, or Home
}

// The entries keep the keys that hold names as they were written, until every name is known.
type (
	moundEntry struct {
		*item
		color             Color
		treats            int
		holds, tunnel, do value
		copies            []Ref
	}
	toyEntry struct {
		figure
		title  string
		air    bool
		how    value
		copies []Ref
	}
	gateEntry struct {
		*item
		to int
	}
)

func (r *reader) mounds(top *table) []*moundEntry {
	const earth = 0x9a6a3c
	var all []*moundEntry
	total := limited{what: "mounds", most: MaxMounds}
	for _, t := range entries(top, "mounds") {
		e := &moundEntry{
			item: r.marker(t), color: r.colors.color(t.get("color"), earth), treats: t.get("treats").whole(0, 0, maxGift),
			holds: t.get("holds"), tunnel: t.get("tunnel"), do: t.get("do"),
		}
		t.close()
		total.add(e.item)
		all = append(all, e)
	}
	return all
}

func (b *builder) addMounds(all []*moundEntry) {
	for _, e := range all {
		b.stand(e.item, func(at frame, _ int) {
			ref := Ref{SortMound, len(b.level.Mounds)}
			b.register(e.label, ref)
			b.level.Mounds, e.copies = append(b.level.Mounds, Mound{At: at.origin.Snap(), Color: e.color}), append(e.copies, ref)
		})
	}
}

func (r *reader) toys(top *table) []*toyEntry {
	var all []*toyEntry
	total := limited{what: "toys", most: MaxToys}
	for _, t := range entries(top, "toys") {
		e := &toyEntry{title: t.need("title").shown(), air: t.get("air").flag(false), how: t.get("how")}
		e.figure = r.figure(t)
		total.add(e.item)
		all = append(all, e)
	}
	return all
}

func (b *builder) addToys(all []*toyEntry) {
	for _, e := range all {
		for _, f := range b.figures(e.figure, Ref{SortToy, len(b.level.Toys)}) {
			if !e.air {
				f.At = b.rest(point{f.At, true}).Snap()
			}
			e.copies = append(e.copies, Ref{SortToy, len(b.level.Toys)})
			b.level.Toys = append(b.level.Toys, Toy{Figure: f, Title: e.title})
		}
	}
}

func (r *reader) gates(top *table) []gateEntry {
	var all []gateEntry
	total := limited{what: "gates", most: MaxGates}
	for _, t := range entries(top, "gates") {
		e := gateEntry{r.marker(t), t.need("to").levelNumber()}
		t.close()
		total.add(e.item)
		all = append(all, e)
	}
	return all
}

func (b *builder) addGates(all []gateEntry) {
	for _, e := range all {
		b.stand(e.item, func(at frame, _ int) {
			b.register(e.label, Ref{SortGate, len(b.level.Gates)})
			b.level.Gates = append(b.level.Gates, Gate{At: at.origin.Snap(), Yaw: headingOf(at.turned(motion.Heading(e.turn)).z).Yaw(), To: e.to})
		})
	}
}

// levelNumber reads a level's number or, from version 2, "home".
func (v value) levelNumber() int {
	if name, _ := v.raw.(string); v.doc.version >= 2 && strings.EqualFold(name, "home") {
		return Home
	}
	return v.whole(1, 1, Count)
}
