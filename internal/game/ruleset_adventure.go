package game

import (
	"slices"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// adventureSet is the ruleSet of Adventure.
type adventureSet struct{}

// play goes on with a job that was left unfinished. Otherwise it starts a new player in the first level, and one who
// has done a job at home.
func (adventureSet) play(g *Game) {
	number, won := g.first.Level, g.won()
	switch progress := g.keeper.Progress(); {
	case number > 1:
	case progress.Bookmark != nil && progress.Bookmark.Level == progress.Place && builtIn(g.World):
		number = progress.Place
	case won.Jobs() > 0:
		number = level.Home
	}
	g.startAdventure(number)
}

// continueItem falls back on Classic's checkpoint, which is all that a save of the first release has.
func (adventureSet) continueItem(g *Game) menu.Item {
	item := continueAdventureItem(g)
	if pack, l := lastOwnLevel(g); l != nil {
		item.Value, item.Icon, item.Do = text.Get("My levels"), icons.Pen, func() { g.playPack(pack, l.Number) }
	} else if classic := continueClassicItem(g); !item.Selectable() && classic.Selectable() {
		item, item.Icon = classic, icons.Clock // as on Classic's own item
	}
	return item
}

// titleRows leaves what a child does not need to a row of small signs.
func (a adventureSet) titleRows(g *Game) []menu.Row {
	signs := menu.Row{myLevelsItem(g), settingsItem(g), profilesItem(g), creditsItem(g), quitItem(g)}
	for i := range signs {
		signs[i].Kind = menu.Token
	}
	return append(menu.List(playItem(g), a.continueItem(g), levelsItem(g, adventureLevels), togetherItem(g), classicItem(g)), signs)
}

func (adventureSet) hostItems(g *Game) menu.Row {
	own := hostPlayItem(g)
	own.Value = text.Get("Adventure")
	return menu.Row{own, {ID: "host_classic", Label: text.Get("Host Classic"), Icon: icons.Clock, Do: func() { startHosting(g, g.startRun) }}}
}

func (adventureSet) keepProgress(g *Game) { followAdventure(g) }

func (adventureSet) pauseLayout(g *Game, resume menu.Item, play, host, program []menu.Item) ([]menu.Row, float64) {
	if len(leaveItems(g)) == 1 { // two play here
		play = append(play, switchButton(g, "shared_view", icons.Gamepad))
	}
	for i := range host { // it comes last, as it is not for a child
		host[i].Note = text.Get("On your network: one hosts, and up to three join.")
	}
	items := menu.Row(slices.Concat(append(play, switchButton(g, "read_aloud", icons.Sound)), program, host))
	return slices.AppendSeq([]menu.Row{pausePictures(g, resume)}, slices.Chunk(items, 2)), 820
}

func (adventureSet) mayRestart(*scene.World) bool { return true }

func (adventureSet) openEnding(g *Game) {
	if builtIn(g.World) {
		g.openSuddenly(endingPage)
	} else {
		g.open(endPage)
	}
}

func (a adventureSet) playAgain(g *Game) { a.play(g) }

func (adventureSet) difficultyNote(d scene.Difficulty) text.Message {
	return [...]text.Message{
		scene.Easy:   text.Mark("No dog catcher."),
		scene.Medium: text.Mark("A slow dog catcher. If he gets you, you go back a little way."),
		scene.Hard:   text.Mark("A lively dog catcher. If he gets you, you go back a little way."),
	}[d]
}
