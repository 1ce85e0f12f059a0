package level

import "slices"

// tally is what an item will make once it is expanded. The counts are floats because they may be astronomical.
type tally struct {
	parts, movers float64
	probes        float64 // copies that look at the solids laid so far
	depth         int     // of the models and groups within it
}

func (t *tally) add(other tally) {
	t.parts, t.movers, t.probes = t.parts+other.parts, t.movers+other.movers, t.probes+other.probes
	t.depth = max(t.depth, other.depth)
}

// survey counts without expanding, each model once. A model that is still being counted has a nil entry.
type survey map[*item]*tally

// of returns what one copy of a model holds.
func (s survey) of(model *item) tally {
	if _, met := s[model]; !met {
		s[model] = nil
		total := s.sum(model.parts)
		s[model] = &total
	}
	return *s[model]
}

func (s survey) sum(items []*item) tally {
	var total tally
	for _, it := range items {
		total.add(s.item(it))
	}
	return total
}

// item returns what all the copies of an item hold, and notes where it breaks a limit.
func (s survey) item(it *item) tally {
	var each tally
	switch counted, met := s[it.model]; {
	case met && counted == nil:
		it.use.fail("the model %q contains itself", it.use.text(""))
	case it.form != nil:
		each.parts = float64(it.form.pieces())
	case it.model != nil:
		each = s.of(it.model)
		each.depth++
	default:
		each = s.sum(it.parts)
		each.depth++
	}
	if each.depth > maxNesting {
		it.fail("models and groups are nested deeper than the limit of %d", maxNesting)
		return tally{}
	}
	if it.moves() || it.isGroup() {
		if each.movers > 0 && it.doc.version == 1 {
			it.fail("moves or spins, and so does something within it: only one of them may")
		} else if each.movers > 0 {
			it.fail("has a name, moves or spins, and so does something within it: only one of them may")
		}
		each.movers++
	}
	if it.drop || it.scatter != nil {
		each.probes++
	}
	copies := float64(it.copies())
	return tally{float64(each.parts * copies), float64(each.movers * copies), float64(each.probes * copies), each.depth}
}

// withinLimits notes the first prop that takes a level over a limit.
// Things, creatures and toys count too, but for their names, which make no groups.
func (s survey) withinLimits(props, figures []*item) {
	var total tally
	probers := 0.0
	for i, prop := range slices.Concat(props, figures) {
		if i >= len(props) {
			unnamed := *prop
			unnamed.name, prop = "", &unnamed
		}
		made := s.item(prop)
		if i >= len(props) {
			made.movers, made.probes = 0, made.probes+float64(prop.copies())
		}
		total.add(made)
		if i < len(props) {
			probers += min(made.probes, 1)
		}
		for _, limit := range []struct {
			count, most float64
			what        string
		}{
			{total.parts, maxParts, "parts"}, {total.movers, maxMovers, "moving props and groups"},
			{total.probes, maxProbes, "dropped or scattered copies"}, {probers, maxProbers, "props that drop or scatter"},
		} {
			if limit.count > limit.most {
				prop.fail("this brings the level to %.0f %s: the limit is %.0f", limit.count, limit.what, limit.most)
				return
			}
		}
	}
}
