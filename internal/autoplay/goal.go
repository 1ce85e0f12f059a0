package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// A handicap is how much further a goal counts as being than it is.
const (
	treatHandicap   = 12 // so a stack or a clone is worth this much of a detour
	jitterHandicap  = 10 // at most: like anyone, he does not always pick the nearest
	partnerHandicap = 40 // for what another dog is nearer to
	staleHandicap   = 20 // for each time that he has eaten at a spot, so that he sees more of the level
	mishapHandicap  = 60 // for each try that went wrong
)

// goal is a treat, a power-up or a task's target to go for.
type goal struct {
	at       motion.Vec
	reach    float64
	handicap float64
	item     int // its number among the World's treats or power-ups
	treat    bool
	aloft    bool // there is nowhere to stand beneath it

	target *target
	girth  float64 // from its middle to its furthest edge
}

// present reports whether it is still there to take.
func (g goal) present(w *scene.World) bool {
	if g.target != nil {
		return true
	}
	if g.treat {
		return g.item < len(w.Treats.Items) && w.Treats.Items[g.item].Present && w.Treats.Items[g.item].At == g.at
	}
	return g.item < len(w.PowerUps.Items) && w.PowerUps.Items[g.item].Present
}

// grabs reports whether a dog at a place can take a goal, with a jump if need be.
func (g ground) grabs(p *place, target goal) bool {
	const slack = 0.4 // he does not stop exactly at the place
	if target.target != nil {
		return g.isAt(p.at, &target)
	}
	way, reach := target.at.Sub(p.at), target.reach-slack
	if math.Abs(way.X) > reach || way.Flat().Len() > reach {
		return false
	}
	if way.Len() <= reach {
		return true
	}
	apex := min(g.arcFrom(*p).apex, g.Ceiling(p.at, g.body)-g.body.Height)
	return target.at.Distance(p.at.Flat().Raised(motion.Clamp(target.at.Y, p.at.Y, apex))) <= reach
}

// listGoals returns all that there is to go for. The next call reuses the slice.
func (p *Pilot) listGoals(w *scene.World) []goal {
	goals := p.goals[:0]
	for i, treat := range w.Treats.Items {
		if treat.Present {
			goals = append(goals, goal{at: treat.At, reach: scene.TreatReach, handicap: treatHandicap, item: i, treat: true})
		}
	}
	for i, powerUp := range w.PowerUps.Items {
		if handicap, wanted := p.appetite(w, powerUp.Tag); powerUp.Present && wanted {
			goals = append(goals, goal{at: powerUp.At, reach: scene.PowerUpReach, handicap: handicap, item: i})
		}
	}
	goals = slices.DeleteFunc(goals, func(g goal) bool { return nearStar(w.Star, g.at, g.at) })
	for i := range goals {
		g := &goals[i]
		g.handicap += mishapHandicap*float64(p.missed[g.at]) + catcherHandicap(w, p.dog.Position, g.at)
		g.aloft = p.chart.aloft(*g)
		g.handicap += staleHandicap*float64(p.taken[g.at]) + p.jitter(w, g.at)
		if p.partnerIsNearer(w, g.at) {
			g.handicap += partnerHandicap
		}
	}
	p.goals = goals
	return goals
}

// appetite says whether he goes for a kind of power-up, and with what handicap. His greed grows with the levels.
func (p *Pilot) appetite(w *scene.World, kind powerups.Kind) (handicap float64, wanted bool) {
	const stacksAtTheEnd, clonesAtTheEnd = 30, 100
	player := w.Player(p.seat)
	switch {
	case p.jobs:
		return treatHandicap, kind == powerups.Speed
	case kind == powerups.Speed:
		return 0, player.Powers.Stacks*level.Count < stacksAtTheEnd*w.Level.Number
	case kind.Clones() > 0:
		return 0, len(player.Pack.Clones)*level.Count < clonesAtTheEnd*w.Level.Number
	}
	return treatHandicap, true
}

// jitter returns a handicap that is the same for a place all through a run, and another for each seed and seat.
func (p *Pilot) jitter(w *scene.World, at motion.Vec) float64 {
	random := motion.NewRandom(uint64(w.Setup.Seed)*input.Seats+uint64(p.seat), math.Float64bits(at.X+math.Pi*at.Z))
	return random.Between(0, jitterHandicap)
}

func (p *Pilot) partnerIsNearer(w *scene.World, at motion.Vec) bool {
	return slices.ContainsFunc(w.Players, func(other *scene.Player) bool {
		return other.Seat != p.seat && other.Position.Distance(at) < p.dog.Position.Distance(at)
	})
}
