package level

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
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
	const someJob = "job = [{ say = 'Wait.', when = { wait = 1 } }]\n"
	for page, setting := range map[string]string{"levels.md": someJob, "scenery.md": someJob, "creatures.md": someJob, "languages.md": someJob, "jobs.md": `treats = [[0, 9]]
props = [{ name = "plate", shape = "box", at = [9, 0] }, { name = "door", shape = "box", at = [19, 0] }]
zones = [{ name = "cannon", size = 4 }]
things = [{ name = "ball", shape = "sphere" }]
creatures = [{ name = "kraken", shape = "box" }, { name = "cat", shape = "box" }]
`} {
		manual, err := os.ReadFile("../../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		examples := regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
		if len(examples) == 0 {
			t.Fatal(page, "has no examples")
		}
		for _, example := range examples {
			text := example[1]
			if !strings.HasPrefix(text, "version") {
				text = heading2 + setting + text
			}
			if _, err := check(Source{page, []byte(text)}); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestABookIsRebuiltFromItsSources(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.toml")
	text := heading + "number = 7\nprops = [{ model = 'tree', scatter = { count = 9, radius = 80 }, vary = { turn = 180 } }]"
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	book, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	models, levels := book.Sources()
	again, err := NewBook(models, levels)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, levels[0].Name, "mine.toml")
	expect(t, again.First(), 7)
	if !reflect.DeepEqual(again.Level(7), book.Level(7)) || len(again.Level(7).Parts) == 0 {
		t.Error("the level has changed or is empty")
	}
	for _, number := range []int{-1, 0, 1, 8, Count + 1} {
		if book.Level(number) != nil {
			t.Errorf("the book has a level %d", number)
		}
	}
}

func TestFilesThatDoNotMakeABookAreRefused(t *testing.T) {
	level := Source{"a.toml", []byte(heading)}
	home := Source{"h.toml", []byte(heading2 + "number = 'home'")}
	models := func(name, body string) Source { return Source{name, []byte("version = 1\n[models]\n" + body)} }
	cube := "cube = [{ shape = 'box' }]"
	for want, files := range map[string][2][]Source{
		"there are 0 levels":            {},
		"another level is the home too": {nil, {home, home}},
		"there are 21 levels":           {nil, slices.Repeat([]Source{level}, Count+1)},
		"m.toml has a model of this":    {{models("m.toml", cube), models("n.toml", cube)}, {level}},
		"contains itself":               {{models("m.toml", "a = [{ model = 'b' }]"), models("n.toml", "b = [{ model = 'a' }]")}, {level}},
		"65 files of models":            {make([]Source, 65), {level}},
	} {
		if _, err := NewBook(files[0], files[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFileSavedByNotepadReadsTheSame(t *testing.T) {
	_, levels := BuiltIn().Sources()
	windows := strings.ReplaceAll(string(levels[1].Text), "\n", "\r\n")
	for _, encoding := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		text, err := encoding.NewEncoder().Bytes([]byte(windows))
		if err != nil {
			t.Fatal(err)
		}
		level, err := current.read(Source{"notepad.toml", text}, builtInModels())
		if err != nil || !reflect.DeepEqual(level, BuiltIn().Level(2)) {
			t.Errorf("%v reads differently: %v", encoding, err)
		}
	}
}

func FuzzAnyFileGivesAnErrorOrAFiniteLevel(f *testing.F) {
	for _, c := range mistakes {
		f.Add(c.body)
	}
	f.Add(`props = [{ shape = "box", at = [1, 1], to = [[1, 1], [1, 5, 1], [4, 4]], smooth = true, tilt = [9, 9], spin = 9 }]`)
	f.Add(`props = [{ shape = "tube", hole = 0, axis = "x", drop = true, path = { points = [[0, 0], [0, 0]], hop = 2 } }]`)
	f.Add(`treats = [{ scatter = { count = 3, radius = [4, 2] }, mirror = "xz" }, { ring = { count = 1, radius = 0, arc = 0 } }]`)
	f.Fuzz(func(t *testing.T, body string) {
		level, err := current.read(Source{"fuzz.toml", []byte(heading + body)}, builtInModels())
		if err != nil {
			return
		}
		if _, err := json.Marshal(level); err != nil { // which refuses NaN and infinity
			t.Error(err)
		}
	})
}

func TestABookNamesEachLevelAsTheLevelItselfDoes(t *testing.T) {
	for _, number := range []int{1, 5, Count, Home} {
		if got, want := BuiltIn().Name(number), BuiltIn().Level(number).Name; got != want {
			t.Errorf("level %d is %q, but its book calls it %q", number, want, got)
		}
	}
}
