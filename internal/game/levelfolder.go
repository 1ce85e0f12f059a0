package game

import (
	"slices"
	"strings"

	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/scene"
)

// LevelFolder is where the player's own levels are. No method waits for a level to be read. See mylevels.Watcher.
type LevelFolder interface {
	Listing() *levelpack.Listing
	New()
	Arrivals() []levelpack.Arrival
	Show() (dir string, err error)
}

var nothingListed = &levelpack.Listing{Complete: true}

func (g *Game) listing() *levelpack.Listing {
	if g.LevelFolder == nil {
		return nothingListed
	}
	return g.LevelFolder.Listing()
}

// findPack returns the index in a listing of the pack in a file, or −1.
func findPack(listing *levelpack.Listing, file string) int {
	return slices.IndexFunc(listing.Packs, func(p *levelpack.Pack) bool { return p.File == file })
}

// lastOwnLevel returns the one of My levels that was played last of all levels, if it is still there.
func lastOwnLevel(g *Game) (pack *levelpack.Pack, found *levelpack.Level) {
	id := g.keeper.Progress().OwnPlace
	if id == (save.LevelID{}) {
		return nil, nil
	}
	for _, each := range g.listing().Packs {
		for i, l := range each.Levels {
			if l.ID.Title == id.Title || l.ID.Edition == id.Edition && found == nil {
				pack, found = each, &each.Levels[i]
			}
		}
	}
	return pack, found
}

// followLevelFolder tells of the files that have been added, and shows them if nobody is playing.
func followLevelFolder(g *Game) {
	if g.LevelFolder == nil {
		return
	}
	for _, arrival := range g.LevelFolder.Arrivals() {
		g.Announce(arrival)
		if arrival.Err == nil && len(arrival.Levels) > 0 && g.atLeisure() {
			g.showMyLevels(arrival.File)
		}
	}
	if g.playsOwnPack() {
		followOwnPack(g)
	}
}

// atLeisure reports whether the screen can be taken from the player without his losing anything.
func (g *Game) atLeisure() bool {
	if _, alone := g.driver.(*localDriver); alone {
		return g.World.Mode == scene.ModeTitle && !g.SettingUpPad()
	}
	return g.Demo()
}

// Announce tells the player what became of a file that was to be added to My levels.
func (g *Game) Announce(arrival levelpack.Arrival) {
	tell := func(words string) { g.notices.add(notice{words: words, icon: icons.Check}) }
	switch name := text.FromLevel(arrival.Name); {
	case arrival.Err != nil:
		g.Notify(text.Get("Could not save %s: %s.", arrival.File, text.Reason(arrival.Err)))
	case len(arrival.Levels) == 0:
		g.Notify(text.Get("Nothing was added. %s", firstLine(arrival.Mistakes[0])))
		return
	case arrival.Outcome == levelpack.Created:
		tell(text.Get("Made %s. Open the folder to change it.", arrival.File))
	case arrival.Outcome == levelpack.AddedBeside:
		tell(text.Get("Another file has that name, so this one is in My levels as %s.", arrival.File))
	case arrival.Outcome == levelpack.AlreadyThere:
		tell(text.Get("%s is in My levels already.", name))
	default:
		tell(text.Get("%s is in My levels now.", name))
	}
	for _, mistake := range arrival.Mistakes {
		g.Notify(text.Get("One file is left out. %s", firstLine(mistake)))
	}
}

// firstLine returns the first of a file's mistakes.
func firstLine(mistakes error) string {
	line, _, _ := strings.Cut(text.Reason(mistakes), "\n")
	return line
}
