package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// Replays are passed around, so nothing in one is trusted. These limits admit whatever play or a scenario can make.
const (
	maxTicks      = 10_000_000
	maxEdits      = 100_000
	maxModelFiles = 256
	maxSourceSize = 4 << 20 // bytes of all level and model files together
	maxGifts      = 10_000  // in one edit
	maxCarried    = 1e6     // for a place's coordinates, and for the stacks and bonus that a run starts with
)

// checkCounts is quick enough to call after every section, so that a flood of them is refused at once.
func (r *Recording) checkCounts() error {
	switch {
	case len(r.edits) > maxEdits:
		return fmt.Errorf("it has more than %d edits", maxEdits)
	case len(r.models) > maxModelFiles || len(r.levels) > level.Count+1: // with home
		return errors.New("it has too many level or model files")
	}
	return nil
}

func (r *Recording) validate() error {
	size := 0
	for _, source := range slices.Concat(r.models, r.levels) {
		size += len(source.Name) + len(source.Text)
	}
	switch {
	case r.Ticks < 0 || r.Ticks > maxTicks:
		return fmt.Errorf("its length of %d ticks is outside the limit of %d", r.Ticks, maxTicks)
	case len(r.marks) != r.Ticks || len(r.hashes) != r.Ticks/hashEvery*hashSize:
		return fmt.Errorf("its hashes do not cover its %d ticks", r.Ticks)
	case size > maxSourceSize:
		return fmt.Errorf("its levels are larger than the limit of %d MB", maxSourceSize>>20)
	case !plausible(r.setup):
		return errors.New("its start is out of range")
	}
	earliest := 0
	for i, edit := range r.edits {
		if edit.Tick < earliest || edit.Tick > r.Ticks {
			return fmt.Errorf("edit %d is out of order", i+1)
		}
		if edit.Count > maxGifts || max(math.Abs(edit.X), math.Abs(edit.Y), math.Abs(edit.Z), math.Abs(edit.Heading)) > maxCarried || !plausible(edit.Setup) {
			return fmt.Errorf("edit %d is out of range", i+1)
		}
		earliest = edit.Tick
	}
	return r.checkCounts()
}

func plausible(setup scene.Setup) bool {
	overloaded := func(seat scene.Seat) bool { return seat.Stacks > maxCarried }
	return setup.Bonus >= 0 && setup.Bonus <= maxCarried && !slices.ContainsFunc(setup.Seats[:], overloaded)
}
