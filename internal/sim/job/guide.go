package job

import (
	"math"
	"slices"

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
	NearestPowerUp(to motion.Vec, kinds ...level.PowerUpKind) (motion.Vec, bool)
}

// Guide works out tasks from conditions.
type Guide struct {
	World
	Level *level.Level
	Rules *script.Rules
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
		if _, there := g.Body(toy); there || how[toy.Index] == nil {
			s.act(Collect, toy)
		} else {
			s.meet(how[toy.Index])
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
	if task.Held {
		distance = -1 / (1 + task.To.Distance(s.dog.Base))
	}
	if distance < s.distance {
		s.best, s.distance = task, distance
	}
}

var verbs = map[level.Test]Verb{
	level.TestCarry: Take, level.TestDug: Dig, level.TestToppled: Hit, level.TestFound: Collect,
	level.TestBark: Bark, level.TestGreet: Greet, level.TestHit: Hit,
}

// causes are the effects that make each test true, for the tests that no dog can meet by himself.
var causes = map[level.Test]level.EffectKind{level.TestShown: level.DoShow, level.TestLit: level.DoLight, level.TestMind: level.DoTell}

func (s *search) meet(whole *condition.Watch) {
	w := whole.Pending()
	switch verb, direct := verbs[w.Test]; {
	case w.Holds():
	case len(w.Who) > 0 && !w.Who[0].Sort.IsDog():
		s.bring(w)
	case direct:
		for ref := range w.Unmet() {
			s.act(verb, ref)
		}
	case len(w.Who) > 0:
		s.visit(w)
	default:
		s.meetIndirectly(w)
	}
}

func (s *search) meetIndirectly(w *condition.Watch) {
	switch w.Test {
	case level.TestDid:
		s.offer(Task{Verb: Do, Action: w.Action, At: s.dog.Base})
	case level.TestEaten:
		s.collect(s.NearestTreat(s.dog.Base))
	case level.TestPack:
		s.gather()
	case level.TestSize:
		if kind, exists := w.Size.PowerUp(); exists {
			s.collect(s.NearestPowerUp(s.dog.Base, kind))
		}
	case level.TestDone:
		for ref := range w.Unmet() {
			if ref.Sort == level.SortRule {
				s.fire(ref.Index)
			}
		}
	case level.TestShown, level.TestLit, level.TestMind:
		for ref := range w.Unmet() {
			s.cause(causes[w.Test], ref)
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
	at, exists := s.NearestPowerUp(s.dog.Base, level.PowerUpClone3, level.PowerUpClone1)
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
	for rule := range s.Rules.Causes(kind, target) {
		s.fire(rule)
	}
}

// fire offers what would fire a rule.
func (s *search) fire(rule int) {
	const deepest = 4
	if s.depth < deepest && s.detours < detours {
		s.depth, s.detours = s.depth+1, s.detours+1
		s.meet(s.Rules.Condition(rule))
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

// bring offers the things or creatures that are to get to a place.
func (s *search) bring(w *condition.Watch) {
	who := w.Unmet()
	if w.Test == level.TestHit {
		who = slices.Values(w.Who)
	}
	before := s.distance
	for ref := range who {
		if body, there := s.Body(ref); there {
			s.move(w, ref, body)
		}
	}
	if s.distance == before { // all that are left have yet to appear
		for ref := range who {
			if _, there := s.Body(ref); !there {
				s.cause(level.DoShow, ref)
			}
		}
	}
}

func (s *search) move(w *condition.Watch, ref level.Ref, body condition.Body) {
	task := Task{Verb: Herd, What: ref, At: body.Base, Radius: reach(body), Marked: ref, Mark: body.Base}
	arriving := false
	if ref.Sort == level.SortThing {
		thing, carrier := &s.Level.Things[ref.Index], s.Carrier(ref.Index)
		if task.Verb, task.Held = Push, carrier == s.dog.Seat; thing.Carry {
			task.Verb = Carry
		}
		if thing.Dogs > 1 {
			task.Dogs = thing.Dogs
		}
		if arriving = task.Held; !task.Held && (carrier != condition.NoSeat || !s.manages(thing.Dogs)) {
			return
		}
	} else if arriving = s.Follows(ref.Index); arriving {
		task.Verb = Lead
	}
	if !task.Held && body.Base.Distance(s.dog.Base) >= s.distance || !s.aim(&task, w) {
		return
	}
	if arriving {
		task.Marked, task.Mark = task.Where, task.To
	}
	s.offer(task)
}

// aim gives a task the nearest of a condition's places that is still empty, or else the nearest.
func (s *search) aim(task *Task, w *condition.Watch) (found bool) {
	const taken = 1e4 // further than anything in a level
	places, nearest := slices.Values(w.What), math.Inf(1)
	if w.Test == level.TestHit {
		places = w.Unmet()
	}
	for place := range places {
		body, there := s.Body(place)
		if !there {
			s.cause(level.DoShow, place)
			continue
		}
		distance := body.Base.Distance(task.At)
		if len(w.What) > 1 && w.Test != level.TestHit && s.occupied(w, place) {
			distance += taken
		}
		if distance < nearest {
			task.Where, task.Within, nearest, found = place, reach(body)+w.Within, distance, true
		}
	}
	if found {
		task.To = s.Spot(task.Where)
	}
	return found
}

func (s *search) occupied(w *condition.Watch, place level.Ref) bool {
	return slices.ContainsFunc(w.Who, func(ref level.Ref) bool {
		body, there := s.Body(ref)
		return there && w.IsAt(s.World, body, place)
	})
}
