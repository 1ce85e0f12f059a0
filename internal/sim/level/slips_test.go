package level

import (
	"fmt"
	"strings"
	"testing"

	"rudi-foodi/assets"
	"rudi-foodi/internal/userfile"
)

// slips are what a child may write below a version and a name. The first mistake must mark what stands between ‹ and ›.
var slips = []struct{ body, want string }{
	{`motto = ‹“›Hello”`, "curly quote"},
	{`motto = "Hello‹”›`, "curly quote"},
	{prop(`shape = ‹‘›box’`), "curly quote"},
	{prop(`shape = "box‹”›, color = "red"`), "curly quote"},
	{`motto = ‹Hello there›`, `words go in quotes: write "Hello there"`},
	{prop(`shape = ‹box›`), `write "box"`},
	{prop(`shape = "box", color = ‹tan›`), `write "tan"`},
	{prop(`shape = ‹box"›`), `the quote before box is missing`},
	{prop(`shape = ‹"box›, color = "red"`), "the quote that ends these words is missing"},
	{`motto = ‹"Hello›`, `the " that ends these words is missing`},
	{`motto = "Hello‹'›`, `must end with " too`},
	{`motto = 'Rudi‹'›s day'`, `put "double quotes" round them`},
	{`motto = "He said ‹"›woof""`, "use 'single quotes' inside"},
	{`motto = "up‹\›down"`, `write \\ for one`},
	{`sky = ‹#88ccff›`, `a colour goes in quotes: write "#88ccff"`},

	{prop(`shape = "box‹"› size = 3`), "a comma is missing after this"},
	{prop(`shape = "box", size = ‹3› color = "red"`), "a comma is missing after 3"},
	{"props = [\n  { shape = 'box' ‹}›\n  { shape = 'cone' },\n]", "a comma is missing after this"},
	{"start = [‹10› 20]", "a comma is missing after 10"},
	{"treats = [[1, 2‹]› [3, 4]]", "a comma is missing after this"},
	{"start = [10,‹,› 20]", "one comma too many"},
	{"start = [10‹;› 20]", "use a comma"},
	{"reach = 50‹,›", "no , is needed here"},
	{"motto = 'Hi'‹;›", "no ; is needed here"},
	{"motto = 'Hi' ‹reach› = 50", "start a new line here"},

	{"gravity = ‹10,5›", "write 10.5, with a dot"},
	{prop(`shape = "box", glow = ‹0,3›, size = 2`), "write 0.3, with a dot"},
	{prop(`shape = "box", size = ‹[2, 0,3, 2]›`), "write [2, 0.3, 2]"},
	{prop(`shape = "box", size = ‹[2, 0,3]›`), "write [2, 0.3]"},
	{prop(`shape = "box", glow = ‹.5›`), "write 0.5"},
	{"reach = ‹050›", "write 50"},
	{"reach = ‹5O›", "type a zero"},
	{"reach = ‹50m›", "write only the number: 50"},
	{"start = [‹−›5, 0]", "not a minus sign"},
	{prop(`shape = "box", glow = ‹50%›`), "a half is 0.5"},
	{prop(`shape = "box", size = ‹1/2›`), "cannot do sums"},
	{prop(`shape = "box", size = ‹3x4x5›`), "write [3, 4, 5]"},
	{`reach = ‹"50"›`, "write 50, without quotes"},
	{prop(`shape = "box", solid = ‹False›`), "write false, in small letters"},
	{prop(`shape = "box", crate = ‹yes›`), "write true"},
	{prop(`shape = "box", crate = ‹"true"›`), "true or false, without quotes"},

	{"start = ‹(›10, 20)", "square brackets"},
	{"start = ‹{›10, 20}", "square brackets"},
	{"start = ‹10, 20›", "write [10, 20]"},
	{prop(`shape = "box", colors = ‹"red", "blue"›`), `write ["red", "blue"]`},
	{"props = ‹[›\n  { shape = 'box' },\ntreats = [[1, 2]]", "this [ is never closed: add a ] before line 5"},
	{"props = ‹[›\n  { shape = 'box' },\n[models]", "this [ is never closed"},
	{"props = ‹[›\n  { shape = 'box' },", "this [ is never closed"},
	{"props = [\n  ‹{› shape = 'box',\n  { shape = 'cone' },\n]", "this { is never closed"},
	{"props = [{ shape = 'box', at = [1, 2 ‹}›]", "a ] is missing before this"},
	{"props = [{ shape = 'box', at = [1, 2, ‹s›ize = 3 }]", "a ] is missing before this"},
	{"props = [\n  ‹shape› = 'box' },\n]", "a { is missing before this"},
	{"props = [\n  { shape = 'box' }‹}›,\n]", "one } too many"},
	{"props = [{ shape = 'box' }]\n‹]›", "has nothing to close"},
	{"props = [{ shape = 'box' }]\n‹{› shape = 'cone' },", "not inside a list"},
	{"treats = [1, 2‹]›, [3, 4]", "put one pair of [ ] round all of it"},
	{"props = ‹{ shape = 'box' }›", "put [ before the {"},
	{"props = [‹'tree'›]", `write { model = "tree"`},

	{"‹reach›: 50", "write = after reach"},
	{"‹motto› 'Hi'", "= is missing after motto"},
	{"reach =‹=› 50", "one = is enough"},
	{"‹reach› =", "reach needs a value"},
	{prop(`shape = "box", ‹pattern size› = 2`), "write pattern_size"},
	{"‹//› my garden", "a note starts with #"},
	{"‹my lovely garden›", "start it with #"},
	{"‹```›toml", "take it out"},
	{"reach =‹\u00a0›50", "an odd kind of space"},
	{"props = []\n‹props› = []", "props is already given on line 3"},
	{"‹[models›", "must end with ]"},
	{"[models]\n‹[models]›", "already on line 3"},
	{"‹[job]›\nsay = 'Hi'", "write [[job]]"},

	{"[models]\nlump = [{ shape = 'box' }]\n‹treats› = [[1, 2]]", "treats is below the heading [models]"},
	{"[models]\n‹props› = [{ shape = 'box' }]", "props is below the heading [models]"},
	{"[models]\n‹gravity› = 10", "move it up"},
	{"[[job]]\nsay = 'Hi'\nwhen = { did = 'bark' }\n‹sky› = 'pink'", "sky is below the heading [[job]]"},
	{prop(`shape = ‹"cube"›`), `did you mean "box"?`},
	{prop(`shape = ‹"ball"›`), `did you mean "sphere"?`},
	{prop(`shape = ‹"Tree"›`), `"Tree" is a model, not a shape: write model = "tree"`},
	{prop(`shape = ‹"lump"›`) + "[models]\nlump = [{ shape = 'box' }]", `write model = "lump"`},
	{prop(`model = ‹"cube"›`), `write shape = "box"`},
	{prop(`‹type› = "box"`), `did you mean "shape"?`},
	{prop(`shape = "box", ‹position› = [1, 2]`), `did you mean "at"?`},
	{prop(`shape = "box", surface = ‹"lava"›`), `did you mean "hazard"?`},
	{prop(`shape = "box", color = ‹"dark red"›`), "-0.4 to darken it"},
	{prop(`shape = "box", color = ‹[255, 0, 0]›`), `a colour is a name like "red"`},
	{prop("shape = 'box', colors = [\n'red',\n‹'purpel'›]"), `did you mean "purple"?`},

	{"[tune]\nchords = 'C | ‹H›'\nmelody = 'c5 | c5'", `tune.chords: bar 2: "H" is not a chord`},
	{"[tune]\nchords = 'C | C | C'\nmelody = '''\nc5 e5 | c5 e5 |\nc5 ‹e›'''", `tune.melody: bar 3: "e" is not a note`},
	{"[tune]\nchords = 'C | C'\nmelody = ‹'c5'›", "the melody has 1 bars and the chords have 2"},
	{"[tune]\ntempo = ‹900›\nchords = 'C'\nmelody = 'c5'", "tune.tempo: must be from 40 to 240"},
	{"[tune]\nleads = ['flute', '‹pano›']\nchords = 'C'\nmelody = 'c5'", `did you mean "piano"?`},
	{"[tune]\nbass = '1 ‹9›'\n[tune.part.a]\nchords = 'C'\nmelody = 'c5'", `tune.bass: bar 1: unknown bass step "9"`},
	{"[tune.part.a]\nchords = 'C'\nmelody = 'c5'\n[tune.part.b]\nchords = '‹CM›'\nmelody = 'c5'", "tune.part.b.chords: bar 1: \"CM\" could be major or minor"},
}

// marked returns a file without its ‹ and ›, and the mistake that marks what was between them.
func marked(text string) (Source, userfile.Mistake) {
	plain := strings.NewReplacer("‹", "", "›", "").Replace(text)
	at := userfile.Span{From: strings.Index(text, "‹"), To: strings.Index(text, "›") - len("‹")}
	return Source{"t", []byte(plain)}, userfile.MistakeAt("t", plain, at, "")
}

func expectFirst(t *testing.T, all []userfile.Mistake, place userfile.Mistake, words string) {
	t.Helper()
	if len(all) == 0 {
		t.Errorf("nothing is said of\n%s", place.Excerpt())
	} else if place.Message = all[0].Message; all[0] != place || !strings.Contains(all[0].Message, words) {
		t.Errorf("got %swant line %d: %s\n%s", userfile.Explain(all[0]), place.Line, words, place.Excerpt())
	}
}

func TestAChildsMistakeGetsAChildsAnswerAtItsPlace(t *testing.T) {
	for _, slip := range slips {
		source, place := marked("version = 2\nname = 'Test'\n" + slip.body)
		_, err := check(source)
		expectFirst(t, userfile.Mistakes(err), place, slip.want)
	}
}

func TestCheckWarnsOfWhatIsDroppedOrCannotBeSeen(t *testing.T) {
	const second = "version = 2\nname = 'Test'\nreach = 50\ntreats = [[0, 9]]\n"
	for text, want := range map[string]string{
		second + "motto = 'A ‹🐕› day'":                                                        "cannot draw '🐕'",
		second + "props = [‹{ shape = 'box', at = [0, -9, 0] }›]":                             "under the floor",
		second + "props = [‹{ shape = 'box', at = [0, 2000] }›]":                              "in the fog",
		second + prop("shape = 'cone', at = [9, 9], ‹hole› = 0.5"):                            "does nothing to a cone",
		second + prop("shape = 'box', at = ‹[7,5, 9]›"):                                       "if you mean [7.5, 9]",
		second + "things = [{ shape = 'box', at = [9, 9], ‹spin› = 9 }]":                      "only for props",
		second + "things = [‹{ shape = 'box', at = [90, 9] }›]":                               "behind the walls",
		second + "prompts = [‹{ at = [90, 9], text = 'Hi' }›]":                                "never shows",
		second + "powerups = [‹{ scatter = { count = 9, area = 1 } }›]":                       "room for only 0 of these 9",
		second + "[models]\n‹lump› = [{ shape = 'box' }]":                                     "is not used",
		heading + "[models]\n‹props› = [{ shape = 'box' }]":                                   "props is below the heading [models]",
		heading + "‹powerups› = []":                                                           "the game scatters 27 more",
		heading + "‹powerups› = [{ ring = { count = 30, radius = 99 } }]":                     "only the first 27 of these 30",
		heading + "reach = 20\nstars = ‹[]›":                                                  "may have no star",
		heading + "floor = ‹{ surface = 'hazard' }›\n" + prop("shape = 'box', size = [9, 4]"): "no open floor for the 64 treats and power-ups",
	} {
		source, place := marked(text)
		checked, err := Inspector{Draws: func(letter rune) bool { return letter < 0x250 }}.Source(source)
		if err != nil {
			t.Error(err)
		}
		expectFirst(t, checked.Warnings, place, want)
	}
}

func TestTheStarterHasAJobAndATuneAndNothingToWarnOf(t *testing.T) {
	checked, err := Inspector{}.Source(Source{"starter.toml", assets.Starter})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, fmt.Sprint(len(checked.Job), checked.OwnTune.Tempo, checked.OwnTune.Form[0].Chords.Bars, checked.Warnings), "2 112 4 []")
}

func TestATunesPartsPlayAsTheyAreWrittenUnlessAFormSaysOtherwise(t *testing.T) {
	const parts = "[tune.part.verse]\nchords = 'C'\nmelody = 'c5'\n[tune.part.Chorus]\nchords = 'G'\nmelody = 'g5'"
	for form, want := range map[string][]int{"": {0, 7}, "form = ['chorus', 'Verse', 'chorus']": {7, 0, 7}} {
		l, err := check(Source{"t", []byte("version = 2\nname = 'T'\ntreats = [[0, 9]]\n[tune]\n" + form + "\n" + parts)})
		if err != nil {
			t.Fatal(err)
		}
		var roots []int
		for _, section := range l.OwnTune.Form {
			roots = append(roots, section.Chords.Spans[0].Value.Root)
		}
		expect(t, roots, want)
	}
}

func TestThePlacesInEveryBuiltInFileAreKnownToItsEnd(t *testing.T) {
	models, levels := BuiltIn().Sources()
	for _, source := range append(levels[:len(levels):len(levels)], models...) {
		if userfile.Outline(string(source.Text)+"\n[end]").Field("end") == nil {
			t.Errorf("the outline of %s stops short", source.Name)
		}
	}
}
