package game

import (
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// ruleSet is all that the menus and the saving do differently under one set of rules. What the simulation does
// differently is in rules.Table.
type ruleSet interface {
	// These are asked of the set that the title's Play starts.
	play(*Game)
	continueItem(*Game) menu.Item
	titleRows(*Game) []menu.Row
	hostItems(*Game) menu.Row

	// These are asked of the set that is being played.
	keepProgress(*Game) // after each tick
	pauseLayout(g *Game, resume menu.Item, play, host, program []menu.Item) (rows []menu.Row, width float64)
	mayRestart(*scene.World) bool
	openEnding(*Game)
	playAgain(*Game)
	difficultyNote(scene.Difficulty) text.Message
}

var ruleSets = [rules.Sets]ruleSet{rules.Classic: classicSet{}, rules.Adventure: adventureSet{}}

func (g *Game) titleSet() ruleSet  { return ruleSets[g.PlayRules] }
func (g *Game) playedSet() ruleSet { return ruleSets[g.World.Setup.Rules.Set] }
