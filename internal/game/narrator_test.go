package game

import (
	"slices"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/rules"
)

func TestEachStepHintAndLineIsReadAloudOnceIfThatIsAsked(t *testing.T) {
	for aloud, want := range map[bool][]string{false: nil, true: {"Wait.", "Hop.", "Good.", "Stay."}} {
		c := inYard(t, rules.Adventure, `
hints = [{ action = "jump", text = "Hop." }]
job = [{ say = "Wait.", when = { wait = 1 }, do = [{ say = "Good." }, { wait = 1 }] }, { say = "Stay.", when = { wait = 99 } }]`)
		chosen := c.keeper.Settings()
		chosen.ReadAloud = aloud
		c.keeper.SetSettings(chosen)
		var heard []string
		for range 6 * clock.StepsPerSecond {
			c.wait(1)
			heard = append(heard, c.Narration()...)
		}
		if !slices.Equal(heard, want) {
			t.Errorf("heard %q, want %q", heard, want)
		}
	}
}
