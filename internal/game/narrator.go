package game

import (
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// narrator notices the words that a job has newly put on the screen.
type narrator struct {
	quest      *quest.Quest
	line       quest.Line
	step, hint int // from 1
	news       []string
}

// Narration returns what the last step has to read aloud, if the player has asked for that.
func (g *Game) Narration() []string { return g.narrator.news }

func (n *narrator) follow(w *scene.World) {
	q, l := w.Quest, w.Level
	if n.quest != q {
		*n = narrator{quest: q}
	}
	if q.Line != n.line && q.Line.Covers(w.LevelTime) {
		n.line, n.news = q.Line, append(n.news, text.FromLevel(l.Lines[q.Line.Text]))
	}
	if q.Job.Active && q.Job.Step+1 != n.step {
		n.step, n.news = q.Job.Step+1, append(n.news, text.FromLevel(l.Job[q.Job.Step].Say))
	}
	if q.Hint > 0 && q.Hint != n.hint && !q.Showing() {
		n.hint, n.news = q.Hint, append(n.news, text.FromLevel(l.Hints[q.Hint-1].Text))
	}
}
