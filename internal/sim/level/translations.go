package level

import (
	"regexp"
	"slices"
	"strings"

	"rudi-foodi/internal/sim/rules"
)

// Translation is one of a level's texts in another language.
type Translation struct {
	Language            string // a code in small letters, such as "de" or "pt-br"
	Written, Translated string
}

var languageCode = regexp.MustCompile(`^[a-z]{2,3}([-_][a-z0-9]{2,8})*$`)

// readTranslations reads entries such as { text = "Sit.", de = "Sitz.", fr = "Assis." }.
func readTranslations(top *table) (all []Translation) {
	for _, t := range entries(top, "translations") {
		written := t.need("text").text("")
		for _, key := range t.keys() {
			switch v := t.get(key); {
			case key == "text":
			case !languageCode.MatchString(key):
				v.fail(`is not the code of a language, such as de or pt-BR`)
			case v.text("") != "":
				all = append(all, Translation{strings.ReplaceAll(key, "_", "-"), written, v.text("")})
			}
		}
	}
	return all
}

// Translated reports whether any of the book's levels carries translations.
func (b *Book) Translated() bool { return len(b.translations) > 0 }

// Translate returns what the book's levels make of one of their texts in a language. "pt" will do for "pt-BR".
func (b *Book) Translate(language, written string) (translated string, ok bool) {
	general, _, _ := strings.Cut(language, "-")
	for _, each := range b.translations[written] {
		if strings.EqualFold(each.Language, language) {
			return each.Translated, true
		}
		if each.Language == general && !ok {
			translated, ok = each.Translated, true
		}
	}
	return translated, ok
}

func (b *Book) addTranslations(l *Level) {
	for _, each := range l.Translations {
		if b.translations == nil {
			b.translations = map[string][]Translation{}
		}
		b.translations[each.Written] = append(b.translations[each.Written], each)
	}
}

// Texts returns, once each, all that a player may read in one of the book's levels, under any rules.
func (b *Book) Texts(number int) (texts []string) {
	add := func(text string) {
		if text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	for set := range rules.Set(rules.Sets) {
		l := b.LevelFor(set, number)
		add(l.Name)
		add(l.Motto)
		for _, prompt := range l.Prompts {
			add(prompt.Text)
		}
		for _, step := range l.Job {
			add(step.Say)
		}
		for _, line := range l.Lines {
			add(line)
		}
		for _, hint := range l.Hints {
			add(hint.Text)
		}
		for _, toy := range l.Toys {
			add(toy.Title)
		}
	}
	return texts
}
