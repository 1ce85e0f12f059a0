package userfile

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

const sample = `note = """
size = 1""" # size = 2
"size" = 3
list = [{ size = ["list", 'b'], on = true },
  { size = -5.5, a.b = "x\\ty" }]

[[steps]]
size = 6
[[steps]]
size = 7
[models.lamp]
rows = [[1, 2], [3, 4]]
`

func TestTheOutlineKnowsWhereEachValueIsWritten(t *testing.T) {
	top := Outline(sample)
	for want, node := range map[string]*Node{
		"3": top.Field("size"), "'b'": top.Field("list").Entry(0).Field("size").Entry(1), "-5.5": top.Field("list").Entry(1).Field("size"),
		"7": top.Field("steps").Entry(1).Field("size"), "[3, 4]": top.Field("models").Field("lamp").Field("rows").Entry(1),
	} {
		if got := sample[node.Value.From:node.Value.To]; got != want {
			t.Errorf("found %s for %s", got, want)
		}
	}
}

func TestTheScannerRefusesNothingThatIsTOML(t *testing.T) {
	signs := strings.Split("[ ] { } , = . \" ' # \n \t 0 - a \\ “ é ; \"\"\"", " ")
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	for range 3000 {
		text := sample
		for range 1 + random.IntN(2) {
			at := random.IntN(len(text) - 2)
			text = strings.ToValidUTF8(text[:at]+strings.Repeat(signs[random.IntN(len(signs))], random.IntN(2))+text[at+random.IntN(3):], "")
		}
		if _, wrong := scan(text); wrong != nil {
			refused++
			if _, err := toml.Decode(text, new(map[string]any)); err == nil {
				t.Errorf("%s: %s", wrong.advice, text)
			}
		}
	}
	if refused < 1000 {
		t.Errorf("only %d were refused", refused)
	}
}

func TestAnExcerptMarksThePlaceAndStaysText(t *testing.T) {
	_, err := Decode("t", []byte("\ta = ['犬\x1b', oops] # "+strings.Repeat("x", 99)), new(map[string]any))
	want := `t: line 1: words go in quotes: write "oops"
    a = ['犬�', oops] # xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…
                ^^^^
`
	if got := Explain(err); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestBracketsAndDotsInTextDoNotCountAsNesting(t *testing.T) {
	signs := strings.Repeat("[.", 2*maxDepth)
	for text, want := range map[string]bool{"a = '" + signs + "'": false, "# " + signs: false, "a = " + signs: true} {
		if got := tooDeep(text); got != want {
			t.Errorf("tooDeep(%.12q) = %v", text, got)
		}
	}
}

func TestLinesAreCountedHoweverTheyEnd(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		_, err := Decode("test", []byte(strings.Join([]string{"# note", "a = 1", "b = two", ""}, ending)), new(map[string]any))
		if err == nil || !strings.HasPrefix(err.Error(), "test: line 3: ") {
			t.Errorf("with %q: %v", ending, err)
		}
	}
}
