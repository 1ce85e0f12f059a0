package level

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestBuiltInLevelsAreNumberedAsTheirFilesAreOrdered(t *testing.T) {
	for number := 1; number <= Count; number++ {
		if got := BuiltIn().Level(number).Number; got != number {
			t.Errorf("file %d holds level %d", number, got)
		}
	}
}

func TestBuiltInLevelsPassTheCheck(t *testing.T) {
	_, levels := BuiltIn().Sources()
	for _, source := range levels {
		if _, err := check(source); err != nil {
			t.Error(err)
		}
	}
}

func TestTheManualsExamplesPassTheCheck(t *testing.T) {
	manual, err := os.ReadFile("../../docs/levels.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(examples) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, example := range examples {
		text := example[1]
		if !strings.HasPrefix(text, "version") {
			text = heading + text
		}
		if _, err := check(Source{"example", []byte(text)}); err != nil {
			t.Error(err)
		}
	}
}

const heading = "version = 1\nname = \"Test\"\n"
