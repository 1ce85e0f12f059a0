package game

import (
	"slices"
	"unicode/utf8"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// notices are sentences for the player, shown one after another without stopping play.
type notices struct {
	waiting []notice // the first is on the screen
	steps   int      // for which it has been
}

type notice struct {
	words   string
	icon    icons.Icon
	picture menu.Picture // shown large, in place of the icon
}

// Notify tells the player something, unless that is already waiting to be told.
func (g *Game) Notify(words string) { g.notices.add(notice{words: words, icon: icons.Alert}) }

func (n *notices) add(told notice) {
	const most = 16
	if len(n.waiting) < most && !slices.Contains(n.waiting, told) {
		n.waiting = append(n.waiting, told)
	}
}

// withdraw takes back words that are no longer true.
func (n *notices) withdraw(words string) {
	if i := slices.IndexFunc(n.waiting, func(told notice) bool { return told.words == words }); i >= 0 {
		if n.waiting = slices.Delete(n.waiting, i, i+1); i == 0 {
			n.steps = 0
		}
	}
}

// NoticeIcon returns the icon that goes with the Notice, and its picture if it has one.
func (g *Game) NoticeIcon() (icons.Icon, menu.Picture) {
	if len(g.notices.waiting) == 0 {
		return icons.None, menu.Picture{}
	}
	return g.notices.waiting[0].icon, g.notices.waiting[0].picture
}

// Notice returns the sentence to show now, if any, and for how many seconds it has been shown.
func (g *Game) Notice() (words string, age float64) {
	if len(g.notices.waiting) == 0 {
		return "", 0
	}
	return g.notices.waiting[0].words, float64(g.notices.steps) / clock.StepsPerSecond
}

func (n *notices) step() {
	const glance, perLetter = 3 * clock.StepsPerSecond, 3 // steps
	if len(n.waiting) == 0 {
		return
	}
	n.steps++
	if n.steps > glance+perLetter*utf8.RuneCountInString(n.waiting[0].words) {
		n.waiting, n.steps = n.waiting[1:], 0
	}
}
