package game

import (
	"slices"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/scene"
)

func TestTheKennelTriesOnWhatIsSelectedAndKeepsOnlyWhatIsWonAndChosen(t *testing.T) {
	keeper := keeperWith(5)
	c := adventureAtTitle(t, keeper)
	c.choose("Play")
	c.press(input.Pause)
	c.choose("Kennel")
	c.wait(clock.StepsPerSecond)
	want := func(tried, worn []string) {
		t.Helper()
		shown, playing, saved := c.Shown().Own().Outfit.IDs(), c.Own().Outfit.IDs(), keeper.Progress().Outfit.IDs()
		if !slices.Equal(shown, tried) || !slices.Equal(playing, worn) || !slices.Equal(saved, worn) {
			t.Errorf("on %q he is shown in %q, plays in %q and is saved in %q", c.Menu().Item().ID, shown, playing, saved)
		}
	}
	c.choose("Party hat")
	want([]string{"party_hat"}, []string{"party_hat"})
	c.goTo("Propeller cap")
	want([]string{"propeller"}, []string{"party_hat"})
	c.choose("Traffic cone")
	want([]string{"traffic_cone"}, []string{"party_hat"})
	if item := c.Menu().Item(); !item.Locked || item.Value != "11" || item.Note != "6 more prizes." || c.Settled() {
		t.Errorf("the locked item is %+v; the picture is settled: %v", item, c.Settled())
	}
	c.press(input.Cancel)
	if c.Shown() != c.Session {
		t.Error("the showroom outlasts the kennel")
	}
	if got := adventureAtTitle(t, keeper).Own().Outfit.IDs(); !slices.Equal(got, []string{"party_hat"}) {
		t.Errorf("at the next start he wears %q", got)
	}
}

func TestALevelFileOpensTheKennelWhenHeWalksInAndNotAgainWhileHeStays(t *testing.T) {
	book, err := level.NewBook(nil, []level.Source{{Name: "home.toml", Text: []byte(`version = 2
name = "Home"
number = "home"
zones = [{ name = "kennel", at = [0, 14], size = 8 }]
rules = [{ when = { in = "kennel" }, repeat = true, do = { open = "kennel" } }]`)}})
	if err != nil {
		t.Fatal(err)
	}
	c := fixture{New(book, scene.Setup{Rules: adventure}, newKeeper()), t}
	c.hold(input.Command{Forward: input.FullTilt}, 2*clock.StepsPerSecond)
	c.wantScreen("kennel")
	c.press(input.Cancel)
	c.wait(10)
	c.wantScreen("")
}

func TestTheKennelOpensOnTheHatThatHeWears(t *testing.T) {
	for _, hat := range append(outfit.In(outfit.Hat), outfit.None) {
		keeper := keeperWith(100)
		keeper.Change(func(p *save.Progress) { p.Outfit[outfit.Hat] = hat })
		c := adventureAtTitle(t, keeper)
		if c.open(kennelPage); c.Menu().Item().ID != wearableID(outfit.Hat, hat) {
			t.Errorf("wearing %v, it opens on %s", hat, c.Menu().Item().ID)
		}
	}
}
