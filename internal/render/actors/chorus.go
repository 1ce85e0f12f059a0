package actors

import (
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// hushChorus leaves a bubble that several creatures share to the one in view that is nearest to a dog, and to his target.
func (c *Cast) hushChorus(player *scene.Player, dt float64) {
	const seconds, loyalty, unseen, inView = 0.12, 4, 1000, 0.78 // then two distances, and a cosine
	seat, view := player.Seat, &c.views[player.Seat]
	forward := view.Target.Sub(view.Eye).Unit()
	var soloists [level.Bubbles]struct {
		ref      level.Ref
		distance float64
	}
	for i := range c.world.Actors {
		a := &c.world.Actors[i]
		if a.Kind != actor.Creature || a.Absent || a.ID >= len(c.creatures) {
			continue
		}
		drawn := &c.creatures[a.ID]
		distance := a.Position.Distance(player.Position) + loyalty*drawn.hushed[seat]
		if a.Position.Sub(view.Eye).Unit().Dot(forward) < inView {
			distance += unseen
		}
		bubble, _, _ := drawn.Bubble()
		if solo := &soloists[bubble]; solo.ref.Sort == level.SortNone || distance < solo.distance {
			solo.ref, solo.distance = level.Ref{Sort: level.SortCreature, Index: a.ID}, distance
		}
	}
	for i := range c.creatures {
		drawn, ref, step := &c.creatures[i], level.Ref{Sort: level.SortCreature, Index: i}, dt/seconds
		bubble, _, _ := drawn.Bubble()
		if bubble != level.NoBubble && (ref == soloists[bubble].ref || ref == c.guidance[seat].target.Ref) {
			step = -step
		}
		drawn.hushed[seat] = motion.Clamp(drawn.hushed[seat]+step, 0, 1)
	}
}
