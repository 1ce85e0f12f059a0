package settings

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// changed differs from the defaults in every option and in some bindings.
func changed() Settings {
	s := Default()
	for _, option := range Options {
		before := s
		if option.Adjust(&s, 1); s == before { // a slider at its upper end
			option.Adjust(&s, -1)
		}
	}
	s.Keys.Bind(Jump, 1, '\\')
	s.Pad.Bind(Heel, 0, input.NoControl)
	s.PadMappings.Put(`030000000df000000100000001000000,"PAD" É,a:b0,-leftx:-a0,lefttrigger:a2~,dpup:h0.1,`)
	return s
}

func TestTheTableCoversEveryField(t *testing.T) {
	before, after := reflect.ValueOf(Default()), reflect.ValueOf(changed())
	for i := range before.NumField() {
		if before.Field(i).Equal(after.Field(i)) {
			t.Errorf("no option changes %s", before.Type().Field(i).Name)
		}
	}
}

func TestEveryNotchOfEveryOptionSurvivesTheFile(t *testing.T) {
	s := changed()
	for _, direction := range []int{1, -1} {
		for range 40 {
			for _, option := range Options {
				option.Adjust(&s, direction)
			}
			if file, err := Parse(Format(s), changed()); err != nil || file.Mistakes != nil || file.Settings != s {
				t.Fatalf("%v, %v, %s", err, file.Mistakes, cmp.Diff(s, file.Settings))
			}
		}
	}
}

func TestEveryControlSurvivesTheFile(t *testing.T) {
	for control := range input.Controls {
		if !control.Bindable() {
			continue
		}
		s := Default()
		s.Bindings(control.OnPad()).Bind(Jump, 0, control)
		if file, _ := Parse(Format(s), Default()); file.Settings != s {
			t.Errorf("%q: %v", control, file.Mistakes)
		}
	}
}

func TestOptionsReadWellInAMenu(t *testing.T) {
	s := Default()
	s.FrameCap, s.MeteorColour = 75, Colour{1, 2, 3}
	for name, want := range map[string][3]string{
		"difficulty": {"Hard", "Easy", "Medium"}, "vsync": {"Off", "On", "Off"}, "frame_cap": {"60", "75", "90"},
		"music_volume": {"60%", "70%", "80%"}, "text_size": {"100%", "100%", "110%"}, "meteor_colour": {"White", "#010203", "Ember"},
	} {
		option := Options[slices.IndexFunc(Options[:], func(o Option) bool { return o.Name == name })]
		less, more := s, s
		option.Adjust(&less, -1)
		option.Adjust(&more, 1)
		if got := [3]string{option.Text(&less), option.Text(&s), option.Text(&more)}; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestADraggedSliderLandsOnANotchWithinItsRange(t *testing.T) {
	volume := Options[slices.IndexFunc(Options[:], func(o Option) bool { return o.Name == "music_volume" })]
	for share, want := range map[float64]float64{-1: 0, 0.33: 0.3, 2: 1} {
		s := Default()
		volume.SetShare(&s, share)
		if got, _ := volume.Share(&s); s.MusicVolume != want || got != want {
			t.Errorf("a drag to %v gives %v at %v", share, s.MusicVolume, got)
		}
	}
}

func TestOneBadValueIsNamedAndTheRestApply(t *testing.T) {
	want := Default()
	want.Difficulty, want.AutoFollow, want.Pad[Jump] = scene.Hard, false, [Slots]input.Control{input.PadBack}
	for line, named := range map[string]string{
		`music_volume = 7`:            "music_volume = 7: use a number from 0 to 1",
		`music_volume = nan`:          "music_volume",
		`music_volume = 0,5`:          "line 2 (music_volume = 0,5)",
		`quality = high`:              "line 2 (quality = high)",
		`quality = "high`:             "line 2 (quality",
		`quality =`:                   "line 2 (quality",
		`quality = "ultra"`:           `one of "low", "medium", "high"`,
		`vsync = 1`:                   "true or false",
		`frame_cap = 5`:               "from 20 to 1000",
		`title_colour = "#12"`:        "title_colour",
		`musik_volume = 1`:            `did you mean "music_volume"`,
		`difficulty = "easy"`:         "line 2",
		`keys = 3`:                    "keys: use a table",
		`keys.jump = ["Spaec"]`:       `keys.jump: unknown control "Spaec"`,
		`keys.jump = ["Space"`:        "line 2 (keys.jump",
		`keys.jump = ["F11"]`:         "keys.jump",
		`keys.jump = ["A", "B", "C"]`: "at most 2",
		`pad_mappings.abc = "P,a:b0"`: "pad_mappings.abc: it is not a gamepad mapping",
		`keys.pause = []`:             "pause needs a control",
		`keys.howl = "B"`:             `unknown action "howl"`,
	} {
		file, err := Parse([]byte("difficulty = \"hard\"\n"+line+"\n\n[pad]\njump = \"back\"\n"), Default())
		if err != nil || file.Settings != want || len(file.Mistakes) != 1 || !strings.Contains(file.Mistakes[0].Error(), named) {
			t.Errorf("%s: error %v, mistakes %v, want %q\n%s", line, err, file.Mistakes, named, cmp.Diff(want, file.Settings))
		}
	}
}

func TestABadValueIsNamedEvenIfItIsAllThatTheFileHolds(t *testing.T) {
	for text, named := range map[string]string{
		"music_volume = 70": "from 0 to 1", "quality = high": "line 1", "vsynk = false": `did you mean "vsync"`,
		"[pad]\nvsync = false": "above the first [heading]",
	} {
		if file, err := Parse([]byte(text), Default()); err != nil || len(file.Mistakes) != 1 || !strings.Contains(file.Mistakes[0].Error(), named) {
			t.Errorf("%s: error %v, mistakes %v, want %q", text, err, file.Mistakes, named)
		}
	}
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	text := string(Format(changed()))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, variant := range map[string]string{
		"BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"), "UTF-16": wide,
		"all in quotes": regexp.MustCompile(`= ([\w.]+)`).ReplaceAllString(text, `= "$1"`),
		"capitals":      strings.NewReplacer("TRUE", "true", "FALSE", "false").Replace(strings.ToUpper(text)),
	} {
		if file, err := Parse([]byte(variant), Default()); err != nil || file.Mistakes != nil || file.Settings != changed() {
			t.Errorf("%s: %v, %v", name, err, file.Mistakes)
		}
	}
}

func TestAFileThatIsNoSettingsFileIsDamaged(t *testing.T) {
	for _, text := range []string{"\x00\x00\x00", "vers", "keys = " + strings.Repeat("[", 1<<16), strings.Repeat("lorem ipsum\n", 50)} {
		if _, err := Parse([]byte(text), Default()); err == nil {
			t.Errorf("%.30q is accepted", text)
		}
	}
}

func TestConflictsNameTheOtherActions(t *testing.T) {
	s := Default()
	for action := range Actions {
		for slot := range Slots {
			if others := append(s.Keys.Conflicts(action, slot), s.Pad.Conflicts(action, slot)...); others != nil {
				t.Errorf("by default %v conflicts with %v", action, others)
			}
		}
	}
	s.Keys.Bind(Jump, 1, 'W')
	if got := s.Keys.Conflicts(Jump, 1); !slices.Equal(got, []Action{Forward}) || s.Keys.Conflicts(Jump, 0) != nil {
		t.Errorf("got %v", got)
	}
}

func TestBindingKeepsSlotsPackedAndPauseBound(t *testing.T) {
	keys := Default().Keys
	keys.Bind(Forward, 0, input.NoControl)
	keys.Bind(Back, 1, 'S')
	keys.Bind(Pause, 0, input.NoControl)
	got := [][Slots]input.Control{keys[Forward], keys[Back], keys[Pause]}
	if want := [][Slots]input.Control{{input.KeyUp}, {'S'}, {input.KeyEscape}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTwoCopiesOfTheGameKeepEachOthersPads(t *testing.T) {
	stored, before := Settings{PadMappings: "1,Old,\n2,Theirs,"}, Settings{PadMappings: "1,Old,"}
	after := before
	after.PadMappings.Put("1,New,")
	after.PadMappings.Put("3,Mine,")
	stored.Follow(before, after)
	if stored.PadMappings != "1,New,\n2,Theirs,\n3,Mine," {
		t.Errorf("got %q", stored.PadMappings)
	}
}
