package app

import (
	"fmt"
	"path/filepath"
	"strings"

	"rudi-foodi/internal/platform/desktop"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/text/languages"
)

// openStore reads the player's catalogues, and then the other files, whose settings may name one of their languages.
// Settings that name none get the system's.
func (a *App) openStore(dir string) {
	folder := filepath.Join(dir, languages.Folder)
	var mistakes []error
	if dir != "" {
		mistakes = languages.Load(folder)
	}
	defaults := settings.ForNewPlayer()
	defaults.Language = languages.Match(desktop.Languages())
	languages.Use(defaults.Language, nil) // for what there is to say of the files themselves
	a.store = disk.Open(dir, defaults)
	languages.Use(a.store.Settings().Language, nil)
	for _, mistake := range mistakes {
		first, _, _ := strings.Cut(strings.TrimPrefix(mistake.Error(), folder+string(filepath.Separator)), "\n")
		a.store.Notify(text.Get("A translation was left out. %s", first))
		fmt.Fprintln(a.Warnings, mistake)
	}
}
