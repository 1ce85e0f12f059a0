package replay

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// OtherRulesError says that a newer game made a recording, so that this one cannot run it. Its Summary still holds.
type OtherRulesError struct{ Rules rules.Revision }

func (e OtherRulesError) Error() string {
	return fmt.Sprintf("the replay cannot be re-run: it was made under version %d of the rules, and this game has version %d",
		e.Rules, rules.Newest)
}

// DepartureError names the first tick, counted from 1, after which the World was not as recorded.
type DepartureError struct{ Tick int }

func (e DepartureError) Error() string {
	return fmt.Sprintf("the replay departs from the recording at tick %d", e.Tick)
}

// Session is what a Player plays on: its World, with whatever looks at it. A game.Session is one.
type Session interface {
	Apply(scene.Edit)
	Replay(commands input.Commands, pitches [input.Seats]float64)
}

// Player feeds a recording to its World, tick by tick, and checks what comes of it.
type Player struct {
	World *scene.World

	recording *Recording
	edits     []timedEdit // still to make
	columns   [input.Seats][fields]columnReader
	tick      int
	done      bool
}

// NewPlayer makes the World as the recording found it. It fails with an OtherRulesError, or on a damaged level.
func (r *Recording) NewPlayer() (*Player, error) {
	if !r.Rules.Known() {
		return nil, OtherRulesError{r.Rules}
	}
	book, err := r.book()
	if err != nil {
		return nil, damaged(err)
	}
	return r.PlayOn(scene.New(book, r.Setup())), nil
}

// Setup returns what the recording starts from.
func (r *Recording) Setup() scene.Setup { return r.pin(r.setup) }

// PlayOn returns a Player for a World that has just begun the recording's Setup.
func (r *Recording) PlayOn(w *scene.World) *Player {
	p := &Player{World: w, recording: r, edits: r.edits}
	for seat := range r.columns {
		for field, data := range r.columns[seat] {
			p.columns[seat][field].data = data
		}
	}
	return p
}

// pin gives a setup the recording's revision, which is the same for every run in it.
func (r *Recording) pin(setup scene.Setup) scene.Setup {
	setup.Rules.Revision = r.Rules
	return setup
}

// book spares reading twenty levels again where the recording's are the game's own.
func (r *Recording) book() (*level.Book, error) {
	same := func(a, b level.Source) bool { return bytes.Equal(a.Text, b.Text) }
	models, levels := level.BuiltIn().SourcesFor(r.setup.Rules)
	if r.Rules == rules.Newest && slices.EqualFunc(models, r.models, same) && slices.EqualFunc(levels, r.levels, same) {
		return level.BuiltIn(), nil
	}
	return level.RecordedBook(r.models, r.levels, r.Rules)
}

// Done reports whether the recording has run out or the World has departed from it.
func (p *Player) Done() bool { return p.done }

// Step makes the edits that are due and runs the next tick; after the last, it makes any edits that followed that.
// It fails with a DepartureError.
func (p *Player) Step(session Session) error {
	r := p.recording
	p.edit(session)
	asRecorded := p.tick == r.Ticks || p.runTick(session)
	if asRecorded && p.tick == r.Ticks {
		p.edit(session)
		asRecorded, p.done = summarize(p.World, p.tick) == r.Summary, true
	}
	if !asRecorded {
		p.done = true
		return DepartureError{p.tick}
	}
	return nil
}

// Finish plays all that is left.
func (p *Player) Finish(session Session) (err error) {
	for !p.done {
		err = p.Step(session)
	}
	return err
}

func (p *Player) edit(session Session) {
	for len(p.edits) > 0 && p.edits[0].Tick == p.tick {
		edit := p.edits[0].Edit
		edit.Setup = p.recording.pin(edit.Setup)
		session.Apply(edit)
		p.edits = p.edits[1:]
	}
}

func (p *Player) runTick(session Session) (asRecorded bool) {
	var commands input.Commands
	var pitches [input.Seats]float64
	for seat := range p.columns {
		var values row
		for field := range values {
			values[field] = p.columns[seat][field].next()
		}
		commands[seat], pitches[seat] = values.command()
	}
	session.Replay(commands, pitches)
	p.tick++

	r, hash := p.recording, p.World.Hash()
	if p.tick%hashEvery == 0 && hash != binary.LittleEndian.Uint64(r.hashes[(p.tick/hashEvery-1)*hashSize:]) {
		return false
	}
	return byte(hash) == r.marks[p.tick-1]
}
