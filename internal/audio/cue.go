package audio

import (
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// Cue names a sound effect. Each scene.EventKind is the cue of the same number, and the others follow.
type Cue uint8

const (
	cloneAte Cue = Cue(scene.EventKinds) + iota
	landedHard
	knockedHard
	tookSpeed
	tookBig
	tookSmall

	// MenuMove is for moving among a menu's items or changing one.
	MenuMove
	// MenuConfirm is for choosing an item.
	MenuConfirm
	// MenuBack is for leaving a menu.
	MenuBack

	cueCount
)

// The cues that are due are the bits of one word, so this does not build with more than 64.
const _ uint64 = 1 << (cueCount - 1)

// hardLanding is the speed, per second, of a fall from well above the height of a jump.
const hardLanding = 20

func cueFor(event scene.Event) Cue {
	switch {
	case event.Kind == scene.Ate && event.ByClone:
		return cloneAte
	case event.Kind == scene.Landed && event.Force >= hardLanding:
		return landedHard
	case event.Kind == scene.Knocked && event.Force >= hardLanding:
		return knockedHard
	case event.Kind == scene.PoweredUp && event.Power == powerups.Speed:
		return tookSpeed
	case event.Kind == scene.PoweredUp && event.Power == powerups.Big:
		return tookBig
	case event.Kind == scene.PoweredUp && event.Power == powerups.Small:
		return tookSmall
	}
	return Cue(event.Kind)
}
