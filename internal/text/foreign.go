package text

import (
	"strings"
	"unicode"
)

// Foreign makes words from another machine safe to show, on the screen or in a terminal: one line of at most so many
// letters, without the characters that move a cursor or turn the writing round.
func Foreign(words string, most int) string {
	parts := strings.FieldsFunc(strings.ToValidUTF8(words, " "), func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) })
	letters := []rune(strings.Join(parts, " "))
	return string(letters[:min(len(letters), most)])
}
