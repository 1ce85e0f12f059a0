package condition

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// test answers the condition's own question. While it is not open, no state holds and no moment is noted.
func (w *Watch) test(t *Tick, open bool) bool {
	switch w.Test {
	case level.TestAll, level.TestAny:
		return w.testParts(t, open)
	case level.TestNot:
		w.parts[0].update(t, true)
		return open && !w.parts[0].holds
	case level.TestOrder:
		return w.testOrder(t, open)
	case level.TestWait:
		if open {
			w.waited = min(motion.Snap(w.waited+t.Seconds), w.Wait)
		}
		return open && w.waited >= w.Wait
	}
	if w.Test.IsMoment() {
		w.noteMoments(t, open)
		return w.have >= w.Count
	}
	if w.have = 0; open {
		w.countStates(t)
	}
	return w.have >= w.Count
}

func (w *Watch) testParts(t *Tick, open bool) bool {
	w.have = 0
	for _, part := range w.parts {
		part.update(t, open)
		w.takeSeat(part)
		w.triggered = w.triggered || part.triggered
		if part.holds {
			w.have++
		}
	}
	return w.have == len(w.parts) || w.Test == level.TestAny && w.have > 0
}

func (w *Watch) testOrder(t *Tick, open bool) bool {
	if w.have == len(w.parts) {
		return true
	}
	part := w.parts[w.have]
	part.update(t, open)
	w.takeSeat(part)
	w.triggered = part.triggered
	if part.holds {
		if w.have++; len(part.Do) > 0 {
			t.Met = append(t.Met, Met{part.Condition, part.seat})
		}
	}
	return w.have == len(w.parts)
}

func (w *Watch) countStates(t *Tick) {
	if len(w.Who) > 0 {
		w.countPresent(t)
		return
	}
	for i := range max(len(w.What), 1) {
		count, seat := t.Count(w.Condition, w.what(i))
		if w.met[i] = count > 0; w.met[i] {
			w.have, w.seat = w.have+count, seat
		}
	}
}

// what returns one of the condition's What, or nothing for a condition that has none.
func (w *Watch) what(i int) level.Ref {
	if len(w.What) == 0 {
		return level.Ref{}
	}
	return w.What[i]
}

// countPresent counts those of Who who are in, on or near any of What. A pack is where its dog is.
func (w *Watch) countPresent(t *Tick) {
	if sort := w.Who[0].Sort; sort.IsDog() {
		for _, dog := range t.Dogs() {
			if _, present := w.placeOf(t, dog.Body); !present {
				continue
			}
			if w.have, w.seat = w.have+1, dog.Seat; sort == level.SortDogs {
				w.have += dog.Pack
			}
		}
		return
	}
	for i, ref := range w.Who {
		body, there := t.Body(ref)
		var place level.Ref
		if there {
			place, there = w.placeOf(t, body)
		}
		if w.met[i] = there; there {
			w.have, t.Placed = w.have+1, append(t.Placed, Placed{ref, place, w.Gathers, i})
		}
	}
}

func (w *Watch) placeOf(f Facts, body Body) (place level.Ref, present bool) {
	for _, place := range w.What {
		if w.IsAt(f, body, place) {
			return place, true
		}
	}
	return place, false
}

// IsAt reports whether a body is in, on or near one of the condition's places.
func (w *Watch) IsAt(f Facts, body Body, place level.Ref) bool {
	switch {
	case w.Test != level.TestNear:
		return along(body, func(at Body) bool { return f.Within(place, at) })
	case place.Sort == level.SortRudi:
		for _, dog := range f.Dogs() {
			if dog.Gap(body) <= w.Within {
				return true
			}
		}
		return false
	}
	other, there := f.Body(place)
	return there && other.Gap(body) <= w.Within
}

// along reports whether a test holds anywhere on a body's last step, so that nothing fast skips a thin ring.
func along(body Body, test func(Body) bool) bool {
	const stride, most = 0.5, 8
	samples := 1 + int(min(body.Step.Len()/stride, most-1))
	back := body.Step.Scale(-1 / float64(samples))
	for range samples {
		if test(body) {
			return true
		}
		body.Base = body.Base.Add(back)
	}
	return false
}
