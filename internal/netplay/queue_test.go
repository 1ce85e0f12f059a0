package netplay

import (
	"testing"

	"rudi-foodi/internal/input"
)

func numbered(first, last int) commands {
	sent := commands{last: last}
	for number := first; number <= last; number++ {
		sent.list = append(sent.list, input.Commands{{Forward: int16(number), Pressed: input.Jump}})
	}
	return sent
}

func TestQueueRunsEachCommandOnceInOrderThenGuessesBrieflyWithoutPresses(t *testing.T) {
	var q queue
	for _, sent := range []commands{numbered(1, 2), numbered(1, 4), numbered(1, 3), numbered(3, 5)} {
		q.add(sent)
	}
	for want := 1; want <= 5; want++ {
		if got := q.next()[0]; int(got.Forward) != want || q.ran != want {
			t.Fatalf("got command %d as number %d, want %d", got.Forward, q.ran, want)
		}
	}
	for range longestGuess {
		if got := q.next()[0]; got != (input.Command{Forward: 5}) {
			t.Fatalf("guessed %+v", got)
		}
	}
	if got := q.next()[0]; got != (input.Command{}) {
		t.Errorf("a silent guest's dog goes on with %+v", got)
	}
}

func TestQueueShedsLagButNoPress(t *testing.T) {
	var q queue
	q.add(commands{last: 12, list: make([]input.Commands, 12)})
	presses := 0
	for tick := range 3 * trimEvery {
		command := input.Command{}
		if tick%20 == 14 {
			command.Pressed = input.Jump
			presses++
		}
		q.add(commands{last: 13 + tick, list: []input.Commands{{command}}})
		if q.next()[0].Pressed != 0 {
			presses--
		}
	}
	if len(q.waiting) != spareQueue || presses != 0 {
		t.Errorf("%d commands still wait, and %d presses were lost", len(q.waiting), presses)
	}
}
