package game

import (
	"slices"
	"unicode/utf8"

	"rudi-foodi/internal/clock"
)

// notices are sentences for the player, shown one after another without stopping play.
type notices struct {
	waiting []string // the first is on the screen
	steps   int      // for which it has been
}

// Notify tells the player something, unless that is already waiting to be told.
func (g *Game) Notify(notice string) {
	const most = 16
	if n := &g.notices; len(n.waiting) < most && !slices.Contains(n.waiting, notice) {
		n.waiting = append(n.waiting, notice)
	}
}

// Notice returns the sentence to show now, if any, and for how many seconds it has been shown.
func (g *Game) Notice() (notice string, age float64) {
	if len(g.notices.waiting) == 0 {
		return "", 0
	}
	return g.notices.waiting[0], float64(g.notices.steps) / clock.StepsPerSecond
}

func (n *notices) step() {
	const glance, perLetter = 3 * clock.StepsPerSecond, 3 // steps
	if len(n.waiting) == 0 {
		return
	}
	n.steps++
	if n.steps > glance+perLetter*utf8.RuneCountInString(n.waiting[0]) {
		n.waiting, n.steps = n.waiting[1:], 0
	}
}
