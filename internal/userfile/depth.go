package userfile

import "regexp"

// maxDepth limits brackets within brackets, and the dots in one key. The parser's cost grows with the square of each.
const maxDepth = 32

// quoted is the pattern of a string, in any of the four kinds of quotes.
const quoted = `"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'`

var prose = regexp.MustCompile(`(?s)#[^\n]*|` + quoted)

func tooDeep(text string) bool {
	brackets, dots := 0, 0
	for _, sign := range prose.ReplaceAllLiteralString(text, "") {
		switch sign {
		case '[', '{':
			brackets++
		case ']', '}':
			brackets--
		case '.':
			dots++
		case '=', ',', '\n':
			dots = 0
		}
		if max(brackets, dots) > maxDepth {
			return true
		}
	}
	return false
}
