package level

import (
	"reflect"
	"testing"

	"rudi-foodi/assets"
	"rudi-foodi/internal/sim/rules"
)

func TestTheBuiltInLevelsAreTheSameWithTheirComments(t *testing.T) {
	whole := func(folder string) []Source {
		sources := embedded(folder)
		for i := range sources {
			sources[i].Text = must(assets.Files.ReadFile(folder + "/" + sources[i].Name))
		}
		return sources
	}
	book := must(NewBook(whole("models"), whole("levels")))
	for number := 1; number <= Home; number++ {
		for set := range rules.Set(rules.Sets) {
			if !reflect.DeepEqual(book.LevelFor(set, number), BuiltIn().LevelFor(set, number)) {
				t.Errorf("level %d differs in %v", number, set)
			}
		}
	}
}

func TestARowOfAMapIsNoComment(t *testing.T) {
	const file = "  # a wall\nrows = \"\"\"\n# #\n\"\"\"\n# the end\n"
	expect(t, string(withoutComments([]byte(file))), "\nrows = \"\"\"\n# #\n\"\"\"\n\n")
}
