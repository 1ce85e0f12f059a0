package scene

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// The meteor falls over the origin.
const (
	MeteorRadius = 67
	meteorStart  = 260
	meteorStrike = 65
	meteorSpeed  = 32 // per second
)

const blastSeen = 0.4 // seconds of the blast that even a press cannot skip

// Meteor is the rock that the star brings down, and its blast. Its zero value is none.
type Meteor struct {
	Height    float64
	Struck    bool
	BlastTime float64 // seconds since the strike
	DogPiece  int     // once it has struck, the piece of debris that was the first dog's body

	skipped bool
}

// Approach returns how far the meteor has come, from 0 when the star is taken to 1 at the strike.
func (m Meteor) Approach() float64 {
	if m.Height == 0 {
		return 0
	}
	return motion.Progress(m.Height, meteorStart, meteorStrike)
}

func (w *World) startMeteor(finder *Player) {
	w.report(Event{Kind: StarTaken, Seat: finder.Seat, At: w.Star.At})
	w.Star.Present = false
	w.Meteor = Meteor{Height: meteorStart}
	w.Totals.Meteors++
	if w.rules.MeteorMends {
		w.Prizes.AddBadge(w.Level.Number)
	}
	w.seedScenery() // so that the blast is the same for every guest, whichever crates he saw burst
	for _, player := range w.Players {
		player.Rest(w.Terrain)
	}
	w.holdStill()
	w.switchTo(ModeMeteor)
}

func (w *World) updateMeteor(commands input.Commands, dt float64) {
	if w.Meteor.Struck {
		w.updateBlast(commands, dt)
		return
	}
	for _, player := range w.Players {
		w.standBy(player, player.Position, dt)
	}
	w.Meteor.Height = motion.Snap(w.Meteor.Height - motion.Mul(meteorSpeed, dt))
	if w.Meteor.Height <= meteorStrike {
		w.Meteor.Struck = true
		w.holdStill()
		w.explodeRoom()
		w.report(Event{Kind: Struck})
	}
}

func (w *World) updateBlast(commands input.Commands, dt float64) {
	const steering = input.Up | input.Down | input.Left | input.Right // pressed again and again while held
	meteor := &w.Meteor
	meteor.BlastTime += dt
	for _, player := range w.Players {
		meteor.skipped = meteor.skipped || commands[player.Seat].Pressed&^steering != 0
	}
	over := func(seconds float64) bool {
		return meteor.BlastTime >= seconds || meteor.skipped && meteor.BlastTime >= blastSeen
	}
	switch {
	case w.rules.MeteorMends:
		if w.passage.to == nowhere && over(rules.BlastEnds-fadeSeconds) {
			w.leave(toMendedLevel, fadeSeconds)
		}
	case w.lastLevel():
		if over(rules.BlastEnds) {
			w.end(Blasted)
		}
	case w.passage.to == nowhere && over(rules.BlastEnds-fadeSeconds):
		w.leave(toSkippedLevel, fadeSeconds)
	}
}

// mend puts the level back as it was when the star was taken. The blast only made debris in its likeness.
func (w *World) mend() {
	w.Meteor, w.passage = Meteor{}, passage{arriving: fadeSeconds}
	w.Debris.Clear()
	w.switchTo(ModePlay)
}
