package autoplay

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

var findPits = flag.Bool("pits", false, "look at every place in every level for one with no way back")

// With enough speed a dog can leap to any place under the open sky, so every such place needs a way back: on foot,
// or by falling into a hazard, from which the World returns him to the course.
func TestNoLevelHasAPlaceWithNoWayBack(t *testing.T) {
	if !*findPits {
		t.Skip("charting all of every level is slow: ask for it with -pits")
	}
	for number := 1; number <= level.Count; number++ {
		if found := pits(level.BuiltIn().Level(number)); len(found) > 0 {
			t.Errorf("level %d: %s", number, listed(found))
		}
	}
}

func TestATallBasketIsAPitAndALowOneIsNot(t *testing.T) {
	for height, want := range map[int]bool{12: true, 2: false} {
		text := fmt.Sprintf(`version = 1
name = "Basket"
reach = 40
start = [0, -30]
props = [{ shape = "tube", size = [30, %d], hole = 0.9 }]`, height)
		book, err := level.NewBook(nil, []level.Source{{Name: "basket.toml", Text: []byte(text)}})
		if err != nil {
			t.Fatal(err)
		}
		if got := len(pits(book.Level(1))) > 0; got != want {
			t.Errorf("a basket %d high is a pit: %v", height, got)
		}
	}
}

func pits(l *level.Level) (found []motion.Vec) {
	c := newChart(l, build{height: entities.NormalHeight})
	exits := c.startPlaces()
	everywhere := &region{chart: c}
	for id := range c.around(motion.Vec{}, c.half) {
		everywhere.in = append(everywhere.in, make([]bool, len(c.places)-len(everywhere.in))...)
		everywhere.in[id] = true
		if c.besideHazard(c.places[id]) {
			exits = append(exits, id)
		}
	}
	for id := range placeID(len(c.places)) {
		c.linksOf(id)
	}
	free := everywhere.leadingTo(exits)
	for id, p := range c.places {
		if !free.has(placeID(id)) && math.IsInf(c.Ceiling(p.at, c.body), 1) && !c.overlooks(p, free) {
			found = append(found, p.at)
		}
	}
	return found
}
