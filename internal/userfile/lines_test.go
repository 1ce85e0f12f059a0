package userfile

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLinesFindsEachKeyAndNotItsNameInCommentsOrText(t *testing.T) {
	text := []byte(`note = """
size = 1""" # size = 2
"size" = 3
list = [{ size = ["list"] },
  { size = 5 }]

[[list2]]
size = 6
`)
	var raw map[string]any
	meta, err := Decode("test", text, &raw)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string][]int{"note": {1}, "size": {3}, "list": {4}, "list.size": {4, 5}, "list2": {7}, "list2.size": {8}}
	if diff := cmp.Diff(want, Lines(text, meta)); diff != "" {
		t.Error(diff)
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
