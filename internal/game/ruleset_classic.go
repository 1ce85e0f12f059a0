package game

import (
	"slices"

	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// classicSet is the ruleSet of Classic.
type classicSet struct{}

func (classicSet) play(g *Game) { g.startRun() }

// continueItem resumes whichever of the two sets was played last.
func (classicSet) continueItem(g *Game) menu.Item {
	classic, adventure := continueClassicItem(g), continueAdventureItem(g)
	if !adventure.Selectable() || classic.Selectable() && g.keeper.Progress().Last == rules.Classic {
		return classic
	}
	return adventure
}

func (c classicSet) titleRows(g *Game) []menu.Row {
	return menu.List(
		playItem(g), c.continueItem(g), levelsItem(g, classicLevels), togetherItem(g), recordsItem(g), settingsItem(g),
		creditsItem(g), quitItem(g),
	)
}

func (classicSet) hostItems(g *Game) menu.Row { return menu.Row{hostPlayItem(g)} }

// keepProgress keeps nothing for a guest, whose run it is not.
func (classicSet) keepProgress(g *Game) {
	if builtIn(g.World) && g.Role() != RoleGuest {
		g.run.keepTimes(g.World, g.keeper)
	}
}

func (classicSet) pauseLayout(_ *Game, resume menu.Item, play, host, program []menu.Item) ([]menu.Row, float64) {
	return append([]menu.Row{append(menu.Row{resume}, host...)}, menu.List(slices.Concat(play, program)...)...), 440
}

func (classicSet) mayRestart(w *scene.World) bool { return w.Score < w.Goal }

func (classicSet) openEnding(g *Game) { g.open(endPage) }

func (classicSet) playAgain(g *Game) {
	if setup := g.World.Setup; setup.Single {
		g.startLevel(setup.Level)
	} else {
		g.startRun()
	}
}

func (classicSet) difficultyNote(d scene.Difficulty) text.Message {
	return [...]text.Message{
		scene.Easy:   text.Mark("No dog catcher."),
		scene.Medium: text.Mark("A dog catcher. If he gets you, the level starts again."),
		scene.Hard:   text.Mark("A fast dog catcher. If he gets you, everything starts again."),
	}[d]
}
