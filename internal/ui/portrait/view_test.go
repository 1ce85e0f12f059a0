package portrait

import (
	"strconv"
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

// BenchmarkView paints the game's own levels, and one with nearly as many huge parts as a file may have.
func BenchmarkView(b *testing.B) {
	const heap = `{ shape = "sphere", size = 90, solid = false, grid = { count = [40, 50], step = [0.1, 0.1] } },`
	text := "version = 2\nname = 'Heap'\nprops = ["
	for range 14 {
		text += heap
	}
	worst, err := level.NewBook(nil, []level.Source{{Name: "heap.toml", Text: []byte(text + "]")}})
	if err != nil {
		b.Fatal(err)
	}
	paint := func(name string, l *level.Level) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				View(l)
			}
		})
	}
	paint("worst", worst.Level(1))
	for number := 1; number <= level.Count; number++ {
		paint(strconv.Itoa(number), level.BuiltIn().LevelFor(rules.Adventure, number))
	}
}
