package ui

import (
	"slices"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/scene"
)

// heard is a sound that is shown as a picture.
type heard struct {
	soundLook
	at   motion.Vec
	note int // semitones up, for a chime
	age  float64
}

// soundLook is how a kind of sound is shown.
type soundLook struct {
	icon     icons.Icon // none is a note on a stave
	reach    float64    // from a dog, beyond which it is not shown
	onlyAway bool       // in view, its cause is picture enough
}

const (
	soundSeconds     = 1.4
	nearby, anywhere = 50, 1e6
)

var soundLooks = [level.Sounds]icons.Icon{
	level.SoundFanfare: icons.Star, level.SoundBell: icons.Star, level.SoundWrong: icons.Cross,
	level.SoundClick: icons.Gear, level.SoundCreak: icons.Gear,
	level.SoundThud: icons.Bang, level.SoundBoom: icons.Bang, level.SoundRumble: icons.Bang,
	level.SoundSplash: icons.Sound, level.SoundWhoosh: icons.Sound, level.SoundPop: icons.Sound, level.SoundSqueak: icons.Sound,
}

// lookOfSound reports false for the sounds that tell nothing, or only what the picture and the HUD show anyway.
func lookOfSound(event scene.Event) (soundLook, bool) {
	switch signal := event.Signal; {
	case event.Kind == scene.Barked:
		return soundLook{icons.FaceHead, anywhere, true}, true
	case event.Kind == scene.Called:
		return soundLook{icons.Sound, nearby, false}, true
	case event.Kind != scene.Scripted:
	case signal.Kind == quest.Sounded:
		return soundLook{soundLooks[signal.Index], anywhere, false}, true
	case signal.Kind == quest.OrderBroken || signal.Kind == quest.StepFailed:
		return soundLook{icons.Cross, anywhere, false}, true
	case signal.Kind == quest.GroupMoved || signal.Kind == quest.Launched:
		return soundLook{icons.Gear, nearby, true}, true
	}
	return soundLook{}, false
}

// hear keeps a sound in place of any close to it, though a voice never hides what the level has to tell.
func (a *adventureHUD) hear(event scene.Event) {
	const most, apart = 6, 6
	look, matters := lookOfSound(event)
	inReach := func(player *scene.Player) bool { return player.Position.Distance(event.At) < look.reach }
	if !matters || !a.settings.SoundPictures || !slices.ContainsFunc(a.world.Players, inReach) {
		return
	}
	a.sounds = slices.DeleteFunc(a.sounds, func(old heard) bool {
		return old.at.Distance(event.At) < apart && old.onlyAway == look.onlyAway && old.reach <= look.reach
	})
	crowded := slices.ContainsFunc(a.sounds, func(old heard) bool { return old.at.Distance(event.At) < apart && !old.onlyAway })
	if look.reach == anywhere || !crowded && len(a.sounds) < most {
		a.sounds = append(a.sounds, heard{soundLook: look, at: event.At, note: event.Signal.Note})
	}
}

func (a *adventureHUD) animateSounds(dt float64) {
	for i := range a.sounds {
		a.sounds[i].age += dt
	}
	a.sounds = slices.DeleteFunc(a.sounds, func(sound heard) bool { return sound.age >= soundSeconds })
}

// drawSounds puts each picture beside its source or, if that is out of view, at the edge with a pointer to it.
func (a *adventureHUD) drawSounds(h *hud, player *scene.Player, eye lens, taken []canvas.Rect) {
	const size, fadeSeconds = 46, 0.3
	for _, sound := range a.sounds {
		showing := motion.Progress(sound.age, soundSeconds, soundSeconds-fadeSeconds)
		face := func(at canvas.Point) { a.drawSound(sound, at, size*(1-0.4*a.unsettled(sound.age))) }
		if at, framed := eye.find(sound.at); !framed {
			h.drawMarker(marker{angle: eye.bearing(player.Position, sound.at), showing: showing}, white, size, eye.area, taken, face)
		} else if !sound.onlyAway {
			a.Opacity = showing
			face(keptInside(at.Moved(size, -size).Around(size, size), eye.area).Middle())
			a.Opacity = 1
		}
	}
}

// drawSound is white on black, as nothing else in the HUD is.
func (a *adventureHUD) drawSound(sound heard, at canvas.Point, size float64) {
	const octave = 12
	a.Disc(at, size+6, flat(white))
	a.Disc(at, size, flat(ink))
	if sound.icon != icons.None {
		a.badge(sound.icon, at, 0.6*size, 0, white)
		return
	}
	for line := -1.0; line <= 1; line++ {
		a.Pill(at.Moved(0, 0.24*size*line).Around(0.7*size, 2), flat(pencil))
	}
	head := at.Moved(-0.04*size, size*motion.Lerp(0.28, -0.12, motion.Progress(float64(sound.note), 0, octave)))
	a.Disc(head, 0.28*size, flat(white))
	a.Pill(head.Moved(0.11*size, -0.17*size).Around(0.07*size, 0.36*size), flat(white))
}
