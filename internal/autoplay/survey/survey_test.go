package survey

import (
	"image"
	"strings"
	"testing"

	"rudi-foodi/assets"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/poster"
)

const yard = "version = 2\nname = 'Yard'\nreach = 30\nstart = [0, -25]\n"

func surveyed(t *testing.T, text string, set rules.Set) *Survey {
	t.Helper()
	models, _ := level.BuiltIn().Sources()
	book, err := level.NewBook(models, []level.Source{{Name: "test.toml", Text: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return Of(book, 1, set)
}

const (
	snack  = "treats = [[10, -25]]\n"
	tower  = "props = [{ shape = 'box', at = [20, 20], size = [6, 40] }]\n"
	basket = `props = [{ shape = "tube", at = [0, 15], size = [20, 12], hole = 0.88 }, { shape = "ramp", at = [0, 0, -20], to = [0, 12, 5.5], size = [6, 1] }]` + "\n"
)

func TestEachFaultIsNamedAndASoundLevelHasNone(t *testing.T) {
	for _, c := range []struct {
		set        rules.Set
		text, want string
	}{
		{rules.Adventure, string(assets.Starter), ""},
		{rules.Adventure, "version = 2\nname = 'Perch'\nreach = 30\nprops = [{ shape = 'box', size = [8, 20] }]\n" + snack, ""},
		{rules.Classic, yard + snack + tower, ""},
		{rules.Classic, yard + snack + basket, "there is no way back from the place at [0, 0, 15]"},
		{rules.Adventure, yard + snack + basket, "there is no way back from the place at [0, 0, 15]"},
		{rules.Classic, yard + tower + "treats = [[10, -25], [20, 20]]\ngoal = 2", "the goal is out of reach: Rudi could eat only 1 treats of 2"},
		{rules.Adventure, yard + snack + tower + "toys = [{ title = 'Cup', shape = 'gem', at = [20, 20] }]", `Rudi could not get the toy "Cup" at [20, 40, 20]`},
		{rules.Adventure, yard + snack + tower + "[[job]]\nsay = 'Up.'\nwhen = { near = [20, 40, 20], within = 2 }", `Rudi could not do step 1, "Up."`},
	} {
		var faults []string
		for _, fault := range surveyed(t, c.text, c.set).Faults {
			faults = append(faults, fault.Words)
		}
		if got := strings.Join(faults, "; "); len(faults) != min(len(c.want), 1) || !strings.HasPrefix(got, c.want) {
			t.Errorf("%v: %.300s\n got: %s\nwant: %s", c.set, c.text, got, c.want)
		}
	}
}

func TestTheMapShowsTheGroundTheRouteAndTheTrouble(t *testing.T) {
	s := surveyed(t, yard+snack+basket, rules.Classic)
	picture, err := s.Map()
	if err != nil {
		t.Fatal(err)
	}
	d := s.frame(&poster.Poster{RGBA: picture.(*image.RGBA)})
	for at, want := range map[motion.Vec]sign{{X: -23, Z: -13}: reachable, {Z: 15}: trouble, {Z: -25}: start, {X: 10, Z: -25}: treat, s.route[len(s.route)-1]: route} {
		if pixel := d.pixel(at); d.RGBAAt(pixel.X, pixel.Y) != want.color {
			t.Errorf("at %v it is %v, which is not %q", at, d.RGBAAt(pixel.X, pixel.Y), want.name)
		}
	}
}
