package creatures

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/wire"
)

// MostReports is how many creatures one snapshot tells of. A snapshot must fit one datagram, and a report takes up to 19 bytes.
const MostReports = 14

// longestGuess is for how many seconds a guest takes a creature to go on as it was last reported.
const longestGuess = 1.2

// Report is what a guest is told of one creature.
type Report struct {
	actor.Actor
	Velocity motion.Vec
}

// Describe carries the report in a snapshot, rounded to what can be seen.
func (r *Report) Describe(c *wire.Codec) {
	const farthest, fastest, mostMinds = 4000, 200, 255
	wire.Int(c, &r.ID, 0, level.MaxCreatures-1)
	if c.Flags(&r.Absent); r.Absent {
		return
	}
	for _, along := range [...]*float64{&r.Position.X, &r.Position.Y, &r.Position.Z} {
		rounded(c, along, 1.0/8, farthest)
	}
	rounded(c, &r.Velocity.X, 0.5, fastest)
	rounded(c, &r.Velocity.Z, 0.5, fastest)
	rounded(c, &r.Heading, 0.05, math.Pi)
	wire.Int(c, &r.Mind, 0, mostMinds)
	wire.Int(c, &r.Bubble, 0, level.Bubbles-1)
	calls := r.Calls % 64 // one byte
	wire.Int(c, &calls, 0, 63)
	r.Calls = calls
	c.Flags(&r.Airborne)
}

// rounded carries a number within ±limit as a whole number of steps.
func rounded(c *wire.Codec, value *float64, step, limit float64) {
	steps, most := int(math.Round(*value/step)), int(math.Ceil(limit/step))
	wire.Int(c, &steps, -most, most)
	*value = motion.Mul(float64(steps), step)
}

// after returns where the creature should be so many seconds after the report.
func (r *Report) after(seconds float64) motion.Vec {
	return r.Position.Add(r.Velocity.Scale(min(seconds, longestGuess)))
}

// Reporter chooses the creatures that one guest hears of. Each gathers priority while it goes untold: the faster the
// nearer it is, and the more wrong the guest is about it. So every one is told again in time, whatever was lost.
type Reporter struct {
	told  []told
	order []int
}

type told struct {
	Report
	at       float64 // the Crowd's time
	priority float64
}

// Choose returns the reports for the next snapshot of a guest whose dogs are at some places. Those beyond a radius are absent to him.
func (r *Reporter) Choose(cr *Crowd, from []motion.Vec, radius float64) []Report {
	const routine, changed, closest = 0.1, 10, 20
	for i := len(r.told); i < len(cr.All); i++ {
		r.told, r.order = append(r.told, told{Report: Report{Actor: actor.Actor{Absent: true}}}), append(r.order, i)
	}
	report := func(c *Creature) Report {
		if c.Absent || c.Position.DistanceToNearest(from) > radius {
			return Report{Actor: actor.Actor{ID: c.ID, Absent: true}}
		}
		return Report{c.Actor, c.Position.Sub(c.Previous).Flat().Scale(clock.StepsPerSecond)}
	}
	for i := range cr.All {
		now, last := report(&cr.All[i]), &r.told[i]
		wrong := routine + now.Position.Distance(last.after(cr.now-last.at)) + math.Abs(motion.WrapAngle(now.Heading-last.Heading))
		if now.Absent != last.Absent || now.Mood != last.Mood {
			wrong = changed
		}
		last.priority += min(wrong, changed) / (closest + cr.All[i].Position.DistanceToNearest(from))
	}
	slices.SortFunc(r.order, func(a, b int) int { return cmp.Or(cmp.Compare(r.told[b].priority, r.told[a].priority), a-b) })
	var reports []Report
	for _, i := range r.order[:min(len(r.order), MostReports)] {
		r.told[i] = told{Report: report(&cr.All[i]), at: cr.now}
		reports = append(reports, r.told[i].Report)
	}
	return reports
}

// Hear makes a guest's Crowd believe reports. It is false if they do not fit the level.
func (cr *Crowd) Hear(reports []Report) bool {
	for _, r := range reports {
		if r.ID >= len(cr.All) || r.Mind >= len(cr.level.Minds) {
			return false
		}
		c := &cr.All[r.ID]
		c.report, c.reportedAt = r, cr.now
		if r.Absent {
			c.Absent = true
			continue
		}
		const jump = 25 // further than this, it was put there
		if c.Absent || c.Position.Distance(r.Position) > jump {
			c.Position, c.Heading = r.Position, r.Heading
		}
		c.Absent, c.Mood = false, r.Mood
	}
	return true
}

// Forget empties a guest's Crowd until he hears of each creature.
func (cr *Crowd) Forget() {
	for i := range cr.All {
		cr.All[i].Absent = true
	}
}

// Guess is Step for a guest's Crowd: each creature goes on as reported, and closes smoothly on any correction.
func (cr *Crowd) Guess(dt float64) {
	const closing motion.Rate = 14
	cr.now = motion.Snap(cr.now + dt)
	share := closing.Share(dt)
	for i := range cr.All {
		if c := &cr.All[i]; !c.Absent {
			c.Previous, c.PreviousHeading = c.Position, c.Heading
			c.Position = c.Position.Lerp(c.report.after(cr.now-c.reportedAt), share)
			c.Heading = motion.LerpAngle(c.Heading, c.report.Heading, share)
		}
	}
}
