package replay

import (
	"bytes"
	"compress/flate"
	"errors"
	"math"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

type journal interface {
	Edited(*scene.World, scene.Edit)
	Ticked(*scene.World, input.Commands, [input.Seats]float64)
}

// session is a World without cameras. It keeps its last input.
type session struct {
	world    *scene.World
	journal  journal
	commands input.Commands
	pitches  [input.Seats]float64
}

func (s *session) Apply(edit scene.Edit) {
	if s.world.Apply(edit); s.journal != nil {
		s.journal.Edited(s.world, edit)
	}
}

func (s *session) Replay(commands input.Commands, pitches [input.Seats]float64) {
	s.commands, s.pitches = commands, pitches
	if s.world.Tick(commands, clock.Step); s.journal != nil {
		s.journal.Ticked(s.world, commands, pitches)
	}
}

// mash plays random commands on every seat.
func (s *session) mash(random *motion.Random, ticks int) {
	for range ticks {
		seat := random.Below(input.Seats)
		command := &s.commands[seat]
		command.SetStick(random.Between(-1, 1), random.Between(-1, 1))
		command.SetYaw(random.Between(-4, 4))
		command.Held, command.Pressed = input.Buttons(random.Below(4)), input.Buttons(random.Below(8))
		s.pitches[seat] = float64(pitchStep*(random.Below(500)-250)) / pitchUnits
		s.Replay(s.commands, s.pitches)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func yard() *level.Book {
	const text = "version = 1\nname = 'Yard'\nreach = 60\nprops = [{ shape = 'box', at = [0, 9], size = [8, 2, 8] }]"
	return must(level.NewBook(nil, []level.Source{{Name: "yard.toml", Text: []byte(text)}}))
}

// recordMash records so many ticks of four players, with edits before, between and after them.
func recordMash(seed uint64, ticks int) (*Recording, *session) {
	random := motion.NewRandom(seed, 0)
	s := &session{world: scene.New(yard(), scene.Setup{Seed: int64(seed)})}
	recorder := NewRecorder(s.world)
	s.journal = recorder
	for seat := 1; seat < input.Seats; seat++ {
		s.Apply(scene.Edit{Kind: scene.Join, Seat: seat})
	}
	s.mash(&random, ticks/2)
	s.Apply(scene.Edit{Kind: scene.Place, Item: scene.ItemTreat, X: 0.1, Z: math.Pi})
	s.Apply(scene.Edit{Kind: scene.SetOptions, Setup: scene.Setup{Difficulty: scene.Medium}})
	s.mash(&random, ticks-ticks/2)
	s.Apply(scene.Edit{Kind: scene.Give, Seat: 2, Count: 3})
	return recorder.Recording(), s
}

func verify(r *Recording) (*session, error) {
	player, err := r.NewPlayer()
	if err != nil {
		return nil, err
	}
	s := &session{world: player.World}
	return s, player.Finish(s)
}

func TestAStoredRunPlaysAgainExactly(t *testing.T) {
	for seed, ticks := range []int{0, 1, 59, 60, 61, 600} {
		recording, played := recordMash(uint64(seed), ticks)
		again, err := verify(must(Decode(must(recording.Encode()))))
		if err != nil {
			t.Fatalf("%d ticks: %v", ticks, err)
		}
		if again.world.Hash() != played.world.Hash() || again.world.Ticks != ticks ||
			again.commands != played.commands || again.pitches != played.pitches {
			t.Errorf("%d ticks: the replay ends differently", ticks)
		}
	}
}

func TestTheFirstTickThatDepartsIsNamed(t *testing.T) {
	for name, test := range map[string]struct {
		tamper func(*Recording)
		tick   int
	}{
		"an edit made late":       {func(r *Recording) { r.edits[3].Tick, r.edits[4].Tick = 150, 150 }, 104},
		"another seed":            {func(r *Recording) { r.setup.Seed++ }, 1},
		"a whole hash":            {func(r *Recording) { r.hashes[hashSize+5]++ }, 120},
		"the edit after the last": {func(r *Recording) { r.edits[5].Count++ }, 206},
		"a result improved":       {func(r *Recording) { r.Time-- }, 206},
	} {
		recording, _ := recordMash(1, 206)
		test.tamper(recording)
		if _, err := verify(recording); !errors.Is(err, DepartureError{test.tick}) {
			t.Errorf("%s: got %v, want a departure at tick %d", name, err, test.tick)
		}
	}
}

func TestARecordingUnderOtherRulesKeepsItsResultAndIsNotRun(t *testing.T) {
	recording, _ := recordMash(1, 100)
	recording.Rules++
	var body sections
	addJSON(&body, tagSummary, recording.Summary)
	body.add(tagEdit, []byte("edits may look quite different under those rules"))

	opened := must(Decode(seal(body.data, flate.BestSpeed)))
	if _, err := opened.NewPlayer(); opened.Summary != recording.Summary || !errors.Is(err, OtherRulesError{recording.Rules}) {
		t.Errorf("got %+v and %v", opened.Summary, err)
	}
}

func TestRunsKeepsEachRunApartAndNothingOfTheTitle(t *testing.T) {
	random := motion.NewRandom(1, 0)
	s := &session{world: scene.New(yard(), scene.Setup{Title: true})}
	runs := NewRuns(s.world)
	s.journal = runs
	if s.mash(&random, 30); runs.Last() != nil {
		t.Fatal("the title was recorded")
	}

	s.Apply(scene.Edit{Kind: scene.Begin, Setup: scene.Setup{Seed: 5}})
	s.mash(&random, 100)
	s.Apply(scene.Edit{Kind: scene.Begin, Setup: scene.Setup{Title: true}})
	s.mash(&random, 30)
	abandoned := runs.Last()

	s.Apply(scene.Edit{Kind: scene.Begin, Setup: scene.Setup{Seed: 6, Single: true}})
	s.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	s.mash(&random, 900)
	ended := runs.Last()

	if abandoned.Ticks != 100 || ended.Mode != "end" || ended.Ticks != s.world.Totals.Ticks {
		t.Errorf("the abandoned run is %+v and the ended one %+v", abandoned.Summary, ended.Summary)
	}
	for _, recording := range []*Recording{abandoned, ended} {
		if _, err := verify(must(Decode(must(recording.Encode())))); err != nil {
			t.Error(err)
		}
	}
}

// Both sticks wander over their whole range and tremble at every tick, and some button changes every half second.
func TestHalfAnHourOfNoisyStickPlayTakesUnderAMegabyte(t *testing.T) {
	const ticks = 30 * 60 * clock.StepsPerSecond
	random := motion.NewRandom(1, 0)
	world := scene.New(level.BuiltIn(), scene.Setup{})
	recorder := NewRecorder(world)
	var commands input.Commands
	var yaw float64
	stick := func(tick int, pace float64) float64 { return math.Sin(float64(tick)*pace) + random.Between(-0.1, 0.1) }
	for tick := range ticks {
		yaw += 3 * clock.Step * stick(tick, 0.017)
		commands[0].SetStick(stick(tick, 0.031), stick(tick, 0.023))
		commands[0].SetYaw(yaw)
		if commands[0].Pressed = 0; random.Below(30) == 0 {
			commands[0].Held, commands[0].Pressed = input.Buttons(random.Below(4)), input.Buttons(random.Below(8))
		}
		world.Tick(commands, clock.Step)
		recorder.Ticked(world, commands, [input.Seats]float64{stick(tick, 0.011)})
	}
	size := len(must(recorder.Recording().Encode()))
	if t.Logf("%d bytes", size); size >= 1_000_000 {
		t.Error("that is a megabyte or more")
	}
}

func TestRecordingATickAllocatesNextToNothing(t *testing.T) {
	const ticks = 10_000
	world := scene.New(yard(), scene.Setup{})
	allocations := testing.AllocsPerRun(1, func() {
		recorder := NewRecorder(world)
		for tick := range ticks {
			recorder.Ticked(world, input.Commands{{Right: int16(tick % 100), Yaw: uint32(tick * 7)}}, [input.Seats]float64{})
		}
	})
	if allocations > ticks/100 {
		t.Errorf("%.0f allocations in %d ticks", allocations, ticks)
	}
}

func TestAQuickEncodingHoldsTheSameRun(t *testing.T) {
	recording := must(Load("testdata/revision-1/whole-game.replay"))
	quick, small := must(recording.EncodeQuickly()), must(recording.Encode())
	if len(quick) <= len(small) || !bytes.Equal(must(must(Decode(quick)).Encode()), small) {
		t.Errorf("its %d bytes do not come to the same %d", len(quick), len(small))
	}
}
