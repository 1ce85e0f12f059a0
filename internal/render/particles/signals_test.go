package particles

import (
	"slices"
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
)

func TestEverySignalAndPuffIsShownAndThenGoes(t *testing.T) {
	var signals []quest.Signal
	for kind := range quest.SignalKinds {
		if !slices.Contains([]quest.SignalKind{quest.Said, quest.Sounded, quest.PageOpened}, kind) {
			signals = append(signals, quest.Signal{Kind: kind})
		}
	}
	for puff := range level.Puffs {
		signals = append(signals, quest.Signal{Kind: quest.Puffed, Index: int(puff)})
	}
	for _, signal := range signals {
		s := New(1)
		s.EmitSignal(signal, Source{Scale: 1})
		shown := len(s.particles)
		if s.Animate(3); shown == 0 || len(s.particles) > 0 {
			t.Errorf("%+v makes %d particles, of which %d are left after 3 s", signal, shown, len(s.particles))
		}
	}
}
