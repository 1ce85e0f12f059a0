package game

import "rudi-foodi/internal/text/languages"

// useLanguage has all text looked up in the chosen language, with whatever translations the levels carry.
func (g *Game) useLanguage() {
	var levels languages.Levels
	if book := g.World.Book(); book.Translated() {
		levels = book
	}
	languages.Use(g.settings.Language, levels)
}
