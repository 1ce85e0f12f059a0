package settings

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"rudi-foodi/internal/input"
)

func TestActionsOfDifferentGamesShareAControlWithoutConflict(t *testing.T) {
	keys := Default().Keys
	keys.Bind(Bark, 0, 'R')
	if got := slices.Concat(keys.Conflicts(Bark, 0), keys.Conflicts(Shake, 0)); got != nil {
		t.Errorf("bark and shake off conflict with %v", got)
	}
	keys.Bind(Jump, 0, 'R')
	if got := keys.Conflicts(Jump, 0); !slices.Equal(got, []Action{Bark, Shake}) {
		t.Errorf("jump conflicts with %v", got)
	}
}

func TestAnOldFileKeepsItsBindingsAndGainsFreeOnes(t *testing.T) {
	type slots = [Slots]input.Control
	for text, want := range map[string][4]slots{ // bark's and nose's keys, and their buttons
		"":                                     {{'B', input.MouseLeft}, {'N', input.MouseRight}, {input.PadEast}, {input.PadNorth}},
		"keys.heel = 'B'\npad.shake = 'East'":  {{'B', input.MouseLeft}, {'N', input.MouseRight}, {input.PadEast}, {input.PadNorth}},
		"keys.jump = 'B'\npad.jump = 'East'":   {{input.MouseLeft}, {'N', input.MouseRight}, {input.PadSouth}, {input.PadNorth}},
		"pad.recentre = ['East', 'North']":     {{'B', input.MouseLeft}, {'N', input.MouseRight}, {input.PadLeftBumper}, {input.PadRightBumper}},
		"keys.bark = []\npad.nose = ['South']": {{}, {'N', input.MouseRight}, {input.PadEast}, {input.PadSouth}},
	} {
		file, err := Parse([]byte("version = 1\n"+text), Default())
		s := file.Settings
		if got := [4]slots{s.Keys[Bark], s.Keys[Nose], s.Pad[Bark], s.Pad[Nose]}; got != want || err != nil || file.Mistakes != nil {
			t.Errorf("%q gives %v, want %v: %v %v", text, got, want, err, file.Mistakes)
		}
	}
}

func TestTheReleasesFileOpensWhole(t *testing.T) {
	data, err := os.ReadFile("../save/disk/testdata/version-1/settings.toml")
	if err != nil {
		t.Fatal(err)
	}
	file, err := Parse(data, Default())
	if err != nil || file.Mistakes != nil {
		t.Fatal(err, file.Mistakes)
	}
	before, _ := decodeLines([]string{string(data)})
	after, _ := decodeLines([]string{string(Format(file.Settings))})
	defaults, _ := decodeLines([]string{string(Format(Default()))})
	for key, value := range after {
		if _, released := before[key]; !released && value == defaults[key] {
			delete(after, key)
		}
	}
	delete(before, "version")
	delete(after, "version")
	for table, bindings := range map[string]*Bindings{keysTable: &file.Settings.Keys, padTable: &file.Settings.Pad} {
		for _, action := range addedActions {
			delete(after[table].(map[string]any), action.String())
			if bindings[action][0] == input.NoControl || bindings.Conflicts(action, 0) != nil {
				t.Errorf("%s.%v is %v", table, action, bindings[action])
			}
		}
	}
	if diff := cmp.Diff(before, after); diff != "" {
		t.Error(diff)
	}
}

func TestTheCameraFollowsOnlyForNewPlayers(t *testing.T) {
	for text, want := range map[string]bool{string(Format(Default())): true, "auto_follow = false": false, "vsync = false": false} {
		if file, _ := Parse([]byte(text), Default()); file.Settings.AutoFollow != want {
			t.Errorf("%.30q gives %v", text, !want)
		}
	}
}

func TestTheQualityIsAutomaticUnlessAFileChoseOne(t *testing.T) {
	for text, want := range map[string]Quality{
		string(Format(ForNewPlayer())): QualityAuto, "vsync = false": QualityAuto, "version = 1\nquality = 'low'": QualityLow,
	} {
		if file, err := Parse([]byte(text), ForNewPlayer()); err != nil || file.Mistakes != nil || file.Settings.Quality != want {
			t.Errorf("%.40q gives %v: %v %v", text, file.Settings.Quality, err, file.Mistakes)
		}
	}
}
