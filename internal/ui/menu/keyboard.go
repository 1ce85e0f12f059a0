package menu

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/text/fonts"
	"rudi-foodi/internal/ui/icons"
)

// Field is a line of text that is typed, or picked from an on-screen keyboard.
type Field struct {
	text      []rune
	limit     int  // in letters
	suggested bool // the text is the one offered at the start, and the first key replaces it
	shifted   bool
	accented  bool
}

// NewField returns a field that offers suggestion and takes up to limit letters.
func NewField(suggestion string, limit int) *Field {
	return &Field{text: []rune(suggestion), limit: limit, suggested: suggestion != "", shifted: true}
}

// Text returns what was entered, without spaces around it.
func (f *Field) Text() string { return strings.TrimSpace(string(f.text)) }

// Type erases and adds letters, and reports whether any key did something.
func (f *Field) Type(typing input.Typing) bool {
	if typing.Erased == 0 && typing.Text == "" {
		return false
	}
	if f.suggested {
		f.text, f.suggested = nil, false
	}
	f.text = f.text[:max(0, len(f.text)-typing.Erased)]
	for _, letter := range typing.Text {
		// An accent that arrives after its letter joins it, and takes no room of its own.
		if joined := []rune(norm.NFC.String(string(f.text) + string(letter))); len(joined) <= f.limit && drawable(joined[len(joined)-1]) {
			f.text = joined
		}
	}
	f.shifted = len(f.text) == 0
	return true
}

func drawable(letter rune) bool { return unicode.IsPrint(letter) && fonts.Has(letter) }

var (
	plainKeys    = []string{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.-:"}
	accentedKeys = []string{"àáâäãåąæçč", "èéêëęěìíîï", "łñòóôöõøœř", "šşßùúûüýžż"}
)

// Page returns a page with the field above a keyboard. Done is selected, and calls done with the text if there is any.
func (f *Field) Page(done func(entered string)) Page {
	rows := []Row{{{Kind: Entry, Value: string(f.text), On: f.suggested, Number: f.limit - len(f.text)}}}
	keys, otherKeys := plainKeys, "àéö"
	if f.accented {
		keys, otherKeys = accentedKeys, "abc"
	}
	for _, letters := range keys {
		if f.shifted {
			letters = strings.ToUpper(letters)
		}
		var row Row
		for letter := range strings.SplitSeq(letters, "") {
			row = append(row, Item{ID: "key_" + strings.ToLower(letter), Kind: Key, Label: letter, Do: func() { f.Type(input.Typing{Text: letter}) }})
		}
		rows = append(rows, row)
	}
	last := Row{
		{ID: "shift", Kind: Key, Label: text.GetIn("on-screen keyboard", "Shift"), On: f.shifted, Do: func() { f.shifted = !f.shifted }},
		{ID: "accents", Kind: Key, Label: otherKeys, Do: func() { f.accented = !f.accented }},
		{ID: "space", Kind: Key, Label: text.GetIn("on-screen keyboard", "Space"), Do: func() { f.Type(input.Typing{Text: " "}) }},
		{ID: "erase", Kind: Key, Label: text.GetIn("on-screen keyboard", "Erase"), Icon: icons.Erase, Do: func() { f.Type(input.Typing{Erased: 1}) }},
		{ID: "done", Kind: Key, Label: text.GetIn("on-screen keyboard", "Done"), Icon: icons.Check, Do: func() {
			if f.Text() != "" {
				done(f.Text())
			}
		}},
	}
	return Page{
		Icon: icons.Pen, Width: 720, Rows: append(rows, last), Pinned: 1, Start: Place{len(rows), len(last) - 1}, Field: f,
	}
}
