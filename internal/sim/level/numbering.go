package level

import (
	"cmp"
	"fmt"
	"slices"

	"rudi-foodi/internal/sim/rules"
)

// chapter is an expanded level on its way into a Book.
type chapter struct {
	source Source
	page   *page
	number int // that its file gives
}

// bind makes a book in which each level leads on to the next, even if the files were written apart and all say 1.
func bind(models []Source, chapters []chapter) (*Book, error) {
	slices.SortStableFunc(chapters, func(a, b chapter) int { return cmp.Compare(a.number, b.number) })
	first := chapters[0].number
	for i, c := range chapters {
		if c.number != Home && c.number != first+i {
			first = 1
		}
	}
	book := &Book{models: models}
	for i, c := range chapters {
		number := first + i
		switch {
		case c.number == Home && book.Has(Home):
			return nil, fmt.Errorf("%s: another level is the home too", c.source.Name)
		case c.number == Home:
			number = Home
		case number > Count:
			return nil, fmt.Errorf("there are %d levels: a game has from 1 to %d, and a home", len(chapters), Count)
		}
		for _, level := range c.page {
			level().Number = number
		}
		book.levels, book.pages[pageOf(number)] = append(book.levels, c.source), c.page
		book.addTranslations(c.page[rules.Adventure]())
		book.names[pageOf(number)] = func() string { return c.page[rules.Adventure]().Name }
	}
	return book, nil
}
