package game

import (
	"slices"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// startAdventure starts a level, or goes on with its job if that was left unfinished.
func (g *Game) startAdventure(number int) {
	setup := g.first
	setup.Rules.Set, setup.Level, setup.Prizes = rules.Adventure, number, g.won()
	if setup = withPlayersOf(g.World, setup); !g.resumeJob(setup) {
		g.begin(setup)
	}
}

// won returns the profile's prizes in the levels that are being played. A level file that is not among My levels has
// none to start with.
func (g *Game) won() prizes.Won {
	switch {
	case g.playsOwnPack():
		return wonInPack(g.keeper.Progress().Own, g.own.Pack)
	case !builtIn(g.World):
		return prizes.Won{}
	}
	return g.keeper.Progress().Won()
}

// travel closes the menus and goes to a level or, for 0, on from one whose job is done. A run that is under way goes on.
func (g *Game) travel(number int) {
	if !pausable(g.World) {
		g.startAdventure(number)
		return
	}
	g.menus = nil
	g.Apply(scene.Edit{Kind: scene.Travel, Setup: scene.Setup{Level: number}})
}

// followAdventure saves what the last tick won, and opens the pages that it asks for.
func followAdventure(g *Game) {
	w := g.World
	if builtIn(w) {
		keepWinnings(g)
		keepBookmark(g)
		keepJobTime(g)
	} else if g.playsOwnPack() {
		keepResult(g)
	}
	for _, event := range w.Events {
		switch {
		case event.Kind == scene.LevelBegan:
			enterLevel(g)
		case event.Kind == scene.LevelCleared && w.Level.Number != level.Count: // the last leads straight to the ending
			openCleared(g)
		case event.Kind == scene.Scripted && event.Signal.Kind == quest.PageOpened && !g.remote[event.Seat] && len(g.menus) == 0:
			openPage(g, level.Page(event.Signal.Index))
		}
	}
}

func enterLevel(g *Game) {
	g.run.jobTicks, g.run.repeat = 0, g.World.Prizes.In(g.World.Level.Number).Has(level.PrizeJob)
	g.menus = slices.DeleteFunc(g.menus, func(m *menu.Menu) bool { return m.Name == "cleared" }) // a guest took a gate
	switch number := g.World.Level.Number; {
	case g.playsOwnPack():
		id := g.own.Level(number).ID
		g.keeper.Change(func(p *save.Progress) { p.OwnPlace = id })
	case builtIn(g.World) && g.Role() != RoleGuest:
		g.keeper.Change(func(p *save.Progress) { p.Last, p.Place, p.OwnPlace = rules.Adventure, number, save.LevelID{} })
	}
}

func openPage(g *Game, page level.Page) {
	switch {
	case page == level.PageKennel:
		g.openSuddenly(kennelPage)
	case g.Role() != RoleGuest: // where to go is up to the host
		g.openSuddenly(builtOnce(adventureLevels(g)))
	}
}

// keepWinnings saves the prizes of the last tick, and tells of whatever they unlock.
func keepWinnings(g *Game) {
	const firstPrizes = 3 // what these unlock is put on at once. Later, a bare head is a choice
	won := g.World.Prizes
	if g.Role() == RoleGuest {
		won = earnedTogether(g.World)
	}
	before, after := keepPrizes(g.keeper, won)
	if before == after {
		return
	}
	for _, item := range outfit.Unlocked(before, after) {
		g.notices.add(notice{words: text.Get("New in the kennel: %s", item.Name().Get()), icon: slotIcons[item.Slot()], picture: itemPicture(item)})
		if slot := item.Slot(); slot != outfit.Coat && g.keeper.Progress().Outfit[slot] == outfit.None && before < firstPrizes {
			g.keeper.Change(func(p *save.Progress) { p.Outfit[slot] = item })
			g.wearProfilesOutfit()
		}
	}
}

// keepJobTime times a job that has been done before, for one who plays alone and at full speed. The first time, nobody
// is hurried.
func keepJobTime(g *Game) {
	w, index := g.World, g.World.Level.Number-1
	if !slices.ContainsFunc(w.Events, endsJob) || !g.run.repeat || len(w.Players) > 1 || g.run.levelSlowed {
		return
	}
	ticks := w.LevelTicks
	g.run.jobTicks, g.run.bestBefore = ticks, g.keeper.Progress().JobBest[index]
	g.keeper.Change(func(p *save.Progress) { p.FinishJob(index+1, ticks) })
}

func endsJob(e scene.Event) bool { return e.Kind == scene.Scripted && e.Signal.Kind == quest.JobDone }

// keepPrizes adds prizes to the profile's, and returns how many it had and has.
func keepPrizes(keeper save.Keeper, won prizes.Won) (before, after int) {
	had := keeper.Progress().Won()
	all := had
	if all.Merge(won); all != had {
		keeper.Change(func(p *save.Progress) { p.Prizes.Merge(won) })
	}
	return had.Total(), all.Total()
}

// earnedTogether returns a guest's share of the last tick. The World's own prizes are the host's: they hold much that
// the guest had no part in, and do not change when the two do again what the host has done before.
func earnedTogether(w *scene.World) (won prizes.Won) {
	number := w.Level.Number
	if w.Score >= w.Goal {
		won.Add(number, level.PrizeDinner)
	}
	for _, event := range w.Events {
		switch signal := event.Signal; {
		case event.Kind == scene.StarTaken:
			won.AddBadge(number)
		case event.Kind != scene.Scripted:
		case signal.Kind == quest.JobDone:
			won.Add(number, level.PrizeJob)
		case signal.Kind == quest.ToyFound:
			won.Add(number, level.PrizeToy+level.Prize(signal.Index))
		}
	}
	return won
}
