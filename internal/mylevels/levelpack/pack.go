package levelpack

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/userfile"
)

// Pack is a level or a pack of them, as the menus show it. It is small, as it holds only the levels' texts.
type Pack struct {
	File     string  // its name in its folder
	Name     string  // a lone level's own, or else the file's
	Levels   []Level // those that can be played, in their order
	Mistakes []error // one for each file that cannot; each starts with that file's name

	models, levels []level.Source
}

// Level is one of a Pack's.
type Level struct {
	ID          save.LevelID
	Number      int // in the Pack's Book
	Name, Motto string
	Par         float64
	Prizes      prizes.Set // that there are to win
	Picture     string     // a JPEG file, once one has been painted
}

// Listing is what a folder of levels holds. Nothing changes it once it has been handed out.
type Listing struct {
	Packs    []*Pack
	Complete bool // every file has been read
}

// Arrival is what became of a file that was to be added to a folder of levels.
type Arrival struct {
	*Pack   // with no Levels if the file was refused
	Outcome Outcome
	Err     error // why a sound file was not saved
}

// Outcome is how a file was added.
type Outcome uint8

// The outcomes.
const (
	Added        Outcome = iota
	AddedBeside          // another file has its name, so it was given a new one
	AlreadyThere         // a file with the same bytes is
	Created              // from the starter
)

// Load reads and expands what is at a path. The Book has the levels that are sound, and is nil if none is.
func Load(file string) (*Pack, *level.Book) {
	files, err := Read(file)
	if err != nil {
		return Refused(file, err), nil
	}
	return files.Expand(ShownName(file))
}

// Refused returns the Pack of a file that cannot be read.
func Refused(file string, err error) *Pack {
	name := ShownName(file)
	return &Pack{File: name, Name: name, Mistakes: []error{err}}
}

// Expand is Load for files that have been read, as they are or will be under a name.
func (f Files) Expand(name string) (*Pack, *level.Book) {
	builtIn, _ := level.BuiltIn().Sources()
	p := &Pack{File: name, Name: name, models: slices.Concat(builtIn, f.Models), levels: f.Levels}
	book, err := p.Book()
	if err != nil && len(f.Levels)+len(f.Models) > 1 {
		p.leaveOutBadModels(builtIn, f.Models)
		if book, err = p.leaveOutBadLevels(); err != nil { // each is sound, but they do not go together
			err = fmt.Errorf("%s: %w", name, err)
		}
	}
	if err != nil {
		p.Mistakes = append(p.Mistakes, err)
	}
	if book == nil {
		return p, nil
	}
	_, p.levels = book.Sources()
	for i, source := range p.levels {
		number := book.First() + i
		if !book.Has(number) {
			number = level.Home
		}
		l := book.LevelFor(rules.Adventure, number)
		id := save.LevelID{Title: digest(name, source.Name, l.Name), Edition: edition(source, f.Models)}
		p.Levels = append(p.Levels, Level{
			ID: id, Number: number, Name: l.Name, Motto: l.Motto, Par: l.Par, Prizes: prizes.Offered(l),
		})
	}
	if p.Name = Stem(name); len(f.Levels) == 1 {
		p.Name = p.Levels[0].Name
	}
	return p, book
}

// leaveOutBadModels keeps the files of models that are sound. One may need another, whatever their order.
func (p *Pack) leaveOutBadModels(builtIn, own []level.Source) {
	try := func(models ...level.Source) error {
		_, err := level.NewBook(slices.Concat(p.models, models), []level.Source{{Text: []byte("version = 2\nname = 'Empty'")}})
		return err
	}
	if len(own) == 0 || try() == nil {
		return
	}
	p.models, own = slices.Clone(builtIn), slices.Clone(own)
	for before := -1; before != len(own); {
		before = len(own)
		own = slices.DeleteFunc(own, func(source level.Source) bool {
			sound := try(source) == nil
			if sound {
				p.models = append(p.models, source)
			}
			return sound
		})
	}
	for _, source := range own {
		p.Mistakes = append(p.Mistakes, try(source))
	}
}

// leaveOutBadLevels returns the book of the levels that are sound by themselves, if there are any.
func (p *Pack) leaveOutBadLevels() (*level.Book, error) {
	p.levels = slices.DeleteFunc(slices.Clone(p.levels), func(source level.Source) bool {
		_, err := level.NewBook(p.models, []level.Source{source})
		if err != nil {
			p.Mistakes = append(p.Mistakes, err)
		}
		return err != nil
	})
	if len(p.levels) == 0 {
		return nil, nil
	}
	return p.Book()
}

// Book expands the levels that can be played.
func (p *Pack) Book() (*level.Book, error) { return level.NewBook(p.models, p.levels) }

// Level returns the level with a number that the Book has.
func (p *Pack) Level(number int) *Level {
	return &p.Levels[slices.IndexFunc(p.Levels, func(l Level) bool { return l.Number == number })]
}

// SameLevels reports whether two packs play alike.
func (p *Pack) SameLevels(other *Pack) bool {
	return slices.EqualFunc(p.Levels, other.Levels, func(a, b Level) bool { return a.ID.Edition == b.ID.Edition })
}

// edition is of the text as it is read, so that a copy with another system's line endings is the same level.
func edition(source level.Source, models []level.Source) string {
	var texts []string
	for _, each := range append([]level.Source{source}, models...) {
		text, _ := userfile.Text(each.Text) // it has been read without a mistake
		texts = append(texts, strings.TrimSpace(text))
	}
	return digest(texts...)
}

func digest(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return fmt.Sprintf("%x", sum[:8])
}
