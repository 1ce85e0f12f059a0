package userfile

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file says what to do about each way in which a text stops being TOML, in words for someone who never heard of it.

const curlyQuotes = "“”„‘’‚«»´`＂"

// advicePattern is advice for a text that matches a pattern. The pattern's first group is the place to mark.
type advicePattern struct {
	pattern *regexp.Regexp
	advice  string // $1 and the like stand for the groups
}

func when(pattern, advice string) advicePattern {
	return advicePattern{regexp.MustCompile("^" + pattern), advice}
}

// guess returns the first of the patterns that fits a text which begins at from, or nil.
func guess(text string, from int, lists ...[]advicePattern) *slip {
	const longest = 200 // bytes
	text = strings.ToValidUTF8(text[:min(len(text), longest)], "")
	for _, patterns := range lists {
		for _, h := range patterns {
			if at := h.pattern.FindStringSubmatchIndex(text); at != nil {
				return &slip{Span{from + at[2], from + at[3]}, string(h.pattern.ExpandString(nil, h.advice, text, at))}
			}
		}
	}
	return nil
}

var (
	// strays are wrong wherever they stand.
	strays = []advicePattern{
		when("(```)", "this line was copied along with the example: take it out"),
		when(`([`+curlyQuotes+`])`, `this is a curly quote: use straight ones, as in "box"`),
		when(`(//|/\*|--|<!--)`, "a note starts with #, not with $1"),
		when(`([\x{a0}\x{2000}-\x{200f}\x{202f}\x{3000}\x{feff}])`, "there is an odd kind of space here: take it out, and type an ordinary one"),
		when(`([，、])`, "this is a wide comma: use an ordinary one"),
	}

	keyPatterns = []advicePattern{
		when(`(\{\\rtf)`, "the file was saved as rich text: save it again as plain text"),
		when(`(PK)\x03`, "this is a zip or a word processor's file: save it as plain text"),
		when(`([\]}])`, "this $1 has nothing to close: take it out, or look for one too many above it"),
		when(`(\{)`, "this { is not inside a list: move it up between the [ and the ] of one"),
		when(`(,)`, "this comma is not needed: take it out"),
		when(`(=)`, "a name is missing before this ="),
		when(`"?([\w-]+)"?[ \t]*:`, "write = after $1, not a colon"),
		when(`(([\w-]+)[ \t]+([\w-]+))[ \t]*=`, "a name before = cannot have a space in it: write ${2}_$3"),
		when(`([\w-]*[^\x00-\x7f\pZ][\pL\w-]*)[ \t]*=`, "a name before = can only have the letters a to z, digits and _"),
		when(`([\w-]+)[ \t]*(?:["'\[{]|[ \t]-?\d|[ \t](?:true|false)\b)`, "= is missing after $1"),
		when(`([\w-]+)[ \t]*(?:[,}]|$)`, "$1 needs = and a value after it"),
		when(`(.*)`, "this is not of the form name = value: if it is a note, start it with #"),
	}

	wordPatterns = []advicePattern{
		when(`(=)`, "one = is enough"),
		when(`([(<])`, "a list goes in square brackets, as in [10, 20]"),
		when(`((?i:true|yes|on))$`, "write true, in small letters"),
		when(`((?i:false|no|off))$`, "write false, in small letters"),
		when(`([−–—])\d`, "this dash is not a minus sign: type - in its place"),
		when(`((-?)\.(\d+))$`, "a number needs a digit before its dot: write ${2}0.$3"),
		when(`((-?\d+)\.)$`, "a number cannot end with a dot: write $2"),
		when(`((-?)0+(\d+(?:\.\d+)?))$`, "a number cannot start with 0: write $2$3"),
		when(`(-[ \t]+([\d.]+))$`, "leave no space after the minus sign: write -$2"),
		when(`((\d+) ?[x×] ?(\d+) ?[x×] ?(\d+))$`, "several numbers go in [ ], with commas: write [$2, $3, $4]"),
		when(`((\d+) ?[x×] ?(\d+))$`, "several numbers go in [ ], with commas: write [$2, $3]"),
		when(`(-?[\d.]+ ?[-+*/] ?[\d.]+)$`, "the game cannot do sums: write the answer, as in 0.5"),
		when(`(-?\d+\.\d*\.[\d.]*)$`, "a number has only one dot: to part two numbers, use a comma"),
		when(`((\d+)[ \t]*%)$`, "leave out the %, and write a share from 0 to 1: a half is 0.5"),
		when(`-?[\d.]+(;)`, "use a comma between things, and nothing at the end of a line, in place of ;"),
		when(`-?[\d.]+[ \t]*(\))`, "a [ is closed with ], not with )"),
		when(`-?[\d.]+[ \t]*(//)`, "a note starts with #, not with $1"),
		when(`(-?[\d.]+|true|false)[ \t]+(?:[-\d"\[{]|[\w-]+[ \t]*=)`, "a comma is missing after $1"),
		when(`(\d[\dOo]*[Oo][\dOo]*)$`, "there is a letter O in this number: type a zero"),
		when(`((-?[\d.]+) ?(?:°|cm|m|s|px|deg|degrees|seconds|secs?|met(?:re|er)s?))$`, "write only the number: $2"),
		when(`(([^"'=]+)["'])$`, `the quote before $2 is missing: write "$2"`),
		when(`([^"'= \t]+)[ \t]+[\w-]+[ \t]*=`, `words go in quotes, with a comma after them: write "$1",`),
		when(`(.{1,60})$`, `words go in quotes: write "$1"`),
		when(`(.*)`, "words go in quotes, as in \"box\""),
	}

	headingLine  = regexp.MustCompile(`^\[\[?[a-zA-Z][\w.-]*\]\]?[ \t]*(?:#|\n|$)`)
	keyAhead     = regexp.MustCompile(`^[\w.-]+[ \t]*=`)
	valueAhead   = regexp.MustCompile(`^(?:-?[\d.]+|"[^"\n]*")[ \t]*[,}]`)
	colorAhead   = regexp.MustCompile(`^#[[:xdigit:]]{6}\b`)
	moreValues   = regexp.MustCompile(`^((?:[ \t]*,[ \t]*(?:-?[\d.]+|"[^"\n]*"))+)[ \t]*(?:[,}#\n]|$)`)
	decimalComma = regexp.MustCompile(`^-?\d+,\d+$`)
)

func (s *scanner) lineOf(at Span) int { return 1 + strings.Count(s.text[:at.From], "\n") }

func (s *scanner) of(at Span) string { return s.text[at.From:at.To] }

func (s *scanner) atLineStart() bool { return s.at == 0 || s.text[s.at-1] == '\n' }

func (s *scanner) badKey() *slip { return guess(s.line(), s.at, strays, keyPatterns) }

func (s *scanner) badWord(word string) *slip {
	if word == "" {
		return slipAt(s.span(1), "a value is missing here")
	}
	return guess(word, s.at, strays, wordPatterns)
}

func (s *scanner) noValue(key Span) *slip {
	if color := colorAhead.FindString(s.rest()); color != "" {
		return slipAt(s.span(len(color)), "a colour goes in quotes: write %q", color)
	}
	return slipAt(key, "%.40s needs a value after its =, on the same line", s.of(key))
}

func (s *scanner) twice(key Span, first *Node) *slip {
	return slipAt(key, "%.40s is already given on line %d: keep one, or put both into one list", s.of(key), s.lineOf(first.Key))
}

func (s *scanner) headedTwice(at Span, first *Node) *slip {
	if len(first.entries) > 0 && first.entries[0].Heading {
		return slipAt(at, "this heading needs two brackets, as on line %d: write [%.40s]", s.lineOf(first.Key), s.of(at))
	}
	if first.Heading {
		return slipAt(at, "this heading is already on line %d: keep one, or write [[ ]] round both to make a list", s.lineOf(first.Key))
	}
	return slipAt(at, "this is already given on line %d: keep one of the two", s.lineOf(first.Key))
}

func (s *scanner) badHeading(line Span, names []string, closer string) *slip {
	switch {
	case names == nil || s.sees(","):
		return slipAt(line, "this list needs a name and = before it, or belongs inside the list above")
	case s.atLineEnd() || s.sees("]"):
		return slipAt(line, "this heading must end with %s", closer)
	}
	return slipAt(line, "a heading is one word in brackets, as in [models]")
}

// afterLine is for something that follows a whole line, whose value is last.
func (s *scanner) afterLine(last Span) *slip {
	switch {
	case s.sees(",") && strings.HasSuffix(s.of(last), "]") && s.moreFollows():
		return slipAt(Span{last.To - 1, last.To}, "this ] ends the list, but more follows: put one pair of [ ] round all of it")
	case s.sees(",") && strings.HasSuffix(s.of(last), "}") && s.moreFollows():
		return slipAt(s.span(1), "several { } make a list: put [ before the first and ] after the last")
	case s.sees(",") || s.sees(";"):
		return slipAt(s.span(1), "no %s is needed here: each setting has a line of its own", s.rest()[:1])
	case s.sees("]") || s.sees("}"):
		return s.badKey()
	case keyAhead.MatchString(s.rest()):
		return slipAt(s.span(len(bareKey.FindString(s.rest()))), "each setting has a line of its own: start a new line here")
	}
	return guess(s.line(), s.at, strays, []advicePattern{when(`(.*)`, "this is left over at the end of the line: if it is a note, put # before it")})
}

// moreFollows reports whether another entry of a list comes after the comma.
func (s *scanner) moreFollows() bool {
	ahead := scanner{s.text, s.at + 1}
	return ahead.skipLines() && (ahead.sees("{") || ahead.sees("[") && !headingLine.MatchString(ahead.rest()))
}

// unlisted is for a key's value that has more values after it, without brackets round them.
func (s *scanner) unlisted(first Span) *slip {
	if !strings.HasPrefix(strings.TrimLeft(s.rest(), " \t"), ",") {
		return nil
	}
	more := moreValues.FindStringSubmatch(s.rest())
	if more == nil {
		return nil
	}
	all := Span{first.From, first.To + len(more[1])}
	if text := s.of(all); decimalComma.MatchString(text) {
		return slipAt(all, "write %.20s, with a dot, or [%.20s] if you mean two numbers", strings.Replace(text, ",", ".", 1), strings.Replace(text, ",", ", ", 1))
	}
	return slipAt(all, "several values go in square brackets: write [%.40s]", s.of(all))
}

func (s *scanner) unclosed(opener Span) *slip {
	closer := map[string]string{"[": "]", "{": "}"}[s.of(opener)]
	if s.at == len(s.text) {
		return slipAt(opener, "this %s is never closed: add a %s where it should end", s.of(opener), closer)
	}
	if line := s.lineOf(s.span(0)); line != s.lineOf(opener) {
		return slipAt(opener, "this %s is never closed: add a %s before line %d", s.of(opener), closer, line)
	}
	return slipAt(s.span(1), "a %s is missing before this", closer)
}

// leavesList reports whether what comes next cannot be in a list, and suggests that the list should have ended.
func (s *scanner) leavesList() bool {
	return s.sees("}") || keyAhead.MatchString(s.rest()) ||
		s.atLineStart() && headingLine.MatchString(s.rest()) && !plainValue.MatchString(strings.Trim(s.line(), "[] \t"))
}

// noEntry is for what cannot begin an entry of a list.
func (s *scanner) noEntry(opener Span, first bool) *slip {
	switch {
	case s.sees("{") || s.sees("[") && !s.atLineStart() || !s.leavesList():
		return nil
	case keyAhead.MatchString(s.rest()) && !s.atLineStart() && (first || s.lineOf(opener) != s.lineOf(s.span(0))):
		return slipAt(s.span(len(bareKey.FindString(s.rest()))), `settings go in curly brackets, as in { shape = "box" }: a { is missing before this`)
	}
	return s.unclosed(opener)
}

// noPair is for what cannot begin a key of a table.
func (s *scanner) noPair(opener Span, first bool) *slip {
	switch {
	case first && (s.sees("{") || s.sees("[") || valueAhead.MatchString(s.rest())):
		return slipAt(opener, "a list goes in square brackets, as in [10, 20], and not in curly ones")
	case s.sees("{") || s.sees("[") || s.sees("]"):
		return s.unclosed(opener)
	}
	return nil
}

// noComma is for what follows the last value in a list or a table, and is neither a comma nor the end.
func (s *scanner) noComma(opener, last Span) *slip {
	if wrong := guess(s.line(), s.at, strays); wrong != nil {
		return wrong
	}
	inList := s.of(opener) == "["
	switch {
	case s.sees(";") || s.sees("."):
		return slipAt(s.span(1), "use a comma here")
	case s.sees(")"):
		return slipAt(s.span(1), "round brackets are not used: close [ with ], and { with }")
	case inList && s.sees("}") && strings.HasSuffix(s.of(last), "}") && s.lineOf(opener) != s.lineOf(last):
		return slipAt(s.span(1), "there is one } too many here")
	case !inList && s.sees("]") && s.at == last.To && strings.HasSuffix(s.of(last), "]"):
		return slipAt(s.span(1), "there is one ] too many here")
	case s.at == len(s.text), inList && s.leavesList(), !inList && (s.sees("]") || s.sees("{") || s.atLineStart()):
		return s.unclosed(opener)
	}
	_, size := utf8.DecodeLastRuneInString(s.of(last))
	return slipAt(Span{last.To - size, last.To}, "a comma is missing after this")
}

// unquoted is for text that has no closing quote.
func (s *scanner) unquoted(at Span, closer string) *slip {
	text := strings.TrimRight(s.of(at), " \t,]}")
	last, size := utf8.DecodeLastRuneInString(text)
	end := Span{at.From + len(text) - size, at.From + len(text)}
	switch {
	case strings.ContainsRune(curlyQuotes, last):
		return guess(s.of(end), end.From, strays)
	case len(closer) == 1 && len(text) > 1 && (last == '"' || last == '\''):
		return slipAt(end, "these words start with %s, so they must end with %s too", closer, closer)
	}
	return slipAt(at, "the %s that ends these words is missing", closer)
}

// afterQuotes is for text whose closing quote has more text right behind it.
func (s *scanner) afterQuotes(at Span) *slip {
	next, _ := utf8.DecodeRuneInString(s.rest())
	inside := s.of(at)[1 : at.To-at.From-1]
	if goesOn := unicode.IsLetter(next) || unicode.IsDigit(next) || next == '"'; !goesOn || keyAhead.MatchString(s.rest()) {
		return nil
	}
	if curly := strings.IndexAny(inside, "”“"); curly >= 0 {
		return guess(inside[curly:], at.From+1+curly, strays)
	}
	switch words, _, comma := strings.Cut(inside, ","); {
	case comma && (strings.HasSuffix(inside, "= ") || strings.HasSuffix(inside, "=") || strings.HasSuffix(inside, ", ")):
		return slipAt(Span{at.From, at.From + 1 + len(words)}, "the quote that ends these words is missing")
	case s.text[at.From] == '\'':
		return slipAt(Span{at.To - 1, at.To}, `this ' ends the words too early: put "double quotes" round them`)
	}
	return slipAt(Span{at.To - 1, at.To}, `this " ends the words too early: use 'single quotes' inside them`)
}
