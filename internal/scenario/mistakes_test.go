package scenario

import (
	"strings"
	"testing"
)

func TestEachMistakeNamesItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		`sed = 3`:                              `unknown key "sed": did you mean "seed"?`,
		`level = 21`:                           "level: 21 is not between 1 and 20",
		`level = 0`:                            "level: 0 is not between 1 and 20",
		`level = true`:                         "level: give a whole number",
		`level = ""`:                           "level: give a whole number",
		`level = "absent.toml"`:                "absent.toml",
		`start = "menu"`:                       `unknown start "menu": use one of play, title`,
		`difficulty = "hrad"`:                  `unknown difficulty "hrad"`,
		`players = 5`:                          "players: 5 is not between 1 and 4",
		`version = 2`:                          "version 1, not 2",
		"seed = 1\nSeed = 2":                   "seed is given twice, also as Seed",
		`steps = [{ wait = 1, Wait = 2 }]`:     "step 1: a key is given twice",
		`steps = [{ wait = 1, seconds = 2 }]`:  "use one of wait, player",
		`steps = [3]`:                          "step 1: a step is a table",
		`steps = [{}]`:                         "step 1: it does nothing",
		`steps = [{ wiat = 1 }]`:               `step 1: unknown key "wiat"`,
		`steps = [{ wait = -1 }]`:              "step 1: wait: -1 is not between 0 and",
		`steps = [{ wait = "long" }]`:          "step 1: wait: give a whole number",
		`steps = [{ wait = 1, tap = "up" }]`:   "step 1: wait does not go with tap",
		`steps = [{ wait = 1, player = 2 }]`:   "step 1: player: 2 is not between 1 and",
		`steps = [{ hold = ["forward"] }]`:     "step 1: ticks is missing",
		`steps = [{ hold = [], tiks = 1 }]`:    `did you mean "ticks"?`,
		`steps = [{ look = [1] }]`:             "step 1: look: give 2 numbers, [yaw, pitch]",
		`steps = [{ camera = [nan, 0, 0] }]`:   "step 1: camera: NaN is not a number between",
		`steps = [{ place = "star" }]`:         "step 1: at is missing",
		`steps = [{ give="big", count=10001}]`: "step 1: count: 10001 is not between 0 and the limit of 10000",

		`size = "big"`:               `size: "big" is not a size such as 1280x720`,
		`size = "9000x10"`:           "with sides from 16 to 8192",
		`quality = "ultra"`:          "quality: ",
		`color_bits = 4`:             "color_bits: 4 is not between 5 and 8",
		`tolerance = 3`:              "tolerance: give a table",
		`tolerance = { colr = 3 }`:   `tolerance: unknown key "colr": did you mean "color"?`,
		`tolerance = { spot = "x" }`: "tolerance: spot: give a whole number",
		`tolerance = { mean = nan }`: "tolerance: the mean tolerance must be",

		`steps = [{ strip = "a", frames = 4 }]`:                          "step 1: every is missing",
		`steps = [{ strip = "a", frames = 65, every = 1 }]`:              "step 1: frames: 65 is not between 2 and",
		`steps = [{ strip = "a", frames = 4, every = 1, columns = 5 }]`:  "step 1: columns: 5 is not between 1 and",
		`steps = [{ strip = "a", frames = 4, every = 3 }, { wait = 7 }]`: "step 1: the scenario ends before the strip does: add { wait = 2 }",
		`steps = [{ view = [0, 9, 0] }]`:                                 "step 1: target is missing",
		`steps = [{ view = [0, 9, 0], target = [0, 9, 0] }]`:             "the view has no direction",
		`steps = [{ view = [0, 9, 0], target = [0, 0, 0], fov = 180 }]`:  "step 1: fov: 180 is not a number between 1 and 150",
		`steps = [{ watch = "absent.replay" }]`:                          "step 1: watch: ",
		`steps = [{ network = "real" }]`:                                 `step 1: unknown network "real"`,
		`steps = [{ view = false, fov = 40 }]`:                           `step 1: unknown key "fov"`,

		`steps = [{ wait = 6_000_000 }, { autoplay = 6_000_000 }]`: "step 2: the scenario is longer than the limit",
	} {
		_, err := Parse("mine.toml", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), "mine.toml: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestFileFromNotepadReadsLikeACleanOne(t *testing.T) {
	read, err := Parse("mine.toml", []byte("\ufeffLevel = 3\r\n\r\nSteps = [{ HOLD = [\"Forward\"], Ticks = 5 }]\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	if step := read.steps[0]; read.Setup.Level != 3 || step.ticks != 5 || step.command.Steering().Z != 1 {
		t.Errorf("level %d, step %+v", read.Setup.Level, step)
	}
}
