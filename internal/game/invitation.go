package game

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
)

// invitationSteps is how long play shows an invitation, so that a spare pad on the shelf does not nag.
const invitationSteps = 12 * clock.StepsPerSecond

// freePad is a pad that could join.
type freePad struct {
	family input.Family // Keyboard if there is none
	steps  int          // since it became free
}

func (f *freePad) step(family input.Family) {
	if family != f.family {
		*f = freePad{family: family}
	}
	f.steps++
}

// InvitedPad returns the family of a free pad, if the screen should invite it to join: for a while in play, and always
// on the title and in the pause.
func (g *Game) InvitedPad() (family input.Family, invited bool) {
	if role := g.Role(); g.freePad.family == input.Keyboard || role == RoleDemo || role == RoleReplay {
		return input.Keyboard, false
	}
	if front := g.Menu(); front != nil {
		return g.freePad.family, len(g.menus) == 1 && !front.Card && !g.SettingUpPad()
	}
	return g.freePad.family, g.freePad.steps < invitationSteps
}
