package level

import (
	"encoding/json"
	"strings"
	"testing"
)

// cast takes up lines 3 to 7, so that a case begins on line 8.
const cast = `props = [{ name = "gate", shape = "box", at = [9, 9] }, { name = "lamp", shape = "box", at = [9, 19], absent = true, solid = false }]
zones = [{ name = "pen", at = [0, 40], size = 9 }]
things = [{ name = "ball", shape = "sphere", spots = [[20, 0], [30, 0]] }]
creatures = [{ name = "cat", shape = "box", at = [-20, 0] }]
treats = [[0, 9]]
`

func stepOf(when string) string { return "[[job]]\nsay = 'Go.'\nwhen = " + when + "\n" }

func ruleOf(when, do string) string { return "[[rules]]\nwhen = " + when + "\ndo = " + do + "\n" }

var scriptMistakes = []struct{ body, want string }{
	{stepOf("{ in = 'penn' }"), `line 10: job.when.in: unknown name "penn": did you mean "pen"?`},
	{stepOf("{ in = 'gate' }"), `"gate" is a group: this needs a zone`},
	{stepOf("{ barck = 'gate' }"), `unknown key "barck": did you mean "bark"?`},
	{stepOf("{ count = 2 }"), "is not a known condition"},
	{stepOf("{ bark = 'gate', in = 'pen' }"), `has both "bark" and "in"`},
	{stepOf("'pen'"), "must be a condition in { }"},
	{stepOf("{ who = 'ball', in = 'pen', count = 3 }"), "is 3, but there are only 2"},
	{stepOf("{ who = ['rudi', 'cat'], in = 'pen' }"), "cannot list dogs with others"},
	{stepOf("{ who = 'cat', is = 'slep' }"), `did you mean "sleep"?`},
	{stepOf("{ all = [] }"), "must have one condition"},
	{stepOf("{ bark = [] }"), "must name at least one"},
	{"[[job]]\nwhen = { in = 'pen' }", `needs the key "say"`},
	{ruleOf("{ in = 'pen' }", "{ mvoe = 'gate' }"), `line 10: rules.do: unknown key "mvoe": did you mean "move"?`},
	{ruleOf("{ in = 'pen' }", "{ move = 'gate' }"), `needs the key "by"`},
	{ruleOf("{ in = 'pen' }", "{ move = 'ball', by = [0, 1] }"), `"ball" is a thing: this needs a group`},
	{ruleOf("{ in = 'pen' }", "{ start = 'gate' }"), "needs a group that has its own move or spin"},
	{ruleOf("{ in = 'pen' }", "{ sound = 'chyme' }"), `did you mean "chime"?`},
	{ruleOf("{ in = 'pen' }", "{ show = 'gate' }") + "each = ['gate', 'ball']", "pairs names that have 1 and 2 copies"},
	{"mounds = [{ name = 'gate' }]", `line 8: mounds.name: "gate" is already the name of a group`},
	{"mounds = [{ name = 'Rudi' }]", `"rudi" is already the name of a dog`},
	{"hints = [{ text = 'Hm' }]", "it would never go"},
	{"models.a = [{ name = 'x', parts = [{ name = 'y', shape = 'box' }] }]", "only one of them may"},

	{stepOf("{ shown = 'lamp' }"), `line 8: job: nothing can complete this step: "lamp" is absent, and nothing shows it by then`},
	{stepOf("{ bark = 'lamp' }") + "do = { show = 'lamp' }", `"lamp" is absent`},
	{stepOf("{ lit = 'gate' }") + ruleOf("{ bark = 'lamp' }", "{ light = 'gate' }"), `"gate" is lit by nothing`},
	{stepOf("{ done = 'r' }") + ruleOf("{ done = 'r' }", "{ wait = 1 }") + "name = 'r'", `"r" cannot have fired`},
	{stepOf("{ done = 'a' }") + "name = 'a'", `"a" comes later`},
	{stepOf("{ done = 'b' }") + stepOf("{ in = 'pen' }") + "name = 'b'", `"b" comes later`},
	{stepOf("{ in = 'pen' }") + stepOf("{ carry = 'ball' }"), `line 11: job: nothing can complete this step: "ball" cannot be carried`},
	{stepOf("{ difficulty = 'hrad' }"), `did you mean "hard"?`},
	{ruleOf("{ in = 'pen' }", "{ home = 'ball' }"), `needs the key "at"`},
	{stepOf("{ size = 'small' }"), "there is no small power-up"},
	{"powerups = [{ kind = 'clone3', at = [0, 20] }]\n" + stepOf("{ who = 'dogs', on = 'gate', count = 5 }"), "it takes 5 dogs, and the level has 4"},
	{stepOf("{ on = 'lamp' }") + "begin = { show = 'lamp' }", "has nothing solid to stand on"},
	{stepOf("{ in = 'pen', for = 3, seconds = 2 }"), "longer than its seconds allow"},
	{"toys = [{ title = 'T', shape = 'box', at = [0, 30], absent = true }]", "line 8: toys: this toy is absent, and nothing can show it"},
	{"toys = [{ title = 'T', shape = 'box', at = [9, 0, 9], air = true }]", "the toy at [9.0, 0.0, 9.0] is inside a solid"},
	{"goal = 2", "line 8: goal: is 2, but there are only 1 treats"},

	{ruleOf("{ lit = 'gate' }", "{ dim = 'gate' }") + "undo = { light = 'gate' }\n" + ruleOf("{ in = 'pen' }", "{ light = 'gate' }"), "line 8: rules: this rule is set off again and again for ever"},
	{ruleOf("{ shown = 'gate' }", "{ hide = 'gate' }") + "repeat = true\n" + ruleOf("{ not = { shown = 'gate' } }", "{ show = 'gate' }") + "repeat = true", "for ever"},

	{"mounds = [{ grid = { count = [20, 11], step = [1, 1] } }]", "220 mounds: the limit is 200"},
	{"toys = [{ title = 'T', shape = 'box', ring = { count = 4, radius = 9 } }]", "4 toys: the limit is 3"},
	{"gates = [{ to = 2, ring = { count = 33, radius = 9 } }]", "33 gates: the limit is 32"},
	{strings.Repeat(stepOf("{ in = 'pen' }"), 21), "21 steps: the limit is 20"},
	{strings.Repeat(ruleOf("{ in = 'pen' }", "[]")+"each = 'ball'\n", 501), "1002 rules: the limit is 1000"},
	{stepOf("[" + strings.Repeat("{ in = 'pen' },", maxConditions) + "]"), "limit of 4000 conditions"},
	{ruleOf("{ in = 'pen' }", "["+strings.Repeat("{ wait = 1 },", maxEffects+1)+"]"), "limit of 4000 effects"},
	{stepOf(strings.Repeat("{ not = ", maxNesting) + "{ in = 'pen' }" + strings.Repeat(" }", maxNesting)), "nested deeper than the limit of 8"},
	{stepOf("{ who = [" + strings.Repeat("'ball',", 200) + "], near = [" + strings.Repeat("'ball',", 200) + "] }"), "limit of 100000 things"},
}

func TestEachMistakeInAScriptIsNamed(t *testing.T) {
	for _, c := range scriptMistakes {
		if _, err := check(Source{"test.toml", []byte(heading2 + cast + c.body)}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.120s\n got: %v\nwant: %s", c.body, err, c.want)
		}
	}
}

func TestListsOfVersion2HaveLimits(t *testing.T) {
	for body, want := range map[string]string{
		"things = [{ shape = 'box', grid = { count = [40, 26], step = [2, 2] } }]":    "1040 things: the limit is 1000",
		"creatures = [{ shape = 'box', grid = { count = [20, 16], step = [2, 2] } }]": "320 creatures: the limit is 300",
		"zones = [{ size = 1, grid = { count = [20, 11], step = [2, 2] } }]":          "220 zones: the limit is 200",
		"things = [{ shape = 'box', size = 61 }]":                                     "larger than a thing's limit of 60",
		"props = [{ name = 'a', shape = 'box', ring = { count = 501, radius = 9 } }]": "501 moving props and groups",
		"": "the level can never end",
		`props = [{ name = 'a', shape = 'box', ring = { count = 400, radius = 9 } }]
rules = [{ when = { wait = 1 }, do = { move = 'a', by = [900, 0] } }]`: "area that solids cover",
	} {
		if _, err := check(Source{"test.toml", []byte(heading2 + body)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.120s\n got: %v\nwant: %s", body, err, want)
		}
	}
}

func TestCheckPassesWhatCanBeDone(t *testing.T) {
	for _, body := range []string{
		stepOf("{ bark = 'lamp' }") + ruleOf("{ in = 'pen' }", "{ show = 'lamp' }"),
		stepOf("{ any = [{ carry = 'ball' }, { in = 'pen' }] }"),
		"toys = [{ title = 'T', shape = 'box', at = [9, 0, 9] }]\n" + ruleOf("{ bark = 'gate' }", "{ hide = 'gate' }"),
		ruleOf("{ shown = 'gate' }", "[{ wait = 1 }, { hide = 'gate' }]") + "undo = [{ wait = 1 }, { show = 'gate' }]",
		ruleOf("{ shown = 'gate' }", "{ show = 'lamp' }") + "repeat = true\n" + ruleOf("{ shown = 'lamp' }", "{ show = 'gate' }") + "repeat = true",
	} {
		if _, err := check(Source{"test.toml", []byte(heading2 + cast + body)}); err != nil {
			t.Errorf("%s\n%v", body, err)
		}
	}
}

func TestAVersion1FileIsToldWhatNeedsVersion2(t *testing.T) {
	_, err := check(Source{"t", []byte(heading + "things = []")})
	expect(t, err.Error(), "t: line 3: things: needs version = 2 at the top of the file")
	_, err = check(Source{"t", []byte(heading + "floor.surface = 'water'")})
	expect(t, err.Error(), "t: line 3: floor.surface: water needs version = 2 at the top of the file")
}

func FuzzAnyScriptGivesAnErrorOrALevelThatHoldsAllItNames(f *testing.F) {
	for _, c := range scriptMistakes {
		if len(c.body) < 500 {
			f.Add(cast + c.body)
		}
	}
	f.Add(cast + stepOf("{ through = 'pen', who = 'ball', seconds = 3 }") + "picture = 'tree'\nwhere = [1, 2]\ndo = [{ launch = 'ball', to = 'cat' }, { turn = 'gate', by = 9 }]")
	f.Add(cast + "mounds = [{ name = 'm', holds = 'ball', tunnel = 'pen', mirror = 'x', at = [5, 5], do = { put = 'cat', at = 'm' } }]\nclassic.stars = []")
	f.Add(`things = [{ parts = [{ joint = "leg", shape = "box", drop = true, hidden = true }], vary = { scale = 0.5 }, scatter = { count = 3, area = 9 } }]`)
	f.Add(`props = [{ shape = "box", size = [9, 1], surface = "water" }]
creatures = [{ model = "hen", mind = "lead", goal = [9, 9] }]
minds.lead = { does = "walk", route = [[0, 9], [9, 0]], waits = 9, leap = 2, bark = { mind = "flee" } }
catcher = false
treats = [[0, 9]]`)
	f.Fuzz(func(t *testing.T, body string) {
		level, err := check(Source{"fuzz.toml", []byte(heading2 + body)})
		if err != nil {
			return
		}
		if _, err := json.Marshal(level); err != nil { // which refuses NaN and infinity
			t.Error(err)
		}
		var refs []Ref
		for c := range level.Conditions() {
			refs = append(append(refs, c.Who...), c.What...)
		}
		for e := range level.Effects() {
			refs = append(append(refs, e.Targets...), e.At, e.From)
		}
		for _, ref := range refs {
			if ref.Sort != SortNone && !ref.Sort.IsDog() && !level.Has(ref) {
				t.Errorf("the script names %v, which the level lacks", ref)
			}
		}
	})
}
