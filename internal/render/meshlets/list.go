package meshlets

import (
	"cmp"
	"slices"

	"rudi-foodi/internal/render/scenery"
)

// Instance is one meshlet to draw.
type Instance struct {
	Texels   [2]float32 // the first, and how many each vertex has
	FirstRow float32    // of its bones: the model's own, then one for each joint
}

// Copy is a model that is in view, or whose shadow may be.
type Copy struct {
	Model    int
	FirstRow int
	Distance float32 // from which the model at its own size would look as large
	Seen     bool
	Casts    bool
	Phantom  bool // it is seen through
	Outlined bool
}

// List is the meshlets that one view draws.
type List struct {
	Copies   []Copy                       // what to draw
	Small    float32                      // for each unit of Distance, the widest facets of a plain model that can be lit at their corners
	Families [scenery.Families][]Instance // filled by Choose
	Fine     []Instance                   // likewise, with those
	Casters  []Instance                   // likewise
	Phantoms []Instance                   // likewise
	Outlined []Instance                   // likewise
}

// Choose picks each copy's level of detail. A crowd that would take more than so many meshlets is drawn more coarsely.
func (l *List) Choose(from *Library, budget int) {
	const (
		coarsest     = 16 // times the true distance
		shadowDetail = 90 // a shadow is never finer than the model is from here
	)
	slices.SortStableFunc(l.Copies, func(a, b Copy) int { return cmp.Compare(a.Distance, b.Distance) }) // what is hidden is not shaded
	further := float32(1)
	for further < coarsest && l.count(from, further) > budget {
		further *= 1.5
	}
	for family := range l.Families {
		l.Families[family] = l.Families[family][:0]
	}
	l.Casters, l.Phantoms, l.Outlined = l.Casters[:0], l.Phantoms[:0], l.Outlined[:0]
	l.Fine = l.Fine[:0]
	for rank, c := range l.Copies {
		m := &from.models[c.Model]
		for family := range l.Families {
			if c.Seen {
				l.add(&c, scenery.Family(family), m.at(c.apparent(rank, further))[family])
			}
			if c.Casts {
				l.Casters = m.at(max(c.Distance, shadowDetail) * further)[family].appendTo(l.Casters, c.FirstRow)
			}
		}
	}
}

// apparent returns how far off a copy is taken to be. The nearest few of a crowd are the ones that are looked at.
func (c *Copy) apparent(rank int, further float32) float32 {
	const few = 12
	return c.Distance * (1 + (further-1)*min(float32(rank)/few, 1))
}

func (l *List) add(c *Copy, family scenery.Family, s span) {
	into := &l.Families[family]
	if c.Phantom {
		into = &l.Phantoms
	} else if family == scenery.Plain && s.facet < l.Small*c.Distance {
		into = &l.Fine
	}
	*into = s.appendTo(*into, c.FirstRow)
	if c.Outlined {
		l.Outlined = s.appendTo(l.Outlined, c.FirstRow)
	}
}

func (l *List) count(from *Library, further float32) (meshlets int) {
	for rank, c := range l.Copies {
		if c.Seen {
			meshlets += from.models[c.Model].at(c.apparent(rank, further)).count()
		}
	}
	return meshlets
}

// at returns the coarsest version of the model that will do at a distance.
func (m *model) at(distance float32) *detail {
	lod := len(lodDistances) - 1
	for lod > 0 && distance < lodDistances[lod] {
		lod--
	}
	return &m.details[lod]
}

func (s span) appendTo(instances []Instance, firstRow int) []Instance {
	for i := range s.count {
		instances = append(instances, Instance{[2]float32{float32(s.firstTexel + i*triangles*s.stride), float32(s.stride)}, float32(firstRow)})
	}
	return instances
}
