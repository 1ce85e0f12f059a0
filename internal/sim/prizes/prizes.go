// Package prizes is what the players have won: five prizes and a badge in each level.
package prizes

import (
	"math/bits"

	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/wire"
)

// Set is the prizes of one level: bit n stands for level.Prize(n). Replays and saves store these numbers.
type Set uint8

// All is every prize of a level.
const All Set = 1<<level.Prizes - 1

// What Won holds of a level besides its prizes. Neither counts as one.
const (
	badge      Set = 1 << (level.Prizes + iota) // its star has been found
	unlocked                                    // it is open, whether or not the job before it is done
	everything = All | badge | unlocked
)

// Offered returns those that can be won in a level, which may hide fewer than three toys.
func Offered(l *level.Level) Set {
	if l.Number == level.Home {
		return 0
	}
	return 1<<(int(level.PrizeToy)+len(l.Toys)) - 1
}

// Has reports whether a prize is among them.
func (s Set) Has(prize level.Prize) bool { return s&(1<<prize) != 0 }

// Count returns how many there are.
func (s Set) Count() int { return bits.OnesCount8(uint8(s & All)) }

// Won is the prizes of every level, from the first. Its zero value is none.
type Won [level.Count]Set

// Most is how many prizes there are in all.
const Most = level.Count * int(level.Prizes)

// First returns so many prizes, as won by someone who leaves none behind.
func First(count int) (w Won) {
	for i := range min(count, Most) {
		w.Add(1+i/int(level.Prizes), level.Prize(i%int(level.Prizes)))
	}
	return w
}

func numbered(number int) bool { return 1 <= number && number <= level.Count }

// In returns those of the level with a number. Home has none.
func (w *Won) In(number int) Set {
	if !numbered(number) {
		return 0
	}
	return w[number-1] & All
}

// Total returns how many there are in all.
func (w *Won) Total() (total int) {
	for _, set := range w {
		total += set.Count()
	}
	return total
}

// Add awards a prize, and reports whether it is new.
func (w *Won) Add(number int, prize level.Prize) bool {
	if !numbered(number) || w.In(number).Has(prize) {
		return false
	}
	w[number-1] |= 1 << prize
	return true
}

// Badge reports whether a level's star has been found.
func (w *Won) Badge(number int) bool { return numbered(number) && w[number-1]&badge != 0 }

// AddBadge awards a level's badge.
func (w *Won) AddBadge(number int) {
	if numbered(number) {
		w[number-1] |= badge
	}
}

// Unlock opens every level up to this one.
func (w *Won) Unlock(last int) {
	for number := 2; number <= min(last, level.Count); number++ {
		w[number-1] |= unlocked
	}
}

// Merge adds all that other has.
func (w *Won) Merge(other Won) {
	for i, set := range other {
		w[i] |= set & everything
	}
}

// Jobs returns how many jobs are done.
func (w *Won) Jobs() (done int) {
	for _, set := range w {
		if set.Has(level.PrizeJob) {
			done++
		}
	}
	return done
}

// Opens reports whether a level may be entered: the first and home always, and any other once something has been won
// in it, it has been unlocked, or one of the two jobs before it is done. So a child can pass by a job that is too hard,
// but not the last but one.
func (w *Won) Opens(number int) bool {
	done := func(number int) bool { return w.In(number).Has(level.PrizeJob) }
	return number == 1 || number == level.Home ||
		numbered(number) && (w[number-1] != 0 || done(number-1) || done(number-2) && number != level.Count)
}

// Hash adds the prizes to a digest.
func (w *Won) Hash(d *digest.Digest) {
	for _, set := range w {
		d.Ints(int(set))
	}
}

// Describe carries the prizes in a message.
func (w *Won) Describe(c *wire.Codec) {
	for i := range w {
		wire.Int(c, &w[i], 0, everything)
	}
}
