package game

import (
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
)

// medals gives the time that each medal takes, as a multiple of a level's par, best first.
var medals = [...]struct {
	menu.Medal
	name string
	pars float64
}{{menu.Gold, "Gold", 1}, {menu.Silver, "Silver", 1.5}, {menu.Bronze, "Bronze", 2.5}}

// medalFor returns what a time earns on a level, and a line on what the next medal takes. No time is 0 ticks.
func medalFor(place *level.Level, ticks int) (earned menu.Medal, next string) {
	next = "Gold. There is nothing better."
	for _, medal := range medals {
		limit := int(place.Par * medal.pars * clock.StepsPerSecond)
		if ticks > 0 && ticks <= limit {
			return medal.Medal, next
		}
		next = medal.name + " takes " + menu.Clock(limit) + "."
	}
	return menu.NoMedal, next
}

// postcard returns a level's sky, horizon, scenery and ground. The scenery has the colour of the part that is
// the largest and the most colourful together.
func postcard(place *level.Level) [4]canvas.Color {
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
	return [...]canvas.Color{
		canvas.RGB(look.Sky.RGB()), canvas.RGB(look.Horizon.RGB()), canvas.RGB(scenery.RGB()), canvas.RGB(look.Floor.Color.RGB()),
	}
}

// openLevels builds the page only once: that looks at every part of every level, and nothing on it changes.
func (g *Game) openLevels() {
	page := g.levelsPage()
	g.open(func() menu.Page { return page })
}

func (g *Game) levelsPage() menu.Page {
	const across = 4
	book, progress := g.World.Book(), g.keeper.Progress()
	var tiles menu.Row
	for number := 1; number <= level.Count; number++ {
		tile := menu.Item{Kind: menu.Tile, Number: number}
		if number <= max(progress.Reached, book.First()) && book.Level(number) != nil {
			place, best := book.Level(number), 0
			if g.official() {
				best = progress.Best[number-1]
			}
			tile.Label, tile.Value = place.Name, "No time yet"
			if best > 0 {
				tile.Value = menu.Stopwatch(best)
			}
			tile.Medal, tile.Note = medalFor(place, best)
			tile.Colors = postcard(place)
			tile.Do = func() { g.playLevel(number) }
		}
		tiles = append(tiles, tile)
	}
	return menu.Page{
		Name: "levels", Title: "Levels", Icon: canvas.Grid, Width: 900, Back: g.back,
		Rows: slices.Collect(slices.Chunk(tiles, across)), Start: menu.Place{Row: (book.First() - 1) / across, Column: (book.First() - 1) % across},
	}
}
