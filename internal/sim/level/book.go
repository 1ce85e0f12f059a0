package level

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"rudi-foodi/assets"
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
	pages          [Count]func() *Level // by number, from 1; nil where there is none
}

// BuiltIn returns the game's own levels. Each is expanded when it is first asked for.
func BuiltIn() *Book { return builtIn() }

var builtIn = sync.OnceValue(func() *Book {
	book := &Book{models: embedded("models"), levels: embedded("levels")}
	for i, source := range book.levels {
		book.pages[i] = sync.OnceValue(func() *Level { return must(current.read(source, builtInModels())) })
	}
	return book
})

var builtInModels = sync.OnceValue(func() library { return must(current.readLibrary(embedded("models"))) })

// embedded returns the files of a folder of assets, in the order of their names.
func embedded(folder string) []Source {
	var sources []Source
	for _, name := range must(fs.Glob(assets.Files, folder+"/*.toml")) {
		sources = append(sources, Source{path.Base(name), must(assets.Files.ReadFile(name))})
	}
	return sources
}

// must is for the built-in files alone, all of which the tests read.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// NewBook reads and expands every level, and fails if any file has a mistake.
func NewBook(models, levels []Source) (*Book, error) { return current.book(models, levels) }

// RecordedBook is NewBook for the files inside a replay, which it expands as that revision of the rules did.
func RecordedBook(models, levels []Source, revision rules.Revision) (*Book, error) {
	return edition{rules: rules.Rules{Revision: revision}.Table(), recorded: true}.book(models, levels)
}

func (e edition) book(models, levels []Source) (*Book, error) {
	if len(levels) == 0 || len(levels) > Count {
		return nil, fmt.Errorf("there are %d levels: a game has from 1 to %d", len(levels), Count)
	}
	shared, err := e.readLibrary(models)
	if err != nil {
		return nil, err
	}
	book := &Book{models: models, levels: levels}
	var mistakes []error
	for _, source := range levels {
		level, err := e.read(source, shared)
		switch {
		case err != nil:
			mistakes = append(mistakes, err)
		case book.pages[level.Number-1] != nil:
			mistakes = append(mistakes, fmt.Errorf("%s: another level has the number %d", source.Name, level.Number))
		default:
			book.pages[level.Number-1] = func() *Level { return level }
		}
	}
	if len(mistakes) > 0 {
		return nil, errors.Join(mistakes...)
	}
	return book, nil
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

// Level returns the level with that number, or nil if the book has none.
func (b *Book) Level(number int) *Level {
	if number < 1 || number > Count || b.pages[number-1] == nil {
		return nil
	}
	return b.pages[number-1]()
}

// First returns the lowest number that the book has a level for.
func (b *Book) First() int {
	return 1 + slices.IndexFunc(b.pages[:], func(page func() *Level) bool { return page != nil })
}

// Sources returns the files from which NewBook makes the same book again. They must not be changed.
func (b *Book) Sources() (models, levels []Source) { return b.models, b.levels }
