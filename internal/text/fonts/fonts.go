// Package fonts finds the font that has a letter. A font is opened when it is first needed.
package fonts

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"rudi-foodi/assets"
	"rudi-foodi/assets/font"
)

// Face is a font, with what makes it sit well beside the main one.
type Face struct {
	Font   func() *sfnt.Font
	Scale  float64 // of its letters
	Weight float64 // ems by which its strokes are thickened on each side
	Wide   bool    // it is for Chinese, Japanese and Korean
}

var (
	quicksand = &Face{Font: sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(assets.Font)) }), Scale: 1}
	comfortaa = &Face{Font: fallback("Comfortaa-Bold.ttf"), Scale: 0.91, Weight: 0.003}
	motoya    = &Face{Font: fallback("MTLmr3m.ttf"), Scale: 0.96, Weight: 0.008, Wide: true}
	microHei  = &Face{Font: fallback("wqy-microhei.ttf"), Scale: 0.96, Weight: 0.006, Wide: true}
)

func fallback(name string) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		return must(sfnt.ParseReaderAt(must(font.Fallbacks.Open(name)).(io.ReaderAt)))
	})
}

// must is for the built-in fonts, all of which the tests open.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// Forms says how to draw the ideographs that Chinese and Japanese share, but write differently.
type Forms int32

// The forms.
const (
	Chinese Forms = iota
	Japanese
)

// FormsOf returns the forms that suit a language.
func FormsOf(language string) Forms {
	if language == "ja" {
		return Japanese
	}
	return Chinese
}

// Find returns the first font that has a letter and the letter's index in it, or nil.
func Find(letter rune, forms Forms, scratch *sfnt.Buffer) (*Face, sfnt.GlyphIndex) {
	faces := [...]*Face{quicksand, comfortaa, microHei, motoya}
	if forms == Japanese || unicode.In(letter, unicode.Hiragana, unicode.Katakana) {
		faces[2], faces[3] = motoya, microHei
	}
	for _, face := range faces {
		if index, err := face.Font().GlyphIndex(scratch, letter); err == nil && index != 0 {
			return face, index
		}
	}
	return nil, 0
}

// Has reports whether a letter can be drawn. A control character cannot, although some fonts have a blank glyph for it.
func Has(letter rune) bool {
	face, _ := Find(letter, Chinese, nil)
	return face != nil && !unicode.IsControl(letter)
}

// Check returns an error that names the first few letters of a text that cannot be drawn, if there are any.
func Check(text string) error {
	const most = 5
	var missing []string
	for _, letter := range text {
		if letter == '\n' || letter >= ' ' && letter <= '~' || Has(letter) {
			continue
		}
		if name := fmt.Sprintf("%#U", letter); len(missing) < most && !slices.Contains(missing, name) {
			missing = append(missing, name)
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("the game's fonts cannot draw %s", strings.Join(missing, ", "))
}
