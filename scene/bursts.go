package scene

import (
	"rudi-foodi/debris"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const (
	cratePieces = 14 // for each part
	catcherBits = 240
)

var catcherColors = [...]level.Color{0x2f7f9e, 0x2f7f9e, 0x28405e, 0xffd23f, 0xe63946}

var (
	crateBurst = debris.Burst{
		Side: debris.Range{Low: 0.5, High: 1.6}, Spin: 15,
		Outward: debris.Range{Low: 8, High: 45}, Upward: debris.Range{Low: 30, High: 85},
	}
	catcherBurst = debris.Burst{
		Side: debris.Range{Low: 0.3, High: 1.2}, Spin: 15,
		Outward: debris.Range{Low: 20, High: 90}, Upward: debris.Range{Low: 20, High: 130},
	}
)

// debrisPace returns how many seconds pass for the debris in one second: an ending's blast is in slow motion at first.
func (w *World) debrisPace() float64 {
	const slowest, bossPace = 0.04, 0.3
	switch {
	case w.Meteor.Struck && w.Mode == ModeMeteor:
		t := motion.Progress(w.Meteor.BlastTime, 0, rules.BlastEnds)
		return motion.Lerp(slowest, 1, t*t*t*t*t*t*t*t)
	case w.Mode == ModeBoss:
		return bossPace
	}
	return 1
}

func (w *World) explodeCatcher() {
	const height = 6
	for i := range catcherBits {
		at := w.BossPlace().Raised(w.scenery.Between(0, height))
		w.throw(debris.Piece{Position: at, Color: catcherColors[i%len(catcherColors)]}, catcherBurst)
	}
}

func (w *World) burstCrate(crate int, player *Player) {
	at := player.Position
	for i := range w.Level.Parts {
		part := &w.Level.Parts[i]
		if part.Crate != crate {
			continue
		}
		at = w.centerOf(part)
		for range cratePieces {
			inside := w.scenery.Heading().Raised(w.scenery.Between(-1, 1)).Times(part.Size).Scale(0.4)
			w.throw(debris.Piece{Position: at.Add(inside), Color: part.Material.Color}, crateBurst)
		}
	}
	w.report(Event{Kind: Burst, Seat: player.Seat, At: at})
}

func (w *World) centerOf(part *level.Part) motion.Vec {
	if part.Mover == 0 {
		return part.Center
	}
	look := w.Groups.Look(part.Mover, w.LevelTime)
	return look.Place(part.Center)
}

func (w *World) throw(piece debris.Piece, burst debris.Burst) {
	w.Debris.Add(burst.Launch(piece, &w.scenery))
}
