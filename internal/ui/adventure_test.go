package ui

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/scene"
)

// newFair plays the level that has one of everything, from when its name card has gone.
func newFair(t *testing.T, players int) fixture {
	t.Helper()
	book, err := level.Load("../../testdata/shots/levels/fair.toml")
	if err != nil {
		t.Fatal(err)
	}
	setup := scene.Setup{Rules: rules.Rules{Set: rules.Adventure}}
	for seat := range players {
		setup.Seats[seat].Playing = true
	}
	s := newFixture(t, scene.Setup{Empty: true})
	s.Show(game.New(book, setup, s.keeper))
	s.wait(200)
	return s
}

func (s fixture) stand(at motion.Vec) {
	s.game.World.Players[0].PutAt(at)
	s.wait(30)
}

func (s fixture) digHeap() {
	s.stand(s.game.World.Level.Mounds[0].At.Add(motion.Vec{Z: -4}))
	s.press(input.Nose)
	s.wait(20)
}

func TestTheStepShowsItsSubjectAndIsTickedBeforeTheNextComes(t *testing.T) {
	s := newFair(t, 1)
	card := &s.adventure.step
	s.wantText("Something is buried", true)
	s.wantText("0:0", false)
	if card.what.Sort != level.SortMound || card.task.Verb != job.Dig {
		t.Errorf("the first step is %v, of a %v", card.task.Verb, card.what.Sort)
	}
	s.digHeap()
	s.wantText("That was my flower bed.", true)
	if card.doneFor == 0 {
		t.Error("the step is not ticked")
	}
	s.wait(70)
	s.wantText("The sheep belong", false) // until the line has been said
	s.wait(240)
	s.wantText("The sheep belong", true)
	if card.what.Sort != level.SortCreature || card.task.Where.Sort != level.SortZone || card.task.Need != 3 {
		t.Errorf("the second step is of a %v: %+v", card.what.Sort, card.task)
	}
}

func TestAHintStaysUntilHeHasDoneIt(t *testing.T) {
	s := newFair(t, 1)
	s.wait(600)
	s.wantText("Off you go.", true)
	for range 40 {
		s.step(input.Step{Commands: input.Commands{{Forward: input.FullTilt}}})
	}
	s.wantText("Off you go.", false)
	s.wantText("Say something.", true)
	s.press(input.Bark)
	s.wait(30)
	s.wantText("Say something.", false)
}

func TestTheButtonSaysWhatNoseWouldDo(t *testing.T) {
	s := newFair(t, 1)
	l, signs := s.game.World.Level, &s.adventure.signs[0]
	if s.stand(l.Creatures[3].At.Add(motion.Vec{Z: -3})); signs.buttonShowing > 0 {
		t.Errorf("beside a hint, he is offered %+v, which the job does not need", signs.button)
	}
	s.stand(motion.Vec{Z: -70}) // where his bark startles no one
	for range 40 {
		s.step(input.Step{Commands: input.Commands{{Forward: input.FullTilt}}})
	}
	s.press(input.Bark)
	for _, c := range []struct {
		by   motion.Vec
		want icons.Icon
	}{{l.Mounds[0].At, icons.Spade}, {l.Creatures[3].At, icons.Heart}, {motion.Vec{Z: -60}, icons.None}} {
		if s.stand(c.by.Add(motion.Vec{Z: -3})); signs.button.icon != c.want {
			t.Errorf("by %v the button is %+v", c.by, signs.button)
		}
	}
}

func TestADogWhoRunsPastACreatureIsNotOfferedAGreeting(t *testing.T) {
	s := newFair(t, 1)
	rudi, signs := s.game.World.Players[0], &s.adventure.signs[0]
	s.stand(s.game.World.Level.Creatures[3].At.Add(motion.Vec{Z: -3}))
	s.adventure.advice = advice{}
	for speed, want := range map[float64]icons.Icon{3: icons.Heart, 15: icons.None} {
		rudi.Velocity, signs.buttonShowing = motion.Vec{Z: speed}, 0
		if s.adventure.animateButton(signs, rudi, viewCone{View: s.game.Cameras[0].View, aspect: 1}, 0); signs.button.icon != want {
			t.Errorf("at a speed of %v the button is %+v", speed, signs.button)
		}
	}
}

func TestThePointerShowsOnlyWhileTheTargetIsOutOfView(t *testing.T) {
	s := newFair(t, 1)
	pointer := &s.adventure.signs[0].pointer
	if pointer.wanted {
		t.Error("it points at a mound that is straight ahead")
	}
	s.stand(motion.Vec{Z: 60})
	if s.wait(30); !pointer.wanted || math.Abs(pointer.angle-south) > 0.3 {
		t.Errorf("with the mound behind him it is %+v", *pointer)
	}
}

func TestAToyIsNamedAsItIsFound(t *testing.T) {
	s := newFair(t, 1)
	s.wantText("Rubber Duck", false)
	s.stand(s.game.World.Level.Toys[0].At)
	s.wantText("Rubber Duck", true)
	s.wait(60 * toyCardSeconds)
	s.wantText("Rubber Duck", false)
}

func TestAdventuresHUDFitsWithTheLongestLinesAndEverythingAtOnce(t *testing.T) {
	longest := strings.Repeat("Wander where ", 7)[:80]
	for _, players := range []int{1, 4} {
		s := newFair(t, players)
		l := s.game.World.Level
		l.Job[1].Say, l.Hints[0].Text, l.Lines[0], l.Toys[0].Title = longest, longest, longest, "Squeaky Rubber Drumstick"
		s.game.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(0), Count: 12})
		s.digHeap()
		s.stand(l.Toys[0].At)
		s.wait(40)
		s.wantText("Wander where", true)
		checkLayout(t, s, fmt.Sprint("the fair for ", players))
	}
}

func TestHomeShowsTheTotalOfPrizesAndNamesTheNearestGate(t *testing.T) {
	setup := scene.Setup{Level: level.Home, Rules: rules.Rules{Set: rules.Adventure}}
	for number := 1; number <= 17; number++ {
		setup.Prizes.Add(number, level.PrizeJob)
	}
	s := newFixture(t, setup)
	s.wait(200)
	s.wantText("17", true)
	s.wantText("/", false)
	gate := s.game.World.Level.Gates[0]
	s.stand(gate.At.Add(motion.Vec{Z: -6}))
	s.wait(60)
	s.wantText(level.BuiltIn().Level(gate.To).Name, true)
}

func TestSoundsAreShownOnlyIfAskedAndVoicesNeverHideANote(t *testing.T) {
	for _, asked := range []bool{false, true} {
		s := newFair(t, 1)
		s.set(func(s *settings.Settings) { s.SoundPictures = asked })
		s.adventure.sounds = nil
		s.draw(deck)
		before, behind := len(s.Canvas.Quads), s.game.Own().Position.Add(motion.Vec{Z: -40})
		for _, event := range []scene.Event{
			{Kind: scene.Scripted, Signal: quest.Signal{Kind: quest.Sounded, Index: int(level.SoundChime), Note: 7}, At: behind},
			{Kind: scene.Called, At: behind}, {Kind: scene.Called, At: behind.Scale(10)}, {Kind: scene.Jumped},
		} {
			s.adventure.observe(event, s.game.World)
		}
		s.draw(deck)
		if got := s.adventure.sounds; len(s.Canvas.Quads) > before != asked || asked && (len(got) != 1 || got[0].note != 7) {
			t.Errorf("asked is %v: %d quads became %d, for %+v", asked, before, len(s.Canvas.Quads), got)
		}
		if s.adventure.animateSounds(soundSeconds); len(s.adventure.sounds) > 0 {
			t.Error("it stays")
		}
	}
}

func TestTheStepFoldsAwayWhileHeRunsAndOpensWhenHeStands(t *testing.T) {
	s := newFair(t, 1)
	for tick := range 12 * 60 {
		var run input.Command
		run.SetStick(math.Sincos(float64(tick) / 20))
		s.step(input.Step{Commands: input.Commands{run}})
	}
	s.wantText("Something is buried", false)
	if s.adventure.step.showing != 1 || s.adventure.prizes.open != 0 {
		t.Errorf("the step's picture shows by %v, and the prizes are open by %v", s.adventure.step.showing, s.adventure.prizes.open)
	}
	s.wait(120)
	s.wantText("Something is buried", true)
}
