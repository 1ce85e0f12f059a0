package game

import (
	"strings"
	"testing"

	"rudi-foodi/internal/input"
)

var askingForA = input.Step{PadSetup: input.PadSetup{Running: true, SetupProgress: input.SetupProgress{Asked: input.PadSouth}}}

func TestASetUpOpensItsPageAnywhereAndItsMappingIsKept(t *testing.T) {
	const line = "030000000df000000100000001000000,Mystery,a:b0,"
	for name, reach := range map[string]func(fixture){
		"title": func(fixture) {},
		"demo":  func(c fixture) { c.waitFor("the demo", c.Demo) },
		"play":  func(c fixture) { c.press(input.Confirm) },
	} {
		keeper := newKeeper()
		c := atTitle(t, keeper)
		reach(c)
		for range 60 {
			c.Step(askingForA)
		}
		if !c.SettingUpPad() || c.Settled() || c.Paused() != (name == "play") {
			t.Errorf("%s: the screen is %q, settled %v, paused %v", name, c.screen(), c.Settled(), c.Paused())
		}
		c.Step(input.Step{PadSetup: input.PadSetup{Ended: true, Name: "Mystery", Mapping: line}})
		if notice, _ := c.Notice(); c.SettingUpPad() || keeper.Settings().PadMappings != line || !strings.Contains(notice, "ready") {
			t.Errorf("%s: the screen is %q, the notice %q, the mappings %q", name, c.screen(), notice, keeper.Settings().PadMappings)
		}
	}
}

func TestLeavingTheSetUpDoesNotOpenItAgain(t *testing.T) {
	c := playing(t, newKeeper())
	c.Step(askingForA)
	escape := askingForA
	escape.Commands[0].Pressed = input.Cancel
	c.Step(escape)
	c.wantScreen("")
}

func TestAFreePadIsInvitedForAWhileInPlayAndAlwaysInThePause(t *testing.T) {
	c := playing(t, newKeeper())
	free := input.Step{FreePad: input.Nintendo}
	pause := free
	pause.Commands[0].Pressed = input.Pause
	for i, each := range []struct {
		step  input.Step
		steps int
		want  bool
	}{{input.Step{}, 1, false}, {free, 1, true}, {free, invitationSteps, false}, {pause, 1, true}, {input.Step{}, 1, false}} {
		for range each.steps {
			c.Step(each.step)
		}
		if family, invited := c.InvitedPad(); invited != each.want || invited && family != input.Nintendo {
			t.Errorf("stage %d: family %d, invited %v", i, family, invited)
		}
	}
}
