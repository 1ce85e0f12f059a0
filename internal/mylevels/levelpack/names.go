package levelpack

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// textEndings has the one that Notepad makes of .toml, too.
var textEndings = []string{".toml", ".toml.txt"}

func hasEnding(name, ending string) bool {
	return len(name) >= len(ending) && strings.EqualFold(name[len(name)-len(ending):], ending)
}

// IsText reports whether a file is named as a level or a file of models is.
func IsText(name string) bool {
	return slices.ContainsFunc(textEndings, func(ending string) bool { return hasEnding(name, ending) })
}

// Listed reports whether a file or a folder with this name, in a folder of levels, is meant as a level or a pack.
func Listed(name string, folder bool) bool {
	return !isHidden(name) && (folder || IsText(name) || hasEnding(name, ".zip"))
}

// Stem returns a file's name without the ending of a level or a pack.
func Stem(name string) string {
	for _, ending := range append([]string{".zip"}, textEndings...) {
		if hasEnding(name, ending) {
			return name[:len(name)-len(ending)]
		}
	}
	return name
}

// isHidden reports whether a path is of what systems and editors leave behind.
func isHidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || strings.EqualFold(part, "__MACOSX")
	})
}

var drive = regexp.MustCompile(`^[A-Za-z]:/`)

// leadsOut reports whether a program that unpacked this path might write outside the pack's folder.
func leadsOut(name string) bool {
	return strings.HasPrefix(name, "/") || drive.MatchString(name) || slices.Contains(strings.Split(name, "/"), "..")
}

// ShownName returns the last part of a path, fit for the screen and for a terminal.
func ShownName(file string) string {
	if whole, err := filepath.Abs(file); err == nil { // so that "." has a name
		file = whole
	}
	return printable(filepath.Base(file))
}

// printable joins the accents that macOS keeps apart, and replaces whatever is not text.
func printable(name string) string {
	const longest = 200 // bytes: with a number added, every file system and a guest still take it
	name = strings.Map(func(letter rune) rune {
		if !unicode.IsGraphic(letter) {
			return unicode.ReplacementChar
		}
		return letter
	}, norm.NFC.String(name))
	return strings.ToValidUTF8(name[max(0, len(name)-longest):], "")
}

var digits = regexp.MustCompile(`[0-9]+`)

// CompareNames orders files as people do: in any letter case, and with 2 before 10.
func CompareNames(a, b string) int {
	key := func(name string) string {
		return digits.ReplaceAllStringFunc(strings.ToLower(Stem(name)), func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	return cmp.Or(cmp.Compare(key(a), key(b)), cmp.Compare(a, b))
}
