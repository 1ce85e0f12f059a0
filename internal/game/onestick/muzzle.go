package onestick

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/things"
)

// Seconds.
const (
	settle  = 0.2 // for which he stands at a target before he acts
	linger  = 0.7 // for which being near one does as well
	ponder  = 1.2 // for which he stands at anything else
	between = 0.9 // two presses
)

// muzzle returns Bark or Nose, if one is due.
func (r *Reflexes) muzzle(now *moment) input.Buttons {
	button, eager := now.forTask()
	r.near = lasting(r.near, button != 0)
	if button == 0 && r.stopped > ponder {
		button = now.forCuriosity()
	}
	if button == 0 || r.sincePress < between || r.stopped < settle && (!eager || r.near < linger && !now.targetMoves()) {
		return 0
	}
	r.sincePress = 0
	return button
}

// forTask returns the button that his task calls for here. If it is eager, he need not stop for it.
func (m *moment) forTask() (button input.Buttons, eager bool) {
	const barkGap, noseGap = 0.8 * moves.BarkReach, moves.NoseReach
	t, gap := &m.task, m.gapTo(m.task.What)
	switch {
	case m.asked == level.ActionBark:
		return input.Bark, true
	case m.asked == level.ActionNose || m.asked == level.ActionSniff:
		return input.Nose, true
	case t.Verb == job.Bark || t.Verb == job.Herd:
		return only(gap < barkGap, input.Bark), t.Verb == job.Bark
	case t.Verb == job.Carry && t.Held:
		return only(t.To.Sub(m.player.Position).Flat().Len() < t.Within+noseGap || m.gapTo(t.Where) < noseGap, input.Nose), false
	case t.Verb == job.Carry || t.Verb == job.Take || t.Verb == job.Dig || t.Verb == job.Greet:
		action, _ := m.NoseTarget(m.player)
		return only(!t.Held && gap < noseGap && (action != moves.NoNose || m.carrying()), input.Nose), true
	}
	return 0, false
}

// forCuriosity returns the button for a dog who stands about: he digs at any mound, and does what a hint says.
func (m *moment) forCuriosity() input.Buttons {
	if action, _ := m.NoseTarget(m.player); action == moves.Digging {
		return input.Nose
	}
	hint := m.Quest.Hint
	return only(hint > 0 && m.Level.Hints[hint-1].Action == level.ActionBark, input.Bark)
}

func (m *moment) gapTo(ref level.Ref) float64 {
	return m.Quest.Locate(ref).Gap(condition.Body{Base: m.player.Position, Height: m.player.Height})
}

func (m *moment) targetMoves() bool {
	const fleeing = 0.05 // in a tick
	return m.Quest.Locate(m.task.What).Step.Len() > fleeing
}

func (m *moment) carrying() bool { return m.Things.CarriedBy(m.player.Seat) != things.NoThing }
