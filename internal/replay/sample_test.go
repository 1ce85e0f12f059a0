package replay

import (
	"errors"
	"fmt"
	"testing"

	"rudi-foodi/scene"
)

func sample(t *testing.T, rules int) *Recording {
	t.Helper()
	recording, err := Load(fmt.Sprintf("testdata/rules-%d.replay", rules))
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func TestTheSampleOfEveryVersionOpensAndKeepsItsResult(t *testing.T) {
	for rules := 1; rules <= scene.RulesVersion; rules++ {
		recording := sample(t, rules)
		if got := recording.Summary; got.Rules != rules || got.Ticks != 1000 || got.Mode != "end" || got.Treats < 3 {
			t.Errorf("version %d: %+v", rules, got)
		}
		if _, err := recording.NewPlayer(); errors.Is(err, OtherRulesError{rules}) != (rules < scene.RulesVersion) {
			t.Errorf("version %d: %v", rules, err)
		}
	}
}

func TestTheRulesDoNotChangeWithoutANewVersion(t *testing.T) {
	if _, err := verify(sample(t, scene.RulesVersion)); err != nil {
		t.Errorf("%v: players' replays would drift too. Raise scene.RulesVersion, as docs/replays.md says", err)
	}
}
