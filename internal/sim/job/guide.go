package job

import (
	"math"

	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/script"
)

// World is what a Guide needs to know beyond the conditions' facts.
type World interface {
	condition.Facts
	// Spot returns where a dog would stand to be in, on or at something.
	Spot(ref level.Ref) motion.Vec
	// Carrier returns the seat of the dog who has a thing in his mouth, or condition.NoSeat.
	Carrier(thing int) int
	// Follows reports whether a creature goes after a dog of its own accord.
	Follows(creature int) bool
	NearestTreat(to motion.Vec) (motion.Vec, bool)
	NearestPowerUp(to motion.Vec, kinds PowerUpKinds) (motion.Vec, bool)
}

// PowerUpKinds is a set of kinds: bit n stands for level.PowerUpKind(n).
type PowerUpKinds uint8

// Has reports whether a kind is among them.
func (k PowerUpKinds) Has(kind level.PowerUpKind) bool { return k&(1<<kind) != 0 }

// Guide works out tasks from conditions.
type Guide struct {
	World
	Level *level.Level
	Rules *script.Rules

	Handicap func(Task) float64 // if set: how much further a task counts as being, from 0 up
}

// detours is how many rules a search for one task may look into.
const detours = 64

// search looks for the nearest thing that one dog can do.
type search struct {
	Guide
	dog      condition.Dog
	best     Task
	distance float64
	depth    int // of rules within rules
	detours  int
}

func (g Guide) search(dog condition.Dog) search {
	return search{Guide: g, dog: dog, best: Task{Verb: Wait}, distance: math.Inf(1)}
}

// Task returns what a dog is to do next to meet a condition.
func (g Guide) Task(w *condition.Watch, dog condition.Dog) Task {
	s := g.search(dog)
	s.meet(w)
	return s.best
}

// Prize returns what a dog is to do for the nearest of some toys, each of which may have a condition that says how.
// Failing that it leads to a treat, if he is hungry.
func (g Guide) Prize(toys []level.Ref, how []*condition.Watch, hungry bool, dog condition.Dog) Task {
	s := g.search(dog)
	for _, toy := range toys {
		if way := how[toy.Index]; way == nil || way.Holds() {
			s.act(Collect, toy)
		} else {
			s.meet(way)
		}
	}
	if s.best.Verb == Wait && hungry {
		s.collect(g.NearestTreat(dog.Base))
	}
	if s.best.Verb == Wait {
		return Task{}
	}
	return s.best
}

// offer keeps a task if it is the nearest so far. What he has in his mouth comes before all else.
func (s *search) offer(task Task) {
	distance := task.At.Distance(s.dog.Base)
	if s.Handicap != nil {
		distance += s.Handicap(task)
	}
	if task.Held {
		distance = -1 / (1 + task.To.Distance(s.dog.Base))
	}
	if distance < s.distance {
		s.best, s.distance = task, distance
	}
}

// verbs are for the ways in which a dog does something to each of a condition's What.
var verbs = map[level.Way]Verb{level.ByTaking: Take, level.ByDigging: Dig, level.ByHitting: Hit, level.ByBarking: Bark, level.ByGreeting: Greet}

func (s *search) meet(whole *condition.Watch) {
	w := whole.Pending()
	switch verb, direct := verbs[w.Test.Way()]; {
	case w.Holds():
	case len(w.Who) > 0 && !w.Who[0].Sort.IsDog():
		s.bring(w)
	case direct:
		for i, ref := range w.What {
			if w.Lacks(condition.What, i) {
				s.act(verb, ref)
			}
		}
	case len(w.Who) > 0:
		s.visit(w)
	default:
		s.meetIndirectly(w)
	}
}

func (s *search) meetIndirectly(w *condition.Watch) {
	switch w.Test.Way() {
	case level.ByAction:
		s.offer(Task{Verb: Do, Action: w.Action, At: s.dog.Base})
	case level.ByGathering:
		s.gather()
	case level.ByResizing:
		if kind, exists := w.Size.PowerUp(); exists {
			s.collect(s.NearestPowerUp(s.dog.Base, 1<<kind))
		}
	}
	for i, ref := range w.What {
		switch {
		case !w.Lacks(condition.What, i):
		case ref.Sort == level.SortRule:
			s.fire(ref.Index)
		case w.Test.Way() == level.ByRule:
			s.cause(w.Test.Cause(), ref)
		}
	}
}

// act offers a verb on something or, while that is absent, whatever would show it.
func (s *search) act(verb Verb, ref level.Ref) {
	body, there := s.Body(ref)
	switch {
	case !there:
		s.cause(level.DoShow, ref)
	case ref.Sort != level.SortThing || s.manages(s.Level.Things[ref.Index].Dogs):
		s.offer(Task{Verb: verb, What: ref, At: body.Base, Radius: reach(body), Marked: ref, Mark: body.Base})
	}
}

func reach(body condition.Body) float64 { return body.Radius + min(body.Half.X, body.Half.Z) }

func (s *search) collect(at motion.Vec, exists bool) {
	if exists {
		s.offer(Task{Verb: Collect, At: at, Mark: at})
	}
}

// gather offers a power-up that brings clones, and reports whether one is left.
func (s *search) gather() bool {
	at, exists := s.NearestPowerUp(s.dog.Base, 1<<level.PowerUpClone3|1<<level.PowerUpClone1)
	s.collect(at, exists)
	return exists
}

// manages reports whether there are so many dogs, or no more to be had. Otherwise it offers a way to more.
func (s *search) manages(dogs int) bool {
	for _, dog := range s.Dogs() {
		dogs -= 1 + dog.Pack
	}
	return dogs <= 0 || !s.gather()
}

func (s *search) cause(kind level.EffectKind, target level.Ref) {
	for _, rule := range s.Rules.Causes(kind, target) {
		s.fire(rule)
	}
}

// fire offers what would fire a rule.
func (s *search) fire(rule int) {
	const deepest = 4
	if w := s.Rules.Awaited(rule); w != nil && s.depth < deepest && s.detours < detours {
		s.depth, s.detours = s.depth+1, s.detours+1
		s.meet(w)
		s.depth--
	}
}

// visit offers the places in, on or near which a dog is to be.
func (s *search) visit(w *condition.Watch) {
	task := Task{Verb: Go}
	if w.For > 0 || w.Count > 1 {
		task.Verb = Stand
	}
	if w.Who[0].Sort == level.SortDogs && w.Count > 1 {
		if task.Dogs = w.Count; !s.manages(w.Count) {
			return
		}
	}
	for _, ref := range w.What {
		body, there := s.Body(ref)
		if !there {
			s.cause(level.DoShow, ref)
			continue
		}
		task.What, task.At, task.Radius = ref, s.Spot(ref), reach(body)+w.Within
		task.Marked, task.Mark = ref, task.At
		s.offer(task)
	}
}
