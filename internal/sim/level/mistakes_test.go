package level

import (
	"fmt"
	"strings"
	"testing"
)

func prop(keys string) string { return "props = [{ " + keys + " }]\n" }

// chain returns a prop of models that each hold copies of the next.
func chain(depth, copies int) string {
	text := prop("model = 'm1'") + "[models]\n"
	for i := 1; i < depth; i++ {
		text += fmt.Sprintf("m%d = [{ model = 'm%d', ring = { count = %d, radius = 1 } }]\n", i, i+1, copies)
	}
	return text + fmt.Sprintf("m%d = [{ shape = 'box' }]", depth)
}

var mistakes = []struct{ body, want string }{
	{"gravty = 3", `test.toml: line 3: unknown key "gravty": did you mean "gravity"?`},
	{"props = [\n{ shape = 'box', size = 1 }, # size = 2\n{ shape = 'box',\n size = -1 },\n{ shape = 'box', size = 1 }]", "line 6: props.size: must be from 0.01 to 3000, not -1"},
	{"[[props]]\nshape = 'box'\n[[props]]\nshape = 'bax'\n[[props]]\nshape = 'box'", `line 6: props.shape: unknown shape "bax": did you mean "box"?`},
	{"props = [\n{ shape = 'box' },\n{ turn = 5 }]", "line 5: props: needs exactly one of shape, model and parts"},
	{"par = ", "line 3"},
	{"Name = 'Again'", "is given twice"},
	{"tune = 'blue-mase'", `did you mean "blue-maze"?`},
	{"gravity = nan", "not NaN"},
	{"number = 1.5", "must be a whole number"},
	{"motto = \"a\\u001bb\"", "must be one line"},
	{"floor = '#12345'", "write six digits"},
	{"floor = 123456", "must be text in quotes"},
	{"stars = [10, 20]", "must be a list of places"},
	{"start = [1, 2, 3, 4]", "must have from 1 to 3 numbers"},
	{"treats = [{ path = [[0, 0]] }]", "needs at least two points"},
	{"treats = [{ grid = { count = [40, 40], step = [1, 1] }, mirror = 'x' }]", "has 3200 places"},
	{"treats = [{ map = 'm' }]\nmaps.m = { cell = 1, rows = '## #' }", "row 2 has 1 cells"},
	{"treats = [{ map = 'm' }]\nmaps.m = { cell = 1, rows = 'oo' }", `no cell marked "#"`},
	{"treats = [{ map = 'm' }]", `unknown map "m"`},
	{prop("model = 'tre'"), `unknown model "tre": did you mean "tree"?`},
	{prop("model = 'tree', size = 3"), "is only for a shape"},
	{prop("shape = 'box', color = 'purpel'"), `did you mean "purple"?`},
	{prop("shape = 'box', at = [inf, 0]"), "not +Inf"},
	{prop("shape = 'box', surface = 'ice', bounce = 9"), `does not go with the surface "ice"`},
	{prop("shape = 'box', ring = { count = 3 }"), `props.ring: needs the key "radius"`},
	{prop("shape = 'box', spots = [[0, 0]], row = { count = 2, step = [1, 1] }"), "does not go with row"},
	{prop("spin = 9, parts = [{ shape = 'box', move = [0, 9] }]"), "only one of them may"},

	{"#" + strings.Repeat("x", maxFileSize), "larger than the limit"},
	{"a = " + strings.Repeat("{a=", 50_000), "nested deeper than the limit of 32"},
	{strings.Repeat("a.", 50_000) + "a = 1", "nested deeper than the limit of 32"},
	{chain(9, 1), "nested deeper than the limit of 8"},
	{chain(8, 2000), "parts: the limit is 30000"},
	{"models.a = [{ model = 'a' }]", `the model "a" contains itself`},
	{prop("shape = 'box', grid = { count = [2000, 2000, 2000], step = [1, 1] }"), "makes 8000000000 copies"},
	{prop("shape = 'box', path = { points = [[0, 0], [0, 900]], every = 0.1 }"), "makes 9001 copies"},
	{prop("shape = 'box', spin = 1, ring = { count = 501, radius = 9 }"), "501 moving props"},
	{prop("shape = 'tube', ring = { count = 2000, radius = 9 }"), "limit of 12000 solids"},
	{prop("shape = 'box', size = 900, row = { count = 99, step = [0, 1, 0] }"), "area that solids cover"},
	{"treats = [{ scatter = { count = 2000, area = 9, clear = 700 } }]\n" + prop("shape = 'box', row = { count = 999, step = [0, 1, 0] }"), "line 3: treats: there is too much to drop and scatter"},
	{"maps.m = { cell = 1, rows = '#' }\ntreats = [" + strings.Repeat("{ map = 'm' },", 101) + "]", "more often than the limit of 100"},
	{prop("shape = 'box', size = 100, scale = 100"), "beyond the limit of 3000"},

	{prop("shape = 'box', at = [0, 2, 0], size = 9") + "start = [0, 0, 0]", "the start at [0.0, 0.0, 0.0] is inside a solid"},
	{"floor = { surface = 'hazard' }", "the start at [0.0, 0.0, 0.0] is on a hazard"},
	{"treats = [[0, 311]]", "the treat at [0.0, 0.0, 311.0] is out of bounds"},
	{"reach = 50\npowerups = [[51, 0]]", "within ±50"},
	{"treats = [[20, 0, 0]]\n" + prop("shape = 'box', at = [20, 0], size = 9"), "the treat at [20.0, 0.0, 0.0] is inside a solid"},
	{"treats = [[20, 0]]\n" + prop("shape = 'box', at = [20, 0], size = 9, solid = false, surface = 'hazard'"), "is on a hazard"},
	{"treats = [{ spots = [[50, 0], [78, 0]] }]\nstars = [[64, 9]]", "line 4: stars: the star at [64.0, 0.0, 9.0] is within 14"},
}

func TestEachMistakeIsNamed(t *testing.T) {
	for _, c := range mistakes {
		if _, err := check(Source{"test.toml", []byte(heading + c.body)}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80s\n got: %v\nwant: %s", c.body, err, c.want)
		}
	}
}

func TestModelsMayNestUpToTheLimit(t *testing.T) {
	expect(t, len(load(t, chain(maxNesting, 2)).Parts), 128)
}

func TestAllMistakesAreReportedFromTheTopDown(t *testing.T) {
	_, err := check(Source{"t", []byte(heading + "reach = 0\nnumber = 0")})
	expect(t, fmt.Sprint(err), "t: line 3: reach: must be from 20 to 720, not 0\nt: line 4: number: must be from 1 to 20, not 0")
}

func TestAFileNeedsAKnownVersionAndAName(t *testing.T) {
	for text, want := range map[string]string{
		"version = 3\nnovelty = 1": "t: line 1: version: the file is for a newer Rudi Foodi: this one reads version 2",
		"version = 1\nname = ' '":  "t: line 2: name: must not be empty",
		"":                         "t: the file must start with the line: version = 2",
	} {
		_, err := check(Source{"t", []byte(text)})
		expect(t, fmt.Sprint(err), want)
	}
}

func TestALetterInAnOldEncodingIsReportedWhereItWouldShow(t *testing.T) {
	_, err := check(Source{"cafe.toml", []byte("version = 1 # caf\xe9\nname = 'Caf\xe9'\n")})
	if want := "cafe.toml: line 2: name: has a letter that cannot be read: save the file as UTF-8"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
