package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// means is how he hopes to get to a goal. When a search finds no way, he tries the next.
type means uint8

const (
	onFoot means = iota
	byGlide
	asSmall
	asBig
	noMeans
)

// need is the size that he must be for the way that he has found.
type need struct {
	size powerups.Size
	kind powerups.Kind
	at   motion.Vec // where the way ends
}

var noNeed need

var normalBuild = build{height: entities.NormalHeight, moves: true}

var builds = [...]build{
	powerups.SizeNormal: normalBuild,
	powerups.SizeSmall:  {height: entities.SmallHeight, moves: true},
	powerups.SizeBig:    {height: entities.BigHeight, moves: true, bursts: true},
}

// errand is where a pilot with a job wants to get to. With neither field set, that is any treat.
type errand struct {
	goal    goal                     // if it has a target
	fetches func(powerups.Kind) bool // any power-up of these kinds
}

// journey is how an errand is going.
type journey struct {
	errand  errand
	planned motion.Vec // where its goal was when he last looked for a way
	means   means
	need    need
	lost    int        // how often in a row he has found no way
	miss    motion.Vec // the nearest that he could get then
	looked  look
	hung    goal // the last of which he asked whether it is aloft
}

// goTo takes him to a goal, which may move.
func (p *Pilot) goTo(w *scene.World, g goal) wish {
	const share = 0.3 // of the way, by which it may move before he looks for a new one
	moved := p.planned.Distance(g.at) > max(2, share*g.at.Distance(p.dog.Position))
	if p.errand.goal.target == nil || moved && p.dog.Grounded && p.need == noNeed && !p.searching {
		p.dropRoute()
		p.planned = g.at
	}
	p.errand = errand{goal: g}
	return p.travel(w)
}

// fetch takes him to the nearest power-up of some kinds.
func (p *Pilot) fetch(w *scene.World, kinds func(powerups.Kind) bool) wish {
	if p.errand.fetches == nil {
		p.dropRoute()
	}
	p.errand = errand{fetches: kinds}
	return p.travel(w)
}

// graze takes him from treat to treat.
func (p *Pilot) graze(w *scene.World) wish {
	if p.errand.fetches != nil || p.errand.goal.target != nil {
		p.dropRoute()
	}
	p.errand = errand{}
	return p.travel(w)
}

func (p *Pilot) dropRoute() {
	p.route, p.flight, p.glide, p.searching, p.boarding = p.route[:0], nil, nil, false, 0
}

// errandGoals returns what the next search is for, and turns to the chart for it.
func (p *Pilot) errandGoals(w *scene.World) []goal {
	size := w.Player(p.seat).Powers.Size
	if p.means == asSmall || p.means == asBig {
		size = [...]powerups.Size{asSmall: powerups.SizeSmall, asBig: powerups.SizeBig}[p.means]
	}
	p.chart = p.Atlas.chartNow(w, builds[size], p.obstacles(w, math.Inf(1)))
	switch {
	case p.lacksSize(w):
		goals := p.powerUpGoals(w, func(kind powerups.Kind) bool { return kind == p.need.kind })
		for i := range goals {
			goals[i].handicap += 2 * goals[i].at.Distance(p.need.at) // it wears off
		}
		return goals
	case p.errand.fetches != nil:
		return p.powerUpGoals(w, p.errand.fetches)
	case p.errand.goal.target == nil:
		return p.listGoals(w)
	}
	g := p.errand.goal
	p.planned = g.at
	if snack, found := p.snackOnTheWay(w, g.at); found && p.means == onFoot {
		return append(p.goals[:0], snack)
	}
	g.aloft = p.chart.aloft(g)
	return append(p.goals[:0], g)
}

func (p *Pilot) lacksSize(w *scene.World) bool {
	return p.need != noNeed && w.Player(p.seat).Powers.Size != p.need.size
}

func (p *Pilot) powerUpGoals(w *scene.World, kinds func(powerups.Kind) bool) []goal {
	goals := p.goals[:0]
	for i, item := range w.PowerUps.Items {
		if item.Present && kinds(item.Tag) {
			g := goal{at: item.At, reach: scene.PowerUpReach, handicap: mishapHandicap * float64(p.missed[item.At]), item: i}
			g.aloft = p.chart.aloft(g)
			goals = append(goals, g)
		}
	}
	p.goals = goals
	return goals
}

// snackOnTheWay returns a treat, a stack or a clone that is worth its detour, as anyone would take it in passing.
func (p *Pilot) snackOnTheWay(w *scene.World, to motion.Vec) (best goal, found bool) {
	const far, sight, treatDetour, powerDetour = 25, 30, 2, 12
	from := p.dog.Position
	if from.Distance(to) < far || p.need != noNeed || p.task.TimeLeft > 0 || !p.dog.Grounded {
		return best, false
	}
	nearest := float64(sight)
	offer := func(g goal, worth float64) {
		distance := g.at.Distance(from)
		if distance < nearest && distance+g.at.Distance(to)-from.Distance(to) < worth && p.missed[g.at] == 0 && !p.partnerIsNearer(w, g.at) {
			if under, ok := p.under(g); ok && p.inPlainView(w, from, under.at, shortCutMargin) {
				best, nearest, found = g, distance, true
			}
		}
	}
	for i, item := range w.PowerUps.Items {
		if item.Present && (item.Tag == powerups.Speed || isClone(item.Tag) && len(w.Players) == 1) {
			offer(goal{at: item.At, reach: scene.PowerUpReach, item: i}, powerDetour)
		}
	}
	for i, item := range w.Treats.Items {
		if item.Present {
			offer(goal{at: item.At, reach: scene.TreatReach, item: i, treat: true}, treatDetour)
		}
	}
	return best, found
}

// foundWay notes a search's success. It reports false if he must first change his size.
func (p *Pilot) foundWay(found way) (usable bool) {
	means := p.means
	p.means, p.lost = onFoot, 0
	switch means {
	case asSmall:
		p.need = need{powerups.SizeSmall, powerups.Small, found.goal.at}
	case asBig:
		p.need = need{powerups.SizeBig, powerups.Big, found.goal.at}
	}
	return means < asSmall
}

// foundNoWay turns to the next means. After the last he waits, since the level may yet change, and now and then wanders.
func (p *Pilot) foundNoWay(w *scene.World) {
	const wanderEvery = 3
	if p.miss = p.dog.Position; p.search.nearest != nowhere {
		p.miss = p.chart.places[p.search.nearest].at
	}
	offers := func(kind powerups.Kind) bool {
		return p.need == noNeed && slices.Contains(w.Level.PowerUpKinds, level.PowerUpKind(kind))
	}
	for p.means++; p.means == asSmall && !offers(powerups.Small) || p.means == asBig && !offers(powerups.Big); {
		p.means++
	}
	if p.means < noMeans {
		p.sincePlan = thinkSeconds
		return
	}
	what := p.task.What
	if p.mound.Sort != level.SortNone && p.errand.goal.at == w.Level.Mounds[p.mound.Index].At {
		what = p.mound
	}
	p.unreachable[what]++
	p.lost++
	p.means, p.need, p.wandering, p.escape = onFoot, noNeed, wanderSeconds, wish{}
	if p.lost%wanderEvery == 0 || len(p.search.starts) == 0 {
		p.escape = p.flee(p.dog.Position, p.random.Heading(), wish{velocity: p.random.Heading().Scale(plainZoom)})
	}
}
