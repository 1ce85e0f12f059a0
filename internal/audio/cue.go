package audio

import (
	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// Cue names a sound effect. Each scene.EventKind is the cue of the same number, and the others follow.
type Cue uint8

// These are each the first of several.
const (
	paws    = Cue(scene.EventKinds)
	calls   = paws + Cue(observe.Stuffs)
	signals = calls + Cue(level.Voices)
	sounds  = signals + Cue(quest.SignalKinds)
	puffs   = sounds + Cue(level.Sounds)
)

const (
	cloneAte Cue = puffs + Cue(level.Puffs) + iota
	landedHard
	knockedHard
	tookSpeed
	tookBig
	tookSmall
	barkedWithOne
	barkedWithFew
	barkedWithMany
	packPaws
	dug
	shoved
	flapped
	rushed
	greeted

	// MenuMove is for moving among a menu's items or changing one.
	MenuMove
	// MenuConfirm is for choosing an item.
	MenuConfirm
	// MenuBack is for leaving a menu.
	MenuBack

	cueCount
)

// hardLanding is the speed, per second, of a fall from well above the height of a jump.
const hardLanding = 20

func cueFor(event scene.Event) Cue {
	switch {
	case event.Kind == scene.Called && event.Index >= 0 && event.Index < int(level.Voices):
		return calls + Cue(event.Index)
	case event.Kind == scene.Scripted:
		return cueOfSignal(event.Signal)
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

// hear returns the sound of an event, and how it reaches the listeners.
func (s *State) hear(event scene.Event) (Cue, delivery) {
	cue, how := cueFor(event), asWritten
	if effects[cue].placed {
		how = s.place(event.At)
	}
	switch event.Kind {
	case scene.Scripted:
		how = s.deliverSignal(event, how)
	case scene.Called:
		how.semitones = event.Force
	case scene.Knocked, scene.Bounced:
		how.loudness *= motion.Lerp(0.45, 1, motion.Progress(event.Force, 0, hardLanding/2))
	case scene.Barked:
		dog := &s.Dogs[event.Seat]
		cue, how.semitones = barkWith(dog.Pack), sizeSemitones[dog.Size]+seatSemitones[event.Seat]
	}
	return cue, how
}

// seatSemitones gives each player's dog a bark of his own.
var seatSemitones = [...]float64{0, -4, 4, -7}

func barkWith(clones int) Cue {
	const few, many = 3, 7
	switch {
	case clones >= many:
		return barkedWithMany
	case clones >= few:
		return barkedWithFew
	case clones > 0:
		return barkedWithOne
	}
	return Cue(scene.Barked)
}
