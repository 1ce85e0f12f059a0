package level

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/userfile"
)

// Source is a level file or a file of shared models.
type Source struct {
	Name string
	Text []byte
}

// Book is a set of levels, with the shared models that they draw on. It is safe for concurrent use.
type Book struct {
	models, levels []Source
	pages          [Count + 1]*page // by number from 1, and then Home; nil where there is none
	names          [Count + 1]func() string
	translations   map[string][]Translation // that the levels carry, by the text as written
}

// page is one level, as each set of rules has it.
type page [rules.Sets]func() *Level

// pageOf returns the index among a Book's pages of a level's number, or −1.
func pageOf(number int) int {
	switch {
	case number == Home:
		return Count
	case number < 1 || number > Count:
		return -1
	}
	return number - 1
}

// BuiltIn returns the game's own levels. Each is expanded when it is first asked for.
func BuiltIn() *Book { return builtIn() }

var builtIn = sync.OnceValue(func() *Book {
	book := &Book{models: embedded("models"), levels: embedded("levels")}
	for i, source := range book.levels {
		book.pages[i] = &page{} // their names are in the order of their pages
		book.names[i] = sync.OnceValue(func() string { return must(nameIn(source)) })
		for set := range rules.Set(rules.Sets) {
			book.pages[i][set] = sync.OnceValue(func() *Level { return must(current.under(set).read(source, builtInModels())) })
		}
	}
	return book
})

var builtInModels = sync.OnceValue(func() library { return must(current.extendLibrary(library{}, embedded("models"))) })

// must is for the built-in files alone, all of which the tests read.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// NewBook reads and expands every level, and fails if any file has a mistake. Levels that are not numbered in a row
// are numbered anew from 1: by their own numbers, and then in the order given.
func NewBook(models, levels []Source) (*Book, error) { return current.book(models, levels) }

// RecordedBook is NewBook for the files inside a replay, which it expands as that revision of the rules did.
func RecordedBook(models, levels []Source, revision rules.Revision) (*Book, error) {
	return edition{revision: revision, recorded: true}.under(rules.Classic).book(models, levels)
}

func (e edition) book(models, levels []Source) (*Book, error) {
	if len(levels) == 0 || len(levels) > Count+1 {
		return nil, fmt.Errorf("there are %d levels: a game has from 1 to %d, and a home", len(levels), Count)
	}
	shared, err := e.readLibrary(models)
	if err != nil {
		return nil, err
	}
	var chapters []chapter
	var mistakes []error
	for _, source := range levels {
		page, number, err := e.page(source, shared)
		chapters, mistakes = append(chapters, chapter{source, page, number}), append(mistakes, err)
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}
	return bind(models, chapters)
}

// page expands a file for every set of rules. A version 1 file means the same to all.
func (e edition) page(source Source, shared library) (*page, int, error) {
	var sets page
	var level *Level
	for _, set := range [...]rules.Set{rules.Adventure, rules.Classic} { // the first reads more of it
		if level == nil || level.Version > 1 {
			var err error
			if level, err = e.under(set).read(source, shared); err != nil {
				return nil, 0, err
			}
		}
		expanded := level
		sets[set] = func() *Level { return expanded }
	}
	return &sets, level.Number, nil
}

// Load reads a player's level file, which may use the built-in models.
func Load(file string) (*Book, error) {
	text, err := userfile.Read(file, maxFileSize)
	if err != nil {
		return nil, err
	}
	book, err := NewBook(BuiltIn().models, []Source{{file, text}})
	if err != nil {
		return nil, err
	}
	book.levels[0].Name = filepath.Base(file) // a replay that is passed on must not show the player's folders
	return book, nil
}

// Level returns the level with that number as Classic has it, or nil if the book has none.
func (b *Book) Level(number int) *Level { return b.LevelFor(rules.Classic, number) }

// LevelFor returns the level with that number as a set of rules has it, or nil if the book has none.
func (b *Book) LevelFor(set rules.Set, number int) *Level {
	if !b.Has(number) {
		return nil
	}
	return b.pages[pageOf(number)][set]()
}

// Has reports whether the book has a level with that number, without expanding it.
func (b *Book) Has(number int) bool { return pageOf(number) >= 0 && b.pages[pageOf(number)] != nil }

// Name returns the name of a level that the book has, without expanding it.
func (b *Book) Name(number int) string { return b.names[pageOf(number)]() }

func nameIn(source Source) (string, error) {
	var file struct{ Name string }
	err := toml.Unmarshal(source.Text, &file)
	return file.Name, err
}

// First returns the lowest number that the book has a level for.
func (b *Book) First() int {
	if i := slices.IndexFunc(b.pages[:Count], func(p *page) bool { return p != nil }); i >= 0 {
		return 1 + i
	}
	return Home
}

// Sources returns the files from which NewBook makes the same book again, with the levels in the order of their
// numbers. They must not be changed.
func (b *Book) Sources() (models, levels []Source) { return b.models, b.levels }

// SourcesFor is Sources without home, unless the rules lead there or it is the only level.
func (b *Book) SourcesFor(r rules.Rules) (models, levels []Source) {
	if !r.Table().Jobs && b.Has(Home) && len(b.levels) > 1 {
		return b.models, b.levels[:len(b.levels)-1]
	}
	return b.Sources()
}
