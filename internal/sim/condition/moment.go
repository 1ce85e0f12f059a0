package condition

import "rudi-foodi/internal/sim/level"

// How close two bodies come for a hit, and how far they must part before the next.
const (
	hitGap  = 0.5
	partGap = 1.5
)

// noteMoments remembers each of What to which the condition's moment happens.
func (w *Watch) noteMoments(t *Tick, open bool) {
	for i := range max(len(w.What), 1) {
		happened, seat := w.happens(t, i)
		if !happened || !open {
			continue
		}
		if w.triggered, w.seat = true, seat; !w.met[i] {
			w.met[i], w.have = true, w.have+1
		}
	}
}

func (w *Watch) happens(t *Tick, i int) (yes bool, seat int) {
	if w.Test == level.TestHit {
		was := w.touching[i]
		w.touching[i], seat = w.touched(t, w.What[i], was)
		return w.touching[i] && !was, seat
	}
	count, seat := t.Count(w.Condition, w.what(i))
	return count > 0, seat
}

// BarksAt reports whether the bark that he gave in this tick, if any, reaches something.
func (d *Dog) BarksAt(f Facts, ref level.Ref) bool {
	if d.Bark == 0 {
		return false
	}
	body, there := f.Body(ref)
	return there && body.Gap(Body{Base: d.Base, Height: d.Height}) <= d.Bark
}

// touched reports whether any of Who touches a target, or still does.
func (w *Watch) touched(f Facts, target level.Ref, still bool) (yes bool, seat int) {
	other, there := f.Body(target)
	if !there {
		return false, NoSeat
	}
	gap := hitGap
	if still {
		gap = partGap
	}
	touches := func(body Body) bool {
		if target.Sort != level.SortGroup {
			return body.Gap(other) <= gap
		}
		body.Base.Y, body.Radius, body.Height = body.Base.Y-gap, body.Radius+gap, body.Height+gap+gap
		return f.Touches(target.Index, body)
	}
	if w.Who[0].Sort.IsDog() {
		for _, dog := range f.Dogs() {
			if along(dog.Body, touches) {
				return true, dog.Seat
			}
		}
		return false, NoSeat
	}
	for _, ref := range w.Who {
		if body, there := f.Body(ref); there && ref != target && along(body, touches) {
			return true, NoSeat
		}
	}
	return false, NoSeat
}
