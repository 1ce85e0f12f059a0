package game

import (
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay/discovery"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// idChecker opens every page that it can reach, and checks the ids on each.
type idChecker struct {
	fixture
	seen map[string]bool // pages, by name
}

func (c idChecker) checkPage() {
	c.t.Helper()
	page, ids := c.Menu(), map[string]bool{}
	c.seen[page.Name] = true
	for _, row := range page.Rows {
		for _, item := range row {
			if item.Selectable() && (item.ID == "" || ids[item.ID]) {
				c.t.Errorf("%q on the page %s has the id %q, which is empty or taken", item.Label, page.Name, item.ID)
			}
			ids[item.ID] = true
		}
	}
}

// explore checks the page in front, with each of its tabs, and the pages that its items open.
func (c idChecker) explore() {
	c.t.Helper()
	leaves := map[string]bool{
		"play": true, "continue": true, "host": true, "host_continue": true, "resume": true, "title": true, "restart_level": true,
		"go_on": true, "home": true, "profile_1": true,
	}
	page, depth := c.Menu(), len(c.menus)
	if c.seen[page.Name] {
		return
	}
	for range max(1, len(page.Rows[0][0].Tabs)) {
		c.checkPage()
		for _, row := range page.Rows {
			if page.Name != "pause" && page.Name != "title" { // elsewhere a row's items are all of a kind
				row = row[:1]
			}
			for _, item := range row {
				if item.Do == nil || leaves[item.ID] || page.Card || item.Kind == menu.Tile {
					continue
				}
				item.Do()
				if len(c.menus) > depth {
					c.explore()
					c.menus = c.menus[:depth]
				}
			}
		}
		if tabs := page.Rows[0][0]; tabs.Kind == menu.Tabs {
			tabs.Adjust(1)
			page.Refresh()
		}
	}
}

func TestEverySelectableItemHasAnIDOfItsOwn(t *testing.T) {
	keeper := newKeeper()
	keeper.Reach(save.Levels)
	keeper.SetCheckpoint(&scene.Setup{Level: 2})
	keeper.AddRecord(save.Record{Name: "Twin", Ticks: 90_000})
	keeper.AddRecord(save.Record{Name: "Twin", Ticks: 90_000})
	c := idChecker{atTitle(t, keeper), map[string]bool{}}
	c.explore()

	c.choose("Play")
	c.joinBy(1)
	c.joinBy(2)
	c.press(input.Pause)
	c.checkPage()
	c.press(input.Pause)
	c.feedToTheEnd()
	c.checkPage()
	c.choose("Sign it")
	c.checkPage()
	c.choose("àéö")
	c.checkPage()

	c.startLevel(1)
	c.feed()
	c.checkPage()

	c.showTitle()
	c.Network = &fakeNetwork{nearby: make([]discovery.Listing, 2)}
	c.choose("Together", "Join")
	c.checkPage()
	if err := c.Join("here", "woof2"); err != nil {
		t.Fatal(err)
	}
	c.checkPage()

	c.fixture, _ = withLevels(t, keeper, packOf("a.zip", "Twin", "Twin"), packOf("b.zip", "Twin", "Twin"))
	c.choose("My levels", "a")
	c.checkPage()

	c.fixture = adventureAtTitle(t, keeper)
	delete(c.seen, "title")
	delete(c.seen, "together")
	delete(c.seen, "levels")
	c.explore()
	c.startAdventure(level.Count - 1)
	c.doJob()
	c.checkPage()
	c.choose("Stay")
	c.press(input.Pause)
	delete(c.seen, "pause")
	c.explore()
	c.startAdventure(level.Count)
	c.doJob()
	c.checkPage()

	files, _ := filepath.Glob("page_*.go")
	for _, file := range files {
		if name := strings.TrimSuffix(strings.TrimPrefix(file, "page_"), ".go"); !c.seen[name] && !strings.HasSuffix(name, "_test") {
			t.Errorf("this test does not reach the page %s", name)
		}
	}
	if len(files) == 0 {
		t.Error("found no pages")
	}
}
