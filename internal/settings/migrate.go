package settings

import (
	"slices"

	"rudi-foodi/internal/input"
)

// addedActions are those that the first release's files do not have.
var addedActions = [...]Action{Bark, Nose}

// The controls that an added action falls back on, the handiest first.
var (
	spareKeys    = []input.Control{'B', 'N', 'V', 'X', 'Z', 'M', 'H', 'J', 'K', 'L', 'U', 'I', 'O', 'P', 'Y'}
	spareButtons = []input.Control{
		input.PadEast, input.PadNorth, input.PadWest, input.PadSouth, input.PadLeftBumper, input.PadRightBumper,
		input.PadLeftTrigger, input.PadRightTrigger, input.PadBack, input.PadLeftClick, input.PadRightClick,
	}
)

// fitAddedActions finds controls for the added actions that a file does not name. They keep the defaults that the
// player has not given to something else, and take a spare control if that leaves none.
func (b *Bindings) fitAddedActions(named [Actions]bool, spares []input.Control) {
	for _, action := range addedActions {
		for slot := Slots - 1; slot >= 0 && !named[action]; slot-- {
			if b.Conflicts(action, slot) != nil {
				b.Bind(action, slot, input.NoControl)
			}
		}
	}
	for _, action := range addedActions {
		free := slices.IndexFunc(spares, func(control input.Control) bool { return b.rivals(action, control) == nil })
		if !named[action] && b[action][0] == input.NoControl && free >= 0 {
			b.Bind(action, 0, spares[free])
		}
	}
}
