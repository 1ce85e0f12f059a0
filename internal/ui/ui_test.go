package ui

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// fixture is a game with its overlay, and no picture under it.
type fixture struct {
	*UI
	keeper *save.Memory
	t      testing.TB
}

func newFixture(t testing.TB, setup scene.Setup) fixture {
	chosen := settings.Default()
	chosen.Difficulty = setup.Difficulty
	keeper := save.NewMemory(chosen, save.Progress{}, save.Records{})
	return fixture{New(game.New(level.BuiltIn(), setup, keeper)), keeper, t}
}

func (s fixture) step(step input.Step) {
	s.game.Step(step)
	s.Observe()
	s.Animate(clock.Step)
}

func (s fixture) wait(steps int) {
	for range steps {
		s.step(input.Step{Device: s.game.Device()})
	}
}

func (s fixture) press(buttons ...input.Buttons) {
	for _, button := range buttons {
		s.step(input.Step{Commands: input.Commands{{Pressed: button}}, Device: s.game.Device()})
	}
}

func (s fixture) set(change func(*settings.Settings)) {
	chosen := s.keeper.Settings()
	change(&chosen)
	s.keeper.SetSettings(chosen)
	s.wait(1)
}

func (s fixture) give(item scene.Item) {
	s.game.Apply(scene.Edit{Kind: scene.Give, Item: item, Count: 1})
	s.wait(1)
}

// draw gives one player the screen, and several a quarter each.
func (s fixture) draw(size image.Point) []canvas.Label {
	views := []Viewport{{Area: image.Rectangle{Max: size}}}
	if players := s.game.World.Players; len(players) > 1 {
		views = nil
		for i, player := range players {
			views = append(views, Viewport{Seat: player.Seat, Area: image.Rectangle{Max: size.Div(2)}.Add(image.Pt(i%2*size.X/2, i/2*size.Y/2))})
		}
	}
	s.Draw(size.X, size.Y, views)
	return s.Canvas.Labels
}

func (s fixture) wantText(text string, want bool) {
	s.t.Helper()
	labels := s.draw(deck)
	if got := slices.ContainsFunc(labels, func(l canvas.Label) bool { return strings.Contains(l.Text, text) }); got != want {
		s.t.Errorf("%q shows: %v; the screen says %v", text, got, labels)
	}
}

func TestAQuestionShowsThePlayersOwnControlOnTheDeviceUsedLast(t *testing.T) {
	s := newFixture(t, scene.Setup{Empty: true})
	s.set(func(s *settings.Settings) { s.Keys.Bind(settings.Shake, 0, 'Q') })
	s.give(scene.Item(powerups.Speed))
	s.press(input.Shake)
	s.wantText("Press again", true)
	for want, device := range map[string]input.Device{
		"Ä": {Layout: &input.Layout{'Q': "Ä"}}, "LB": {OnPad: true}, "L1": {OnPad: true, Pad: input.PlayStation},
	} {
		s.step(input.Step{Device: device})
		s.wantText(want, true)
	}
	s.wait(130)
	s.wantText("Press again", false)
}

func TestAPowerUpIsExplainedOnceARun(t *testing.T) {
	s := newFixture(t, scene.Setup{Empty: true})
	s.give(scene.Item(powerups.Big))
	s.wantText(powerHints[powerups.Big].Get(), true)
	s.wait(240)
	s.give(scene.Item(powerups.Big))
	s.wantText(powerHints[powerups.Big].Get(), false)
	s.wantText("Big 12", true)
}

func TestTheMarkerPointsToTheNearestTreatOnlyWhenNoneIsInView(t *testing.T) {
	s := newFixture(t, scene.Setup{Empty: true})
	for _, laid := range []struct{ x, z, showing, angle float64 }{
		{0, 400, 1, north}, {-100, 0, 1, east}, {0, -60, 1, south}, {5, 80, 0, south},
	} {
		s.game.Apply(scene.Edit{Kind: scene.Place, Item: scene.ItemTreat, X: laid.x, Z: laid.z})
		s.wait(60)
		if got := s.huds[0].treatMarker; got.showing != laid.showing || math.Abs(got.angle-laid.angle) > 0.01 {
			t.Errorf("after %+v the marker is %+v", laid, got)
		}
	}
}

func TestWhatIsBehindAWallIsNotInView(t *testing.T) {
	book, err := level.NewBook(nil, []level.Source{{Name: "wall.toml", Text: []byte(`
version = 1
name = "Wall"
props = [{ shape = "box", at = [0, 0, 30], size = [20, 40, 2], color = "#ffffff" }]`)}})
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(book, scene.Setup{}, newFixture(t, scene.Setup{Empty: true}).keeper)
	s := viewCone{g.Cameras[0].View, 1.6, g.World.Terrain.Field}
	if before, behind := s.shows(motion.Vec{Y: 1, Z: 20}), s.shows(motion.Vec{Y: 1, Z: 60}); !before || behind {
		t.Errorf("before the wall: %v, behind it: %v", before, behind)
	}
}

func TestTheCatcherIsAnnouncedOnlyWhenNearAndOutOfView(t *testing.T) {
	s := newFixture(t, scene.Setup{Empty: true, Difficulty: scene.Medium})
	for _, moment := range []struct {
		yaw     float64
		steps   int
		showing float64
	}{{math.Pi * 5 / 4, 120, 0}, {math.Pi * 5 / 4, 600, 1}, {math.Pi / 4, 60, 0}} {
		s.game.Cameras[0].Yaw = moment.yaw
		if s.wait(moment.steps); s.huds[0].catcherMarker.showing != moment.showing {
			t.Errorf("at %+v the warning is %+v", moment, s.huds[0].catcherMarker)
		}
	}
}

func TestTheCatcherIsNotAnnouncedFromFarBelowTheClouds(t *testing.T) {
	s := newFixture(t, scene.Setup{Level: 18, Difficulty: scene.Medium})
	world := s.game.World
	world.Catcher.Position = world.Level.Start.Flat() // where he wades until he vaults up
	s.wait(120)
	if apart := world.Catcher.Position.Distance(world.Players[0].Position); apart > catcherNear || s.huds[0].catcherMarker.showing > 0 {
		t.Errorf("%.0f away, the warning is %+v", apart, s.huds[0].catcherMarker)
	}
}

func TestNothingIsDrawnOverTheMeteorOrWhenHidden(t *testing.T) {
	for name, change := range map[string]func(fixture){
		"meteor": func(s fixture) { s.give(scene.ItemStar) },
		"hidden": func(s fixture) { s.game.HideOverlay = true },
	} {
		s := newFixture(t, scene.Setup{Empty: true})
		s.wantText("/20", true)
		change(s)
		if s.draw(deck); len(s.Canvas.Quads) > 0 {
			t.Errorf("%s: %d quads", name, len(s.Canvas.Quads))
		}
	}
}

func TestWithReducedMotionTheTitleStandsStill(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		s := newFixture(t, scene.Setup{Title: true})
		s.set(func(s *settings.Settings) { s.ReduceMotion = reduced })
		s.draw(deck)
		before := slices.Clone(s.Canvas.Quads)
		s.wait(10)
		if s.draw(deck); slices.Equal(before, s.Canvas.Quads) != reduced {
			t.Errorf("reduced = %v, and still = %v", reduced, !reduced)
		}
	}
}

func BenchmarkAFrameOfPlay(b *testing.B) {
	s := newFixture(b, scene.Setup{})
	s.wait(240)
	views := []Viewport{{Area: image.Rectangle{Max: deck}}}
	b.ReportAllocs()
	for b.Loop() {
		s.Animate(clock.Step)
		s.Draw(deck.X, deck.Y, views)
	}
}
