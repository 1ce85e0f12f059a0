package scene

import (
	"rudi-foodi/clones"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
)

// Setup is everything from which a run starts, or goes on at the start of a level. Its zero value is a new game.
type Setup struct {
	Title      bool        // show the title instead; the rest then says what Play would start
	Rules      rules.Rules // its revision is the newest unless a replay says otherwise
	Seed       int64
	Level      int // one that the book lacks stands for its first
	Difficulty Difficulty
	Single     bool // the run ends with this level
	Empty      bool // every level is bare ground
	NoSpin     bool // spin mode is off

	// What a run brings along from earlier levels.
	Seats   [input.Seats]Seat // if none is playing, the first is
	Bonus   float64
	Dancing bool
	Totals  Totals
	Prizes  prizes.Won `json:",omitzero"`
}

// Seat is what one player brings along.
type Seat struct {
	Playing    bool
	Stacks     int
	Clones     int
	CloneFlown bool
	Eaten      int
}

// Totals are a run's figures for the end card and the records.
type Totals struct {
	Ticks    int
	Treats   int
	PowerUps int
	Meteors  int
	Catches  int
	CoOp     bool // more than one has played

	FirstLevel int        // where the run began
	Easiest    Difficulty // the easiest at which any of it was played
}

// Checkpoint returns the Setup that would go on from the start of the present level, with every prize won so far.
func (w *World) Checkpoint() Setup {
	setup := w.checkpoint
	setup.Prizes = w.Prizes
	return setup
}

func (w *World) begin(setup Setup) {
	if !w.book.Has(setup.Level) {
		setup.Level = w.book.First()
	}
	setup.Rules = setup.Rules.Pinned()
	setup.Difficulty = min(setup.Difficulty, Hard)
	if setup.Totals.Ticks == 0 {
		setup.Totals.FirstLevel, setup.Totals.Easiest = setup.Level, setup.Difficulty
	}
	setup.Totals.Easiest = min(setup.Totals.Easiest, setup.Difficulty)
	w.Run = Run{Setup: setup, rules: setup.Rules.Table(), Bonus: setup.Bonus, Dancing: setup.Dancing, Totals: setup.Totals, Prizes: setup.Prizes}
	w.Time = float64(setup.Totals.Ticks) / clock.StepsPerSecond
	w.Players = nil
	for number, seat := range setup.Seats {
		if seat.Playing {
			w.Players = append(w.Players, seat.player(number))
		}
	}
	if len(w.Players) == 0 {
		w.Players = append(w.Players, setup.Seats[0].player(0))
	}
	if setup.Title {
		w.showTitle()
		return
	}
	w.report(Event{Kind: RunBegan})
	w.enterLevel(setup.Level)
}

// restart begins the run again from the first level, with the same players and options and nothing else.
func (w *World) restart() {
	setup := w.Setup
	setup.Bonus, setup.Dancing, setup.Totals, setup.Seats = 0, false, Totals{}, [input.Seats]Seat{}
	setup.Prizes = w.Prizes
	if !setup.Single {
		setup.Level = w.book.First()
	}
	for _, player := range w.Players {
		setup.Seats[player.Seat].Playing = true
	}
	w.begin(setup)
}

func (w *World) takeCheckpoint() {
	setup := w.Setup
	setup.Level, setup.Bonus, setup.Dancing, setup.Totals = w.Level.Number, w.Bonus, w.Dancing, w.Totals
	setup.Seats = [input.Seats]Seat{}
	for _, player := range w.Players {
		setup.Seats[player.Seat] = Seat{
			Playing: true, Stacks: player.Powers.Stacks, Eaten: player.Eaten,
			Clones: len(player.Pack.Ring()), CloneFlown: player.Pack.Flown,
		}
	}
	w.checkpoint = setup
}

func (s Seat) player(number int) *Player {
	player := newPlayer(number)
	player.Powers.Stacks, player.Pack.Flown, player.Eaten = max(s.Stacks, 0), s.CloneFlown, s.Eaten
	for range min(s.Clones, clones.Most) {
		player.Pack.Add(motion.Vec{})
	}
	return player
}
