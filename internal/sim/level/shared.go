package level

import (
	"cmp"
	"maps"
	"slices"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// SharedModel is one of the models that any level may use.
type SharedModel struct {
	Name, File string
	Parts      []Part     // in its own paint
	Size       motion.Vec // of the box round them
}

// SharedModels returns them all, by file and then as they are written.
func SharedModels() []SharedModel {
	models := builtInModels()
	names := slices.SortedFunc(maps.Keys(models), func(a, b string) int {
		return cmp.Or(cmp.Compare(models[a].doc.name, models[b].doc.name), models[a].node.Key.From-models[b].node.Key.From)
	})
	var all []SharedModel
	for _, name := range names {
		b := &builder{edition: current.under(rules.Adventure), level: &Level{}, current: origin{&document{}, models[name].node, name}}
		b.addModel(&item{layout: single(point{}), model: models[name], scale: 1, solid: true}, 0)
		var bounds Bounds
		for _, part := range b.level.Models[0].Parts {
			bounds = bounds.with(part)
		}
		all = append(all, SharedModel{name, models[name].doc.name, b.level.Models[0].Parts, bounds.Size()})
	}
	return all
}
