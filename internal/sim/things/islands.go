package things

// The solver's passes are rationed, so that the cost of a step has a ceiling. Every contact gets leastPasses. What is
// left of passBudget is shared evenly among the islands, so a tower gets many passes even while a landslide gets few.
const (
	leastPasses, mostPasses = 3, 20
	passBudget              = 5500 // contacts × passes
	leastSpare              = 900  // of those, to share, however many contacts there are
	smallIsland             = 2    // contacts: so few converge at once, and take no share
	smallIslandPasses       = 5
)

// islands groups the awake things that touch each other. It is a union-find structure, by thing.
type islands []island

type island struct{ parent, contacts int32 }

func (s islands) root(i int32) int32 {
	for s[i].parent != i {
		s[i].parent = s[s[i].parent].parent
		i = s[i].parent
	}
	return i
}

// sharePasses sets each contact's passes.
func (s islands) sharePasses(active []*contact, awake []int32, bodies []body) {
	for _, i := range awake {
		s[i] = island{parent: i}
	}
	moving := func(c *contact) int32 {
		if bodies[c.a].invMass > 0 {
			return c.a
		}
		return c.b
	}
	for _, c := range active {
		root := s.root(moving(c))
		s[root].contacts++
		if bodies[c.a].invMass > 0 && bodies[c.b].invMass > 0 {
			if other := s.root(c.b); other != root {
				s[root].parent, s[other].contacts, s[root].contacts = other, s[other].contacts+s[root].contacts, 0
			}
		}
	}
	sharers := int32(0)
	for _, i := range awake {
		if s[i].contacts > smallIsland {
			sharers++
		}
	}
	share := int32(max(passBudget-leastPasses*len(active), leastSpare)) / max(sharers, 1)
	for _, c := range active {
		c.passes = smallIslandPasses
		if size := s[s.root(moving(c))].contacts; size > smallIsland {
			c.passes = uint8(min(leastPasses+share/size, mostPasses))
		}
	}
}
