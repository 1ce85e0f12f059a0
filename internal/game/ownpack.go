package game

import (
	"errors"

	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// ownPack is a level or a pack from My levels, while it is being played.
type ownPack struct {
	*levelpack.Pack
	book   *level.Book
	usual  *level.Book     // to go back to
	latest *levelpack.Pack // that the folder has had for its file

	resumed bool // the level was reloaded under their feet, so its time does not count
}

// playsOwnPack reports whether the World is of a pack from My levels, and not a host's or a replay's.
func (g *Game) playsOwnPack() bool { return g.own != nil && g.World.Book() == g.own.book }

// PlayPack starts Adventure in a pack's first level.
func (g *Game) PlayPack(pack *levelpack.Pack) { g.playPack(pack, firstOf(pack)) }

// firstOf returns the number of the level that a pack starts in: its home, if it has one.
func firstOf(pack *levelpack.Pack) int {
	if last := pack.Levels[len(pack.Levels)-1].Number; last == level.Home {
		return last
	}
	return pack.Levels[0].Number
}

func (g *Game) playPack(pack *levelpack.Pack, number int) {
	if g.openPack(pack) {
		g.startAdventure(number)
	}
}

func (g *Game) hostPack(pack *levelpack.Pack) {
	if !g.openPack(pack) {
		return
	}
	if startHosting(g, func() { g.startAdventure(firstOf(pack)) }); g.Role() != RoleHost {
		g.closePack()
	}
}

// openPack turns the game to a pack's levels, at their title, and reports whether it could.
func (g *Game) openPack(pack *levelpack.Pack) bool {
	book, err := pack.Book()
	if err != nil {
		g.Notify(firstLine(err))
		return false
	}
	usual := g.World.Book()
	if g.own != nil {
		usual = g.own.usual
	}
	g.own = &ownPack{Pack: pack, book: book, usual: usual, latest: pack}
	g.turnTo(book)
	g.SetMistakes(nil)
	return true
}

func (g *Game) closePack() {
	if g.own != nil {
		g.turnTo(g.own.usual)
		g.own = nil
		g.SetMistakes(nil)
	}
}

// turnTo gives the players a new World, at the title of another book. The driver and the journal stay.
func (g *Game) turnTo(book *level.Book) {
	title := withPlayersOf(g.World, g.first)
	title.Title, title.Rules.Set = true, g.PlayRules
	fresh := newOwnSession(scene.New(book, title))
	fresh.Journal, fresh.remote = g.Journal, g.remote
	*g.Session = *fresh
}

// followOwnPack reloads the level when its file has been saved anew. A new mistake is shown until it is mended.
func followOwnPack(g *Game) {
	listing := g.listing()
	i := findPack(listing, g.own.File)
	if i < 0 || listing.Packs[i] == g.own.latest || !pausable(g.World) {
		return
	}
	saved := listing.Packs[i]
	g.own.latest = saved
	switch {
	case len(saved.Mistakes) > len(g.own.Mistakes) || len(saved.Levels) == 0:
		g.SetMistakes(errors.Join(saved.Mistakes...))
	case saved.SameLevels(g.own.Pack):
		g.SetMistakes(nil)
	default:
		stances := g.Stances()
		g.playPack(saved, g.World.Level.Number)
		g.Resume(stances)
		g.own.resumed = true
		g.Notify(text.Get("Reloaded %s.", text.FromLevel(saved.Name)))
	}
}

func wonInPack(results *save.Results, pack *levelpack.Pack) (won prizes.Won) {
	for _, l := range pack.Levels {
		result := results.Of(l.ID)
		for prize := range level.Prizes {
			if (result.Prizes & l.Prizes).Has(prize) { // an edit may have taken a toy away
				won.Add(l.Number, prize)
			}
		}
		if result.Badge {
			won.AddBadge(l.Number)
		}
	}
	return won
}

// keepResult saves what the last tick achieved in a player's own level. As in Classic, a time counts only if he has
// played alone.
func keepResult(g *Game) {
	w := g.World
	if w.Mode == scene.ModeTitle {
		return
	}
	number := w.Level.Number
	now := save.Result{LevelID: g.own.Level(number).ID, Prizes: w.Prizes.In(number), Badge: w.Prizes.Badge(number)}
	had, began := g.keeper.Progress().Own.Of(now.LevelID), false
	for _, event := range w.Events {
		began = began || event.Kind == scene.LevelBegan
		g.own.resumed = g.own.resumed && (!began || w.Totals.Ticks <= 1)
		if endsJob(event) && !w.Totals.CoOp && !g.own.resumed {
			now.Ticks, g.run.jobTicks, g.run.bestBefore = w.LevelTicks, w.LevelTicks, had.Ticks
		}
	}
	// Keeping it anew as the level begins lets it follow a file that is first renamed and then edited.
	if had.Best(now) != had || began && had != (save.Result{LevelID: now.LevelID}) {
		g.keeper.Change(func(p *save.Progress) { p.Keep(now) })
	}
}
