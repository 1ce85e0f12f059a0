package game

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// medals gives the time that each medal takes, as a multiple of a level's par, best first.
var medals = [...]struct {
	menu.Medal
	pars  float64
	takes text.Message
}{
	{menu.Gold, 1, text.Mark("Gold takes %s.")},
	{menu.Silver, 1.5, text.Mark("Silver takes %s.")},
	{menu.Bronze, 2.5, text.Mark("Bronze takes %s.")},
}

// medalFor returns what a time earns on a level, and a line on what the next medal takes. No time is 0 ticks.
func medalFor(place *level.Level, ticks int) (earned menu.Medal, next string) {
	next = text.Get("Gold. There is nothing better.")
	for _, medal := range medals {
		limit := int(place.Par * medal.pars * clock.StepsPerSecond)
		if ticks > 0 && ticks <= limit {
			return medal.Medal, next
		}
		next = medal.takes.Get(menu.Clock(limit))
	}
	return menu.NoMedal, next
}

// postcard returns a level's sky, horizon, scenery and ground. The scenery has the colour of the part that is
// the largest and the most colourful together.
func postcard(place *level.Level) [4]color.RGBA {
	scenery, boldest := place.Look.Wall.Color, 0.0
	for i := range place.Parts {
		part := &place.Parts[i]
		r, g, b := part.Material.Color.RGB()
		chroma := float64(max(r, g, b) - min(r, g, b))
		if bold := chroma * chroma * min(part.Size.X, part.Size.Y, part.Size.Z); bold > boldest {
			scenery, boldest = part.Material.Color, bold
		}
	}
	look := &place.Look
	return [...]color.RGBA{
		opaque(look.Sky.RGB()), opaque(look.Horizon.RGB()), opaque(scenery.RGB()), opaque(look.Floor.Color.RGB()),
	}
}

func opaque(r, g, b uint8) color.RGBA { return color.RGBA{R: r, G: g, B: b, A: math.MaxUint8} }

// levelsItem opens classicLevels or adventureLevels. Their page is built only once, as nothing on it changes.
func levelsItem(g *Game, levels func(*Game) menu.Page) menu.Item {
	return menu.Item{ID: "levels", Label: text.Get("Levels"), Icon: icons.Grid, Do: func() { g.open(builtOnce(levels(g))) }}
}

func builtOnce(page menu.Page) func(*Game) menu.Page { return func(*Game) menu.Page { return page } }

func classicLevels(g *Game) menu.Page {
	book, progress := g.World.Book(), g.keeper.Progress()
	isOpen := func(number int) bool { return number <= max(progress.Reached, book.First()) }
	return levelsPage(g, book.First(), isOpen, func(tile *menu.Item) {
		place, best := book.Level(tile.Number), 0
		if builtIn(g.World) {
			best = progress.Best[place.Number-1]
		}
		tile.Value = text.Get("No time yet")
		if best > 0 {
			tile.Value = menu.Stopwatch(best)
		}
		tile.Medal, tile.Note = medalFor(place, best)
		if best > 0 && progress.BestSlowed[place.Number-1] {
			markSlowed(tile)
		}
		tile.Do = func() { g.startLevel(place.Number) }
	})
}

// adventureLevels starts on the first job that is yet to be done.
func adventureLevels(g *Game) menu.Page {
	book, won := g.World.Book(), g.won()
	if !builtIn(g.World) {
		won = g.World.Prizes // they are kept nowhere else
	}
	isOpen := func(number int) bool { return won.Opens(number) || !builtIn(g.World) }
	next := book.First()
	for won.In(next).Has(level.PrizeJob) && book.Has(next+1) {
		next++
	}
	page := levelsPage(g, next, isOpen, func(tile *menu.Item) {
		number := tile.Number
		tile.Won, tile.Do = wonIn(g, &won, number), func() { g.travel(number) }
		tile.Note = text.Get("Prizes here: %d of %d.", tile.Won.Prizes.Count(), int(level.Prizes)-tile.Won.Lacks.Count())
		if best := g.keeper.Progress().JobBest[number-1]; builtIn(g.World) && best > 0 {
			var next string
			tile.Medal, next = medalFor(book.LevelFor(rules.Adventure, number), best)
			tile.Note = text.Sentences(tile.Note, text.Get("The best is %s.", menu.Stopwatch(best)), next)
		} else if builtIn(g.World) && tile.Won.Prizes.Has(level.PrizeJob) {
			tile.Note = text.Sentences(tile.Note, text.Get("Do the job again for a medal."))
		}
	})
	page.Prizes = strconv.Itoa(won.Total())
	return page
}

// levelsPage shows a tile for each level of a book. Those that are open get their name and picture, and the rest from fill.
func levelsPage(g *Game, start int, isOpen func(int) bool, fill func(*menu.Item)) menu.Page {
	const across = 4
	book := g.World.Book()
	var tiles menu.Row
	for number := 1; number <= level.Count; number++ {
		if number > book.First() && !book.Has(number) {
			break
		}
		tile := menu.Item{ID: "level_" + strconv.Itoa(number), Kind: menu.Tile, Number: number}
		if book.Has(number) && isOpen(number) {
			tile.Label, tile.Picture = text.FromLevel(book.Name(number)), g.LevelPicture(number)
			if tile.Picture == (menu.Picture{}) {
				tile.Colors = postcard(book.Level(number))
			}
			fill(&tile)
		}
		tiles = append(tiles, tile)
	}
	start = min(start, len(tiles)) - 1
	return menu.Page{
		Name: "levels", Title: text.Get("Levels"), Icon: icons.Grid, Width: 900, Back: g.menus.Pop,
		Rows: slices.Collect(slices.Chunk(tiles, across)), Start: menu.Place{Row: start / across, Column: start % across},
	}
}
