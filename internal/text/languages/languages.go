// Package languages holds the catalogues, the game's own and the player's, and puts one language to use.
package languages

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/text/po"
)

// English is the language of the keys, which needs no catalogue.
const English = "en"

// Folder is where a player's catalogues lie in the game's folder.
const Folder = "languages"

// BuiltIn lists the codes of the game's own languages, in the menu's order.
var BuiltIn = []string{English, "de", "es", "fr", "pt-BR", "pl", "uk", "ja", "zh-Hans"}

//go:embed catalogues/*.po
var embedded embed.FS

// Source returns the text of a built-in catalogue, or nil.
func Source(code string) []byte {
	data, _ := embedded.ReadFile("catalogues/" + code + ".po")
	return data
}

// Levels is a set of levels that carry translations of their own text. It must be comparable.
type Levels interface {
	Translate(code, written string) (translated string, ok bool)
}

var state = struct {
	sync.Mutex
	builtIn, players map[string]*Catalogue // by code; the first are read when they are first used
	code             string
	levels           Levels
}{builtIn: map[string]*Catalogue{}, code: English}

// Codes lists the languages that there are: the built-in ones, and then those that the player has added.
func Codes() []string {
	state.Lock()
	defer state.Unlock()
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(state.players)), func(code string) bool { return slices.Contains(BuiltIn, code) })
	return slices.Concat(BuiltIn, added)
}

// Standard spells a language's code as Codes does: "pt_br" is "pt-BR".
func Standard(code string) (string, error) {
	tag, err := language.Parse(code)
	if err != nil || tag == language.Und {
		return "", fmt.Errorf(`%.40q is not the code of a language, such as "it" or "pt-BR"`, code)
	}
	return tag.String(), nil
}

// Match returns the language that best suits a system's list of preferred ones, or English.
func Match(preferred []string) string {
	codes := Codes()
	var offered, wanted []language.Tag
	for _, code := range codes {
		offered = append(offered, language.Make(code))
	}
	for _, code := range preferred {
		code, _, _ = strings.Cut(code, "@") // as in de_DE@euro
		wanted = append(wanted, language.Make(code))
	}
	// Only the same language will do: the matcher would also offer a neighbour's.
	matcher := language.NewMatcher(offered)
	for _, tag := range wanted {
		_, i, confidence := matcher.Match(tag)
		if confidence != language.No && tag != language.Und && base(tag) == base(offered[i]) {
			return codes[i]
		}
	}
	return English
}

func base(tag language.Tag) language.Base {
	b, _ := tag.Base()
	return b
}

// Load takes the files CODE.po in a folder as the player's catalogues, in place of any before. Whatever is sound in
// them is used. It returns an error for each file that has mistakes.
func Load(folder string) (mistakes []error) {
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		mistakes = append(mistakes, err)
	}
	players := map[string]*Catalogue{}
	for _, file := range files {
		name, isCatalogue := strings.CutSuffix(strings.ToLower(file.Name()), ".po")
		if !isCatalogue || strings.HasPrefix(name, ".") {
			continue
		}
		code, err := Standard(name)
		if err != nil {
			mistakes = append(mistakes, fmt.Errorf("%s: %w", file.Name(), err))
			continue
		}
		catalogue, err := Read(filepath.Join(folder, file.Name()))
		if err != nil {
			mistakes = append(mistakes, err)
		}
		if catalogue != nil {
			players[code] = catalogue
		}
	}
	state.Lock()
	defer state.Unlock()
	state.players = players
	apply()
	return mistakes
}

// Use makes a language the whole program's. The levels, if not nil, are asked first about their own text.
// It costs nothing while neither changes.
func Use(code string, levels Levels) {
	state.Lock()
	defer state.Unlock()
	if code != state.code || levels != state.levels {
		state.code, state.levels = code, levels
		apply()
	}
}

func apply() {
	code := state.code
	if state.builtIn[code] == nil && code != English { // its file is only the template
		file, _ := po.Parse(string(Source(code))) // a test vets them
		state.builtIn[code] = newCatalogue(file)
	}
	chain := lookup{code: code, levels: state.levels}
	for _, catalogue := range []*Catalogue{state.players[code], state.builtIn[code]} {
		if catalogue != nil && catalogue.Len() > 0 {
			chain.catalogues = append(chain.catalogues, catalogue)
		}
	}
	text.Use(chain)
}

// Name returns what the language in use, whose code is given, calls itself.
func Name(code string) string {
	if name := text.GetIn("the name of this language, in itself", "English"); name != "English" || code == English {
		return name
	}
	return code
}

// lookup asks the levels, the player's catalogue and the game's own, and then gives the English.
type lookup struct {
	code       string
	levels     Levels
	catalogues []*Catalogue
}

func (l lookup) Singular(context, key string) string {
	if l.levels != nil && context == text.LevelContext {
		if translated, ok := l.levels.Translate(l.code, key); ok {
			return translated
		}
	}
	for _, catalogue := range l.catalogues {
		if forms, ok := catalogue.forms[po.Key{Context: context, ID: key}]; ok {
			return forms[0]
		}
	}
	return key
}

func (l lookup) Plural(context, key, pluralKey string, n int) string {
	for _, catalogue := range l.catalogues {
		if forms, ok := catalogue.forms[po.Key{Context: context, ID: key}]; ok {
			return forms[min(catalogue.plurals.Form(n), len(forms)-1)]
		}
	}
	return text.English{}.Plural(context, key, pluralKey, n)
}
