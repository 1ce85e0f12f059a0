package job

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
)

// bring offers the things or creatures that are to get to a place.
func (s *search) bring(w *condition.Watch) {
	before := s.distance
	for i, ref := range w.Who {
		if body, there := s.Body(ref); there && w.Lacks(condition.Who, i) {
			s.move(w, ref, body)
		}
	}
	if s.distance == before { // all that are left have yet to appear
		for _, ref := range w.Who {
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
	nearest := math.Inf(1)
	for i, place := range w.What {
		if !w.Lacks(condition.What, i) {
			continue
		}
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
