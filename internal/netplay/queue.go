package netplay

import (
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
)

// Ticks.
const (
	longestQueue = 30
	spareQueue   = 2                        // kept in hand beyond what jitter has needed
	trimEvery    = 2 * clock.StepsPerSecond // how long a queue has to be too long before it is shortened
	longestGuess = 15                       // for which a missing command is taken to be the last one again
)

// queue turns a guest's commands, which come unevenly, late or twice, into exactly one for each tick
// and each of his players.
//
// Each time it runs dry it waits, and is one longer from then on, so it grows to what the link's jitter needs.
// Where it stays longer than that, it is trimmed, so that one bad moment does not add lag for good.
type queue struct {
	waiting  []input.Commands
	received int // the number of the last of them
	ran      int // the number of the last that next has returned or skipped

	last     input.Commands
	starved  int // ticks
	ticks    int
	shortest int // since the last trim
}

func (q *queue) add(sent commands) {
	if fresh := min(sent.last-q.received, len(sent.list)); fresh > 0 {
		q.waiting, q.received = append(q.waiting, sent.list[len(sent.list)-fresh:]...), sent.last
		q.skip(len(q.waiting) - longestQueue)
	}
}

func (q *queue) next() input.Commands {
	q.shortest = min(q.shortest, len(q.waiting))
	q.ticks++
	if q.ticks%trimEvery == 0 {
		q.skip(q.shortest - 1 - spareQueue)
		q.shortest = longestQueue
	}
	if len(q.waiting) == 0 {
		q.starved++
		for place := range q.last {
			if q.last[place].Pressed = 0; q.starved > longestGuess {
				q.last[place] = input.Command{Yaw: q.last[place].Yaw}
			}
		}
		return q.last
	}
	q.last, q.starved = q.waiting[0], 0
	q.waiting = slices.Delete(q.waiting, 0, 1)
	q.ran = q.received - len(q.waiting)
	return q.last
}

// skip drops the n oldest commands, but none of their presses.
func (q *queue) skip(n int) {
	for ; n > 0; n-- {
		for place, skipped := range q.waiting[0] {
			q.waiting[1][place].Pressed |= skipped.Pressed
		}
		q.waiting = slices.Delete(q.waiting, 0, 1)
	}
}
