package game

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/level"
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

// openLevels builds the page only once: that looks at every part of every level, and nothing on it changes.
func openLevels(g *Game) {
	page := levelsPage(g)
	g.open(func(*Game) menu.Page { return page })
}

func levelsPage(g *Game) menu.Page {
	const across = 4
	book, progress := g.World.Book(), g.keeper.Progress()
	var tiles menu.Row
	for number := 1; number <= level.Count; number++ {
		tile := menu.Item{ID: "level_" + strconv.Itoa(number), Kind: menu.Tile, Number: number}
		if number <= max(progress.Reached, book.First()) && book.Level(number) != nil {
			place, best := book.Level(number), 0
			if builtIn(g.World) {
				best = progress.Best[number-1]
			}
			tile.Label, tile.Value = text.FromLevel(place.Name), text.Get("No time yet")
			if best > 0 {
				tile.Value = menu.Stopwatch(best)
			}
			tile.Medal, tile.Note = medalFor(place, best)
			tile.Colors = postcard(place)
			tile.Do = func() { g.startLevel(number) }
		}
		tiles = append(tiles, tile)
	}
	return menu.Page{
		Name: "levels", Title: text.Get("Levels"), Icon: icons.Grid, Width: 900, Back: g.menus.Pop,
		Rows: slices.Collect(slices.Chunk(tiles, across)), Start: menu.Place{Row: (book.First() - 1) / across, Column: (book.First() - 1) % across},
	}
}
