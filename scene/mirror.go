package scene

import (
	"iter"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/internal/sim/wire"
)

// Mirror is a guest's copy of a host's World, kept up by a [Feed]. It predicts the guest's own dogs, places the others
// between snapshots, grows every pack from its owner, and plays the endings with the World's own updaters.
type Mirror struct {
	World  *World // holds only the players in the guest's area of interest
	Seat   int    // of the first player at his machine
	Seated int    // how many play in all

	Request party.Request // what the guest asks of the host
	Seating party.Seating // the seats that the host has given him

	room        int
	loading     bool // until the first snapshot of a level
	snapshots   []snapshot
	shown       float64    // the host's tick at which the other dogs are placed
	spareActors actor.List // the memory of the list before last
	things      *things.Mirror
	own         prediction
	treats      map[int]int
	powerUps    map[int]int
}

// NewMirror returns a Mirror for the guest in a seat. Its World is faded out until news and a snapshot have come.
func NewMirror(book *level.Book, seat int) *Mirror {
	m := &Mirror{World: &World{book: book}, Seat: seat, Seated: 1}
	m.Seating.Give(0, seat)
	m.enter(entry{setup: Setup{Empty: true}})
	return m
}

// Suspended reports whether a level is fading out or loading, so that the guest's input does not count.
func (m *Mirror) Suspended() bool {
	return m.loading || m.World.passage.to != nowhere && m.World.Fade() > 0
}

// Tick moves the copy on by dt seconds. The guest's dog obeys the command at once.
func (m *Mirror) Tick(command input.Command, dt float64) { m.TickAll(input.Commands{command}, dt) }

// TickAll is Tick with a command for each place at the guest's machine.
func (m *Mirror) TickAll(commands input.Commands, dt float64) {
	w := m.World
	w.startTick(dt)
	switch {
	case m.loading:
	case w.Mode != ModePlay:
		modes[w.Mode].update(w, input.Commands{}, dt)
	case !w.Caught():
		m.predict(commands, dt)
		m.placeOthers()
		for _, player := range w.Players {
			w.formation().follow(w, player, &player.Dog, dt)
		}
		pushers := make([]things.Pusher, 0, input.Seats)
		for _, player := range m.ownPlayers() {
			pushers = append(pushers, w.pusherOf(player))
		}
		m.things.Show(m.shown, pushers...)
		w.carryThings()
	}
	if !m.loading {
		w.passage.pass(dt) // only the host's news ends a passage
	}
	w.finishTick(dt)
}

// Hear takes the next piece of a Feed's news.
func (m *Mirror) Hear(data []byte) error {
	var n news
	if err := wire.Decode(data, n.describe); err != nil {
		return err
	}
	w := m.World
	for _, entry := range n.entries {
		m.enter(entry)
	}
	for _, change := range n.treats {
		follow(&w.Treats.Pickups, m.treats, change, noSpot)
	}
	for _, change := range n.powerUps {
		follow(&w.PowerUps, m.powerUps, change, change.kind)
	}
	for _, crate := range n.crates {
		delete(m.own.crates, crate)
		if !w.Terrain.IsBurst(crate) && crate > 0 {
			if w.Terrain.Burst(crate); !m.loading {
				w.burstCrate(crate, w.Player(m.Seat))
			}
		}
	}
	if len(n.quest) > 0 {
		if err := w.Quest.Hear(n.quest); err != nil {
			return err
		}
	}
	for _, event := range n.events {
		if event.Kind == Scripted && !event.Signal.Fits(w.Level) {
			return wire.ErrMalformed
		}
		w.report(event)
	}
	return m.things.Hear(n.things)
}

func (m *Mirror) enter(entry entry) {
	w := m.World
	for _, seat := range m.Seating.All() {
		entry.setup.Seats[seat].Playing = true
	}
	began := len(w.Events)
	w.begin(entry.setup)
	if entry.setup.Totals.Ticks > 0 {
		w.Events = append(w.Events[:began], Event{Kind: LevelBegan, Seat: m.Seat, At: w.Level.Start})
	}
	w.Treats, w.PowerUps, w.Actors, w.Catcher = Treats{}, PowerUps{}, nil, nil // the news and the snapshots bring the host's
	w.creatures.Forget()
	w.passage.arriving = fadeSeconds
	*m = Mirror{
		World: w, Seat: m.Seat, Seated: m.Seated, Request: m.Request, Seating: m.Seating,
		room: entry.room, loading: true, things: things.NewMirror(w.Things),
		own: prediction{crates: map[int]float64{}}, treats: map[int]int{}, powerUps: map[int]int{},
	}
}

// See takes one of a Feed's snapshots, and the commands of dt seconds each that the host had not run when it made that.
// It returns how far the guest's dog was from where he should have been, and false if it predicted nothing to compare.
func (m *Mirror) See(data []byte, pending []input.Command, dt float64) (correction float64, compared bool, err error) {
	all := make([]input.Commands, len(pending))
	for i, command := range pending {
		all[i][0] = command
	}
	return m.SeeAll(data, all, dt)
}

// SeeAll is See with commands for each place at the guest's machine. It returns the largest of their corrections.
func (m *Mirror) SeeAll(data []byte, pending []input.Commands, dt float64) (correction float64, compared bool, err error) {
	var s snapshot
	if err := wire.Decode(data, s.describe); err != nil {
		return 0, false, err
	}
	if s.room != m.room || len(m.snapshots) > 0 && s.tick <= m.snapshots[len(m.snapshots)-1].tick {
		return 0, false, nil
	}
	w := m.World
	if !m.hasOwnDogs(&s) || (s.mode == ModeEnd) != (s.ending != NotEnded) {
		return 0, false, wire.ErrMalformed
	}
	if err := m.things.Hear(s.things); err != nil {
		return 0, false, err
	}
	if !w.creatures.Hear(s.creatures) {
		return 0, false, wire.ErrMalformed
	}
	m.remember(s)
	m.adoptSeating(&s)
	if w.Mode == ModeMeteor && s.mode == ModePlay {
		w.mend()
	}
	if w.Mode == ModePlay && s.mode == ModePlay {
		m.adoptRun(&s)
		correction, compared = m.reconcile(&s, pending, dt), !m.loading
	} else {
		m.followScene(&s, dt)
		m.adoptRun(&s)
	}
	m.loading = false
	return correction, compared, nil
}

// hasOwnDogs reports whether a snapshot holds all that it gives the guest to predict.
func (m *Mirror) hasOwnDogs(s *snapshot) bool {
	for _, seat := range s.seating.All() {
		if own := s.dog(seat); own == nil || own.dog.Footing.Mover > len(m.World.Level.Movers) {
			return false
		}
	}
	first, _ := s.seating.Seat(0)
	return first == m.Seat
}

// adoptSeating gives a player who has just joined at the guest's machine his dog.
func (m *Mirror) adoptSeating(s *snapshot) {
	for _, seat := range s.seating.All() {
		if !m.Seating.Has(seat) {
			m.own.errors[seat] = motion.Vec{}
			m.admit(s.dog(seat))
		}
	}
	m.Seating = s.seating
}

// ownPlayers yields each place at the guest's machine, and its player.
func (m *Mirror) ownPlayers() iter.Seq2[int, *Player] {
	return func(yield func(int, *Player) bool) {
		for place, seat := range m.Seating.All() {
			if !yield(place, m.World.Player(seat)) {
				return
			}
		}
	}
}

func (m *Mirror) adoptRun(s *snapshot) {
	w := m.World
	m.Seated, w.Setup.Difficulty = s.seated, s.difficulty
	w.Score, w.LevelTicks, w.Bonus, w.Dancing, w.Totals = s.score, s.levelTicks, s.bonus, s.dancing, s.totals
	if m.loading {
		w.Time = s.time // from here on it runs by itself, so that the rings turn evenly
	}
	if w.passage.to == nowhere && s.passage.to != nowhere {
		w.leave(s.passage.to, s.passage.leaving)
	}
	if (w.passage.to == toLastStep || w.passage.to == toNextJob) && s.passage.to == nowhere { // the level goes on, so no news ends the passage
		w.passage = passage{arriving: fadeSeconds}
	}
}

// followScene starts the ending that the host is in, and catches up with it. From then on it runs by itself.
func (m *Mirror) followScene(s *snapshot, dt float64) {
	const longest = 12 // seconds: no ending lasts longer
	w := m.World
	if w.Mode == ModePlay {
		m.seat(s)
		for _, player := range w.Players {
			player.adopt(s.dog(player.Seat))
		}
		switch s.mode {
		case ModeMeteor:
			w.startMeteor(w.Players[0])
		case ModeFlyAway:
			w.startFlyAway()
		case ModeBoss:
			w.startBoss()
		}
		for w.Mode == s.mode && w.ModeTime < min(s.modeTime, longest) {
			w.ModeTime += dt
			modes[w.Mode].update(w, input.Commands{}, dt)
		}
	}
	if s.mode == ModeEnd && w.Mode != ModeEnd {
		w.end(s.ending)
	}
}
