package game

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
)

func TestAClickIsBoundLikeAKeyExceptToPause(t *testing.T) {
	for action, want := range map[settings.Action]input.Control{settings.Jump: input.MouseLeft, settings.Pause: input.KeyEscape} {
		c := atTitle(t, newKeeper())
		openBindings(c.Game)
		c.choose(action.Label() + " key 1")
		c.Step(input.Step{Control: input.MouseLeft, Pointer: input.Pointer{Clicked: true}})
		if got := c.Settings().Keys[action][0]; got != want || c.Menu().Listen != nil {
			t.Errorf("%v is on %v, want %v", action, got, want)
		}
	}
}
