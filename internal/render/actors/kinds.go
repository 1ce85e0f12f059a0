package actors

import "rudi-foodi/internal/sim/actor"

// kinds says how each kind of actor is animated and drawn.
var kinds = [actor.Kinds]struct {
	animate func(c *Cast, a *actor.Actor, dt float64)
	compose func(c *Cast, p *Picture, a *actor.Actor, alpha float64)
}{
	actor.Catcher:  {(*Cast).animateCatcher, (*Cast).composeCatcher},
	actor.Creature: {(*Cast).animateCreature, (*Cast).composeCreature},
}

func (c *Cast) animateActors(dt float64) {
	for i := range c.world.Actors {
		a := &c.world.Actors[i]
		kinds[a.Kind].animate(c, a, dt)
	}
}

func (c *Cast) composeActors(p *Picture, alpha float64) {
	for i := range c.world.Actors {
		a := &c.world.Actors[i]
		kinds[a.Kind].compose(c, p, a, alpha)
	}
}
