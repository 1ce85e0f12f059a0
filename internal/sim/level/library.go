package level

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// library is models by name. A model is a group with a paint of its own.
type library map[string]*item

// readLibrary returns the models in some files. If they begin with the game's own, it spares reading those again.
func (e edition) readLibrary(files []Source) (library, error) {
	if len(files) > maxModelFiles {
		return nil, fmt.Errorf("there are %d files of models: the limit is %d", len(files), maxModelFiles)
	}
	builtIn, same := BuiltIn().models, func(a, b Source) bool { return bytes.Equal(a.Text, b.Text) }
	if !e.recorded && len(files) >= len(builtIn) && slices.EqualFunc(builtIn, files[:len(builtIn)], same) {
		return e.extendLibrary(maps.Clone(builtInModels()), files[len(builtIn):])
	}
	return e.extendLibrary(library{}, files)
}

// extendLibrary adds files of shared models to a library. They may use its models, and each other's.
func (e edition) extendLibrary(shared library, files []Source) (library, error) {
	var tops []*table
	var models []*item
	for _, file := range files {
		top, err := e.open(file)
		if err != nil {
			return nil, err
		}
		r := reader{colors: readPalette(top.get("palette")), charts: readCharts(top.get("maps"))}
		models = append(models, r.models(top.get("models"), shared)...)
		top.close()
		tops = append(tops, top)
	}
	shared.link(models)
	surveyed := survey{}
	for _, model := range models {
		surveyed.of(model)
	}
	var mistakes []error
	for _, top := range tops {
		mistakes = append(mistakes, top.doc.err())
	}
	return shared, errors.Join(mistakes...)
}

// models adds a file's models to a library, and returns them.
func (r *reader) models(v value, into library) []*item {
	var models []*item
	all := v.table()
	all.each(func(name string, v value) {
		t := v.tableOr("parts")
		model := &item{origin: t.origin, parts: r.items(t.need("parts")), paint: r.colors.paint(t)}
		t.close()
		if is[[]value](t.get("parts")) && len(model.parts) == 0 {
			t.fail("needs at least one part")
		}
		if all.strayed(name) && t.doc.version > 1 && slices.Contains([]string{"props", "things", "creatures"}, name) && !t.doc.uses(name) {
			all.failStrayed(name) // such a list reads as a model, and would be lost without a word
		}
		if other, taken := into[name]; taken {
			t.fail("%s has a model of this name too", other.doc.name)
		}
		into[name], models = model, append(models, model)
	})
	return models
}

// under returns the library with a level's own models, which hide shared ones of the same name.
func (l library) under(own library) library {
	all := maps.Clone(l)
	maps.Copy(all, own)
	return all
}

// link finds the model that each item names.
func (l library) link(items []*item) {
	for _, it := range items {
		if it.use.given() {
			it.model, _ = named(it.use, "model", l)
		}
		l.link(it.parts)
	}
}
