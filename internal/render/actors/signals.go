package actors

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

// showSignal shows what a level's script did.
func (c *Cast) showSignal(event scene.Event) {
	w, signal := c.world, event.Signal
	from := c.sourceAt(event.At, nil)
	switch signal.Kind {
	case quest.Dug, quest.Tunnelled:
		from.Color = w.Level.Mounds[signal.Index].Color
	case quest.GroupMoved, quest.Lit:
		body := w.Quest.Locate(level.Ref{Sort: level.SortGroup, Index: signal.Index})
		from.Scale = motion.Clamp(body.Half.Len()/3, 1, 3)
		if signal.Kind == quest.GroupMoved {
			from.At = body.Base
		}
	case quest.StepProgressed:
		if m := &c.guidance[event.Seat].target; m.showing > 0 { // it happened where the marker still stands
			from.At = m.Top()
		}
	case quest.Puffed:
		from.Scale = 1.4
	}
	c.effects.EmitSignal(signal, from)
}

// celebrating reports whether the job has just been finished.
func (c *Cast) celebrating() bool {
	return c.world.Mode == scene.ModePlay && c.world.Quest.Celebration.Covers(c.world.LevelTime)
}

// celebrate rains confetti on each dog, and sets off fireworks in a ring round him.
func (c *Cast) celebrate(dt float64) {
	const every, goldenAngle, around = 0.36, 2.4, 13 // fewer than three a second
	if !c.celebrating() {
		return
	}
	nth := int(c.time / every)
	for _, player := range c.world.Players {
		c.effects.EmitShower(particles.Source{At: player.Position, Scale: 1}, dt)
		if nth == int((c.time-dt)/every) {
			continue
		}
		for side := range 3 {
			way := motion.Heading(goldenAngle*float64(nth) + motion.FullTurn*float64(side)/3)
			c.effects.EmitFirework(particles.Source{
				At: player.Position.Add(way.Scale(around)).Raised(float64(7 + 2*((nth+side)%3))), Scale: 1,
				Color: models.Rainbow[(nth+2*side)%len(models.Rainbow)],
			})
		}
	}
}

// cheer has a creature hop for joy, out of step with its neighbours.
func (c *Cast) cheer(state *models.CreatureState, nth int) {
	const every = 0.55 // seconds
	moods := [...]level.Bubble{level.Heart, level.Note, level.Laugh}
	state.Does, state.Bubble = level.Stand, moods[nth%len(moods)]
	state.Calls += uint8(int(c.time/every + 0.37*float64(nth)))
}
